// The faces of cells, in colours that are ready for the screen.

flat between vec3 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 ink;
layout(location = 2) in float light;

void main()
{
    color = ink.rgb * light;
    gl_Position = toClip(position);
}
#else
void main()
{
    result = vec4(color, 1.0);
}
#endif
