// A solid world, from the numbers in data/looks.json. surface.glsl reads what this stores.

uniform vec3 low, high, accent, sea, shallows, frost;
uniform float continents; // how many fit round it
uniform float sea_level;
uniform float relief, craters, cracks, dunes;
uniform float mottle; // how much of the ground is in the accent colour
uniform float caps;   // the sine of the latitude where the ice starts
uniform float eye;    // the same, measured from the point under its star
uniform float molten; // 1 where seas and cracks are lava
uniform float cities, clouds;
// Strokes on the map: longitude, latitude, half the width, and 1 to join the point before.
uniform vec4 land[128];
uniform vec4 patches[32];
uniform float land_count, patches_count;

layout(location = 0) out vec4 ground;
layout(location = 1) out vec4 weather;

const vec3 UNDER_STAR = vec3(-0.41, 0.15, 0.9);

// Degrees inside a stroke.
float inside(vec2 here, float narrowing, vec4 from, vec4 to) {
    vec2 offset = map_offset(to.xy, here, narrowing);
    vec2 span = to.w * vec2((from.x - to.x) * narrowing, from.y - to.y);
    float part = unit_range(dot(offset, span) / (dot(span, span) + 1e-4));
    return mix(to.z, from.z, part) - length(offset - part * span);
}

// x: degrees inland. y: degrees inside a patch.
vec2 geography(vec3 point) {
    vec2 here = on_map(point);
    float narrowing = length(point.xz);
    vec2 depth = vec2(-30.0);
    // A software rasteriser fetches each element for every texel apart, so none is fetched twice.
    vec4 from = land[0];
    for (int i = 0; i < int(land_count); i++) {
        vec4 to = land[i];
        depth.x = max(depth.x, inside(here, narrowing, from, to));
        from = to;
    }
    from = patches[0];
    for (int i = 0; i < int(patches_count); i++) {
        vec4 to = patches[i];
        depth.y = max(depth.y, inside(here, narrowing, from, to));
        from = to;
    }
    return depth;
}

// Bowls with rims, at many sizes: the slope, and in w how much fresh ground they have thrown up.
vec4 crater_field(vec3 point, float roughness) {
    vec4 sum = vec4(0.0);
    mat3 turn = mat3(1.0);
    float finest = craters > 0.0 ? 0.13 * side : 0.0;
    for (float frequency = 1.7; frequency < finest; frequency *= 1.27) {
        point = OCTAVE_TURN * point;
        turn = OCTAVE_TURN * turn;
        vec3 cell = floor(point * frequency + seed);
        vec3 luck = random3(cell + floor(frequency * 9.0));
        vec3 centre = cell + 0.5 + 0.16 * (luck - 0.5) - seed;
        float height = length(centre) - frequency;
        vec3 offset = point * frequency - normalize(centre) * frequency;
        float room = 0.42 - abs(height);
        if (room > 0.12 && fract(luck.x * 37.0) < craters) {
            float away = length(offset) / (room * 0.62) * (1.0 + 0.07 * roughness);
            float wall = ease(0.45, 0.9, away) * ease(1.02, 0.9, away);
            float skirt = ease(0.95, 1.08, away) * square(ease(1.65, 1.0, away));
            float peak = ease(0.0, 0.08, away) * ease(0.25, 0.08, away);
            float fresh = square(square(luck.y));
            sum.xyz += offset * turn / (length(offset) + 1e-5) *
                       (wall - 0.45 * skirt - 0.5 * peak) * (0.3 + 0.4 * luck.y);
            sum.w += fresh * ease(1.6, 0.8, away) - 0.2 * ease(0.9, 0.6, away);
        }
    }
    return sum;
}

float crack_lines(vec3 point, float roughness) {
    float lines = 0.0;
    float finest = cracks > 0.0 ? 6.0 : 0.0;
    for (float frequency = 0.7; frequency < finest; frequency *= 1.9) {
        point = OCTAVE_TURN * point;
        vec4 field = sloped_noise(point * frequency + seed);
        float away = abs(field.w + 0.05 * roughness) / (frequency * (length(field.xyz) + 0.6));
        lines += (bell(away * (70.0 + 35.0 * frequency)) + 0.2 * bell(away * 25.0 * frequency)) /
                 (0.75 + 0.4 * frequency);
    }
    return unit_range(cracks * lines);
}

float cloud_cover(vec3 point) {
    if (clouds <= 0.0) {
        return 0.0;
    }
    float belts = 0.12 * cos(point.y * 8.0);
    vec3 wound = stirred(stirred(point, vec3(1.3), 0.03), vec3(1.4), 0.03);
    float amount = fractal(wound * vec3(1.0, 1.6, 1.0), 1.7, 9.0, 0.62) +
                   0.6 * fractal(mix(point, wound, 0.4) * vec3(1.0, 1.3, 1.0), 13.0, 200.0, 0.75);
    return unit_range(0.62 * (amount + belts) + clouds);
}

void main() {
    vec3 point = texel_direction();
    vec4 terrain = sloped_fractal(point, continents, 200.0, 0.56);
    float variety = fractal(point + 0.1 * terrain.w, 1.3, 200.0, 0.68);
    float grain = fractal(point, 11.0, 200.0, 0.75);
    vec2 mapped = geography(point);

    float height = terrain.w;
    if (land_count > 0.0) {
        height = 0.24 * height + 0.06 * grain + clamp(0.075 * mapped.x, -0.8, 0.45);
    }
    float facing = dot(point, UNDER_STAR);
    float marked = max(variety + mottle - 0.5, -0.4);
    if (patches_count > 0.0) {
        marked = 0.6 * variety + 0.04 * mapped.y + 0.12;
    }
    vec3 colour = mix(low, high, ease(-0.5, 0.9, height + 0.35 * variety));
    colour = mix(colour, accent, ease(-0.2, 0.3, marked + 0.12 * grain));
    vec4 pits = crater_field(point, grain);
    colour *= max(1.0 + 0.22 * grain + 0.9 * pits.w, 0.2);
    vec3 slope = relief * 0.035 * terrain.xyz * (0.45 + ease(0.0, 0.6, height)) + pits.xyz;

    float ripple = point.y * 46.0 + 9.0 * variety + 5.0 * height;
    colour *= 1.0 + dunes * 0.3 * sin(ripple);
    slope.y += dunes * 0.25 * cos(ripple);

    float depth = sea_level - height;
    float wet = ease(-0.012, 0.012, depth);
    colour = mix(colour, mix(shallows, sea, ease(-0.03, 0.16, depth)), wet);
    float cold = max(abs(point.y) - caps + 0.03 * (1.0 - wet), eye - facing);
    float ice = ease(-0.015, 0.02, cold + 0.1 * variety + 0.03 * grain);
    colour = mix(colour, frost * (0.9 + 0.12 * grain + 0.15 * height), ice);
    float cracked = crack_lines(point, grain) * (1.0 - wet * (1.0 - ice));
    colour = mix(colour, molten > 0.0 ? shallows : accent, cracked);
    wet *= 1.0 - ice;

    float speckle = cities > 0.0 ? noise(point * 0.21 * side) : 0.0;
    float towns =
        ease(0.0, 1.5, 0.7 * grain + 0.5 * speckle + 0.4 * variety + 0.5 * bell(depth * 5.0));
    towns *= cities * (1.0 - wet) * (1.0 - ice) * ease(0.2, -0.2, marked) * ease(0.9, 0.8, point.y);
    float lava =
        molten * max(wet * (0.55 + 0.45 * bell(depth * 9.0) + 0.3 * grain), cracked * cracked);
    float glow = unit_range(towns + lava);
    ground = vec4(sqrt(max(colour, 0.0)), 0.5 + 0.5 * (wet * (1.0 - molten) - glow));
    weather = vec4(0.5 + 0.5 * slope * (1.0 - wet), cloud_cover(point));
}
