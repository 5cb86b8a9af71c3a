// The picture as it is, for the half of an inner panel that does not move.

uniform sampler2D source;
uniform int swap_red_blue;

in vec2 pixel;
out vec4 colour;

void main() {
    vec3 seen = texelFetch(source, ivec2(pixel), 0).rgb;
    colour = vec4(swap_red_blue == 1 ? seen.bgr : seen, 1.0);
}
