// A light: a white core in a coloured halo.

between vec2 offset; // In radii.

const float REACH = 9.0;

#ifdef VERTEX
uniform vec3 middle, rightward, upward;

void main()
{
    offset = quadCorner() * REACH;
    gl_Position = toClip(middle + rightward * offset.x + upward * offset.y);
}
#else
uniform vec3 tint;

void main()
{
    float away = length(offset), fade = saturate(1.0 - away / REACH);
    float core = ramp(1.0, 0.72, away), halo = 1.25 * fade * fade / (1.0 + 0.42 * away * away) + 0.24 * fade * fade;
    vec3 color = min(mix(tint * tint * tint * tint, tint, saturate(halo)) * halo + mix(tint, vec3(1.0), ramp(0.95, 0.4, away)) * core, 1.0);
    color *= 1.0 + 0.6 * core * step(ROLL, 0.0);
    result = vec4(color, mix(ramp(1.8, 1.0, away), max(color.r, max(color.g, color.b)), TRANSPARENT));
}
#endif
