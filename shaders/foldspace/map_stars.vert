// Imported systems at their places on the map. Those far before or behind its centre fade out.

uniform mat3 camera; // from light years to the subject's radii
uniform vec3 centre;

layout(location = 0) in vec4 star; // its place and brightness
layout(location = 1) in vec4 colour;

void main() {
    vec3 seen = camera * (star.xyz - centre);
    float flux = strength * star.w * ease(4.5, 2.5, length(seen));
    show_star(to_view(seen.xy), colour.rgb, flux, vec2(0.0), 1.0);
}
