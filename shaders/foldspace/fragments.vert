// One piece of a world, tumbling about its pivot.

uniform vec4 piece[4]; // all that differs between pieces, so that each takes one call
uniform mat3 to_ground, from_equator;
uniform float spread;

layout(location = 0) in vec4 corner; // w is 1 on a face that was buried
layout(location = 1) in vec4 face_normal;

out vec3 home;
out vec3 painted_at;
flat out vec4 facet;

void main() {
    mat3 tumble = mat3(piece[0].xyz, piece[1].xyz, piece[2].xyz);
    vec3 pivot = vec3(piece[0].w, piece[1].w, piece[2].w);
    vec3 point = piece[3].xyz + tumble * (corner.xyz - pivot) * piece[3].w;
    home = corner.xyz;
    painted_at = to_ground * from_equator * home;
    facet = vec4(normalize(face_normal.xyz + 1e-9), corner.w);
    gl_Position = to_clip(to_view(point.xy / (1.0 - 0.1 * min(spread, 1.0) * point.z)));
}
