// A pulsar's two beams, along x.

uniform vec3 colour;

in vec2 p;
out vec4 result;

void main() {
    float along = abs(p.x);
    float across = p.y / (0.012 + 0.11 * along);
    float threads = 1.0 + 0.35 * noise(vec2(across * 3.0, along * 5.0 - time * 1.5));
    float beam = (0.5 * bell(across) * threads + bell(across * 5.0)) * square(1.0 - along);
    result = vec4(mix(colour, sqrt(colour), 0.5 * unit_range(beam)) * 2.2 * beam, 0.0);
}
