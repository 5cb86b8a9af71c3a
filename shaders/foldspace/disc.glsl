// Rays round the black hole, from the table in geodesics.h. Lengths are in Schwarzschild radii, and
// u is 1 / r. The camera is on the z axis, and looks along -z at the hole.

uniform sampler2D crossings;
uniform vec2 disc_normal; // its y and z
uniform float camera_u;
uniform float shadow_angle;

// acos to within 0.0001 (Abramowitz and Stegun, 4.4.45). The built-in one promises no accuracy,
// and atan is dearer.
float angle_of(float cosine) {
    float x = min(abs(cosine), 1.0);
    float acute = sqrt(1.0 - x) * (1.5707288 + x * (-0.2121144 + x * (0.074261 - 0.0187293 * x)));
    return cosine < 0.0 ? PI - acute : acute;
}

// The cosine and sine of the angle round the hole at which a ray that sets off toward `side`
// first meets the disc's plane.
vec2 first_crossing(vec2 side) {
    return normalize(vec2(-disc_normal.x * side.y, disc_normal.y));
}

// u at the first and second crossings, and the whole bend of the ray.
vec3 follow_ray(float angle, vec2 crossing) {
    float beyond = angle - shadow_angle;
    float column =
        sign(beyond) * sqrt(abs(beyond) / (beyond < 0.0 ? shadow_angle : PI - shadow_angle));
    float rows = float(textureSize(crossings, 0).y);
    float row = (angle_of(crossing.x) / PI * (rows - 1.0) + 0.5) / rows;
    return textureLod(crossings, vec2(0.5 + 0.5 * column, row), 0.0).xyz;
}

// The gas starts at the last stable orbit, 3 radii out, and thins away by 10.
float gas_amount(float u) {
    return ease(1.0 / 3.0, 0.3, u) * square(ease(0.09, 0.23, u));
}
