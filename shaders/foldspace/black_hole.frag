// The disc and the Milky Way along bent rays, through a stereographic lens.

uniform samplerCube painted;
uniform sampler2D gas;

in vec2 p;
flat in mat3 to_ray;
flat in mat3 to_sky;
out vec4 result;

// The gas turns in narrow rings, each at the Keplerian rate of its middle.
float gas_pattern(float u, float turn) {
    const float RINGS = 15.0;
    float outward = (0.585 - sqrt(u)) * 3.5;
    float root_u = 0.585 - (floor(outward * RINGS) + 0.5) / (RINGS * 3.5);
    vec2 place = vec2(turn - fract(root_u * root_u * root_u * time * 0.55), outward);
    float seam = square(square(2.0 * fract(outward * RINGS) - 1.0));
    return mix(textureLod(gas, place, 0.0).r, -0.1, seam * seam);
}

// A black body's colour from dull red at 0.3 to blue-white at 2.
vec3 glow_colour(float warmth) {
    float squared = warmth * warmth;
    return vec3(1.0 / (1.0 + 0.035 * squared * squared), squared / (1.25 + 0.9 * squared),
                squared * squared / (6.5 + 0.7 * squared * squared));
}

// The frequency of gas on a circular orbit as seen, over that as emitted. `momentum` is the
// light's angular momentum about the disc's axis, per unit of energy.
float frequency_ratio(float u, float momentum) {
    return sqrt((1.0 - 1.5 * u) / (1.0 - camera_u)) / max(1.0 - u * sqrt(0.5 * u) * momentum, 0.3);
}

vec3 beamed(float u, float momentum, float flux) {
    float g = frequency_ratio(u, momentum);
    float exposure = square(1.0 - camera_u) * (0.3 + 1.4 * ease(0.26, 0.05, camera_u));
    return glow_colour(g * sqrt(sqrt(flux * (1.0 - camera_u))) * 1.08) * flux * square(square(g)) *
           exposure * 2.0;
}

// Premultiplied light.
vec4 disc(float u, float pattern, float momentum) {
    pattern /= 1.0 + square(length(vec2(dFdx(u), dFdy(u))) * 420.0);
    float amount = gas_amount(u);
    float flux =
        420.0 * u * u * u * max(1.02 - sqrt(3.0 * u), 0.0) * square(max(1.0 + 0.65 * pattern, 0.2));
    float opacity = unit_range(amount * (0.95 + 0.9 * pattern * (1.2 - amount)));
    return vec4(beamed(u, momentum, flux), 1.0) * opacity;
}

void main() {
    float spread = dot(p, p);
    vec3 ray = to_ray * vec3(2.0 * p, spread - 1.0) / (1.0 + spread);
    float sine = length(ray.xy) + 1e-6;
    vec2 side = ray.xy / sine;
    float angle = angle_of(-ray.z);
    vec2 crossing = first_crossing(side);
    vec3 path = follow_ray(angle, crossing);
    float momentum = -sine / (camera_u * sqrt(1.0 - camera_u)) * disc_normal.x * side.x;
    vec2 in_disc = normalize(vec2(crossing.x / disc_normal.x + 1e-9, side.x * crossing.y));
    float turn = angle_of(in_disc.x) * (in_disc.y < 0.0 ? -0.5 : 0.5) / PI;

    float pixels_out = (angle - shadow_angle) * (1.0 + spread) / (2.0 * pixel);
    float sweep = PI - angle + path.z;
    vec3 sky = textureLod(painted, on_cube(to_sky * vec3(sin(sweep) * side, cos(sweep))), 0.0).rgb;
    vec3 light = sky * sky * mix(vec3(0.2, 0.22, 0.26), vec3(0.6, 0.9, 1.8), camera_u);
    // All further images of the disc crowd into a ring thinner than a pixel.
    light =
        light * unit_range(pixels_out + 0.5) + 0.8 * beamed(0.24, momentum, 0.8) * bell(pixels_out);

    // The second image is too narrow to show more of the gas than its rings.
    vec2 u = clamp(path.xy, 0.05, 0.34);
    vec4 near = disc(u.x, gas_pattern(u.x, turn), momentum);
    vec4 far = disc(u.y, 0.6 * noise(u.y * 150.0), momentum);
    result = vec4(near.rgb + (1.0 - near.a) * (far.rgb + (1.0 - far.a) * light), 1.0);
}
