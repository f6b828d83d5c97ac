// The panes that face the eye: a faint sheen that grows at a glancing angle, and slanting highlights.

between vec3 tint;
between float sheen, slant;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat4 placement;
uniform vec3 stretch;

void main()
{
    vec3 place = (vec4(position * stretch, 1.0) * placement).xyz, toEye = towardEye(place);
    float grazing = 1.0 - saturate(dot(normal, toEye));
    sheen = (0.016 + 0.1 * grazing * grazing) * (0.8 + 0.9 * position.y);
    slant = position.x - position.z + 0.45 * position.y + 0.8 * dot(toEye, vec3(1.0, 0.0, 0.3)) + 0.45;
    tint = encode(vec3(0.8, 1.1, 1.1) * (SKY_COLOR + 0.3 * SUN_COLOR));
    // The lid and the floor would cost many pixels and show nothing.
    gl_Position = abs(normal.y) > 0.5 ? vec4(2.0, 2.0, 2.0, 1.0) : toClip(place);
}
#else
void main()
{
    float band = fract(slant * 0.8);
    float highlight = ramp(0.075, 0.05, abs(band - 0.1)) + 0.7 * ramp(0.022, 0.008, abs(band - 0.225));
    result = vec4(tint, 0.7 + 0.3 * TRANSPARENT) * sheen * (1.0 + 1.4 * highlight);
}
#endif
