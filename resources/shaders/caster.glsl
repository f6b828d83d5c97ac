// A mesh in one flat colour, for shadows and masks.

between vec3 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform mat4 placement, projection;
uniform vec3 stretch;
uniform vec4 shade; // w is how fast it pales with clip z.

void main()
{
    gl_Position = vec4(position * stretch, 1.0) * placement * projection;
    color = min(shade.rgb + max(shade.w * gl_Position.z, 0.0), 1.0);
}
#else
void main()
{
    result = vec4(color, 1.0);
}
#endif
