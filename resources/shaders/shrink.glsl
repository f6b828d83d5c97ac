// Halves a picture. Sharp pixels count for little, or the tank would bleed into the blur round it.

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
uniform sampler2D source;
uniform vec3 texel;

void main()
{
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec4 tap = texture(source, uv + texel.xy * (vec2(i & 1, i >> 1) * 2.0 - 1.0));
        float weight = 1.02 - min(tap.a, 1.0);
        sum += tap * weight * weight;
        total += weight * weight;
    }
    result = sum / total;
}
#endif
