// A translucent region, brightest along its silhouette.

between vec3 place, normal;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
uniform mat4 placement;
uniform vec3 stretch;

void main()
{
    place = (vec4(position * stretch, 1.0) * placement).xyz;
    normal = (vec4(normalize(vertexNormal / stretch), 0.0) * placement).xyz;
    gl_Position = toClip(place);
}
#else
uniform vec4 tint;
uniform float rim;

void main()
{
    float facing = abs(dot(normalize(normal), towardEye(place)));
    result = vec4(tint.rgb, 1.0) * max(tint.a * (1.2 - 0.4 * facing), rim * ramp(0.42, 0.12, facing));
}
#endif
