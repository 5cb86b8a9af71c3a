// A world of cloud, from the numbers in data/looks.json. surface.glsl reads what this stores.

uniform vec3 low, high, accent, frost, storm_colour;
uniform float bands; // how many fit from pole to pole
uniform float turbulence;
uniform float chevron; // how far the equator's winds run ahead
uniform float caps;    // the sine of the latitude where the polar hood starts
uniform float clouds;  // bright cirrus
uniform float molten;  // how much of its own heat shows between the clouds
// Latitude, half the width, how dark, and how much in the accent colour.
uniform vec4 belts[12];
// Longitude, latitude, half the height, and 1 for the storm colour or 0 for white.
uniform vec4 storms[12];
uniform float belts_count, storms_count;

layout(location = 0) out vec4 ground;
layout(location = 1) out vec4 weather;

void main() {
    vec3 point = texel_direction();
    vec2 here = on_map(point);

    // Storms wind the bands round themselves.
    vec4 stormy = vec4(0.0);
    for (int i = 0; i < int(storms_count); i++) {
        vec2 size = storms[i].z * vec2(1.6 / cos(radians(storms[i].y)), 1.0);
        vec2 offset = map_offset(storms[i].xy, here, 1.0) / size;
        float away = length(offset);
        here += (turned(offset, 3.0 * bell(away * 0.95)) - offset) * size;
        float spiral = noise(turned(offset, 9.0 * away) * 1.6 + seed);
        vec3 tone = mix(high, storm_colour * (0.8 + 0.45 * away + 0.3 * spiral), storms[i].w);
        stormy = mix(stormy, vec4(high, 1.0), 0.55 * bell((away - 1.05) * 7.0) * storms[i].w);
        stormy = mix(stormy, vec4(tone, 1.0), 0.92 * ease(1.02, 0.84, away));
    }
    here = radians(vec2(here.x + chevron * abs(here.y), here.y));
    point = vec3(cos(here.y) * sin(here.x), sin(here.y), cos(here.y) * cos(here.x));

    float restless = turbulence * (0.6 + 0.4 * noise(point.y * 9.0 + seed) + 0.5 * square(point.y));
    for (float frequency = 3.0; frequency < min(55.0, 0.2 * side); frequency *= 1.33) {
        point =
            stirred(point, frequency * vec3(1.0, 1.5, 1.0), restless * 0.04 / (frequency + 5.0));
    }
    float streaks = fractal(point * vec3(0.16, 1.0, 0.16), bands, 200.0, 0.7);
    float latitude = on_map(point).y + 1.5 * streaks;
    float stripe = latitude / 180.0 * bands + seed;
    float dark = 0.22 * noise(stripe * 2.0) + 0.14 * noise(stripe * 5.3) + 0.36 * streaks;
    float warm = 0.3 * noise(stripe * 1.7 + 40.0);
    dark += belts_count > 0.0 ? 0.17 : 0.5 + 0.45 * noise(stripe + 9.0);
    for (int i = 0; i < int(belts_count); i++) {
        float within = decay(square(square((latitude - belts[i].x) / belts[i].y)));
        dark += belts[i].z * within;
        warm += belts[i].w * within;
    }
    vec3 colour = mix(high, low, unit_range(dark));
    colour = mix(colour, accent, unit_range(warm * (1.0 - streaks)));
    colour =
        mix(colour, frost * (1.0 - 0.5 * streaks), ease(caps - 0.16, caps + 0.1, abs(point.y)));
    colour = mix(colour, stormy.rgb / max(stormy.a, 0.01) * (1.0 - 0.3 * streaks), stormy.a);

    float cirrus = fractal(point * vec3(0.3, 2.0, 0.3), 3.0, 60.0, 0.6);
    float heat = molten * (0.14 + 0.86 * ease(0.35, 1.15, dark)) * (1.0 - 0.6 * square(point.y));
    ground = vec4(sqrt(max(0.82 * colour, 0.0)), 0.5 - 0.5 * heat);
    weather = vec4(vec3(0.5), clouds > 0.0 ? unit_range(0.8 * cirrus + clouds) : 0.0);
}
