// A Gaussian along one direction.

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
uniform sampler2D source;
uniform vec3 reach; // One standard deviation.

void main()
{
    vec2 near = reach.xy * 0.9, far = reach.xy * 1.9;
    result = 0.34 * texture(source, uv)
           + 0.245 * (texture(source, uv + near) + texture(source, uv - near))
           + 0.085 * (texture(source, uv + far) + texture(source, uv - far));
}
#endif
