// A net of the sun's rays, each led to where the surface sends it. The light is the ratio of a
// mesh's area before to its area after.

between vec2 start;

#ifdef VERTEX
layout(location = 0) in vec2 position;
uniform sampler2D relief;

void main()
{
    start = position;
    gl_Position = vec4(position + (textureLod(relief, position * 0.5 + 0.5, 0.0).xy - 0.5) / 8.0, 0.0, 1.0);
}
#else
uniform float pixels;

void main()
{
    vec2 across = dFdx(start) * pixels * 0.5, along = dFdy(start) * pixels * 0.5;
    result = vec4(0.25 * min(abs(across.x * along.y - across.y * along.x), 6.0));
}
#endif
