// Brings a picture to the size of the target.

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
uniform sampler2D source;

void main()
{
    result = texture(source, uv);
#ifdef OPAQUE
    result = vec4(min(result.rgb, 1.0), 1.0);
#endif
}
#endif
