// The picture under water. It follows water.glsl.

uniform sampler2D source;
uniform vec2 source_pixel;
uniform vec4 state;   // level, front, swell, ahead
uniform vec2 reach;   // across the hinge and along it
uniform vec2 middle;  // of the hinge, in pixels
uniform float unit;   // pixels
uniform int swap_red_blue, bgra_source;

in vec2 pixel;
out vec4 colour;

void main() {
    vec2 here = floor(pixel) + 0.5;
    vec2 place = oriented(here - middle) / unit;
    optics seen = water_at(pool(state.x, state.y, state.z, state.w, reach.x, reach.y), place.y,
                           place.x);
    vec3 under =
        colour_at(source, here + unit * oriented(vec2(seen.shift_y, seen.shift_x)), source_pixel);
    under = bgra_source == 1 ? under.bgr : under;
    vec3 lit = under * vec3(seen.red, seen.green, seen.blue) + seen.glint;
    colour = vec4(swap_red_blue == 1 ? lit.bgr : lit, 1.0);
}
