// A piece's crust, stripped of its air and clouds, and its molten underside.

uniform samplerCube painted;
uniform vec4 piece[4]; // as in fragments.vert
uniform vec3 light, sunlight;
uniform float heat;

in vec3 home;
in vec3 painted_at;
flat in vec4 facet;
out vec4 result;

void main() {
    vec3 root = textureLod(painted, on_cube(painted_at), 0.0).rgb;
    vec2 grain = home.xy * 13.0 + home.z * vec2(11.0, -7.0);
    vec2 rough = vec2(noise(grain), noise(grain.yx * 2.7));
    mat3 tumble = mat3(piece[0].xyz, piece[1].xyz, piece[2].xyz);
    vec3 normal = tumble * normalize(mix(home, facet.xyz + 0.3 * rough.xyx, facet.w));
    float fire = max(-dot(normal, normalize(piece[3].xyz)), 0.0) * heat;
    vec3 albedo = mix(root * root, vec3(0.075, 0.06, 0.055) * (1.0 + 0.3 * rough.y), facet.w);
    vec3 colour =
        albedo * (1.5 * sunlight * max(dot(normal, light), 0.015) + vec3(4.0, 1.1, 0.2) * fire);

    float veins = bell((rough.x + 0.4 * rough.y) * 4.0);
    float melt =
        facet.w * unit_range(heat * (0.1 + 2.0 * (1.0 - length(home)) + 0.3 * veins) - 0.12);
    result = vec4(colour + vec3(3.0, 1.2 * melt, 0.35 * melt * melt * melt) * melt * melt, 1.0);
}
