// Draws round what a mask holds: selected in red, hovered in green, painted walls in blue.

between vec2 uv;

#ifdef VERTEX
uniform vec3 low, high; // The part of clip space that needs it.

void main()
{
    gl_Position = vec4(mix(low.xy, high.xy, quadCorner() * 0.5 + 0.5), 0.0, 1.0);
    uv = gl_Position.xy * 0.5 + 0.5;
}
#else
uniform sampler2D mask;
uniform vec3 reach;

void main()
{
    vec2 a = reach.xy * vec2(0.92, 0.38), b = reach.xy * vec2(-0.38, 0.92);
    vec3 share = 0.25 * (texture(mask, uv + a).rgb + texture(mask, uv - a).rgb
                       + texture(mask, uv + b).rgb + texture(mask, uv - b).rgb);
    vec3 edge = min(4.0 * min(share, 1.0 - share), 1.0);
    result = vec4(1.0) * edge.b * 0.9;
    result = mix(result, vec4(1.0, 0.9, 0.7, 1.0), 0.75 * edge.g);
    result = mix(result, vec4(1.0, 0.62, 0.14, 1.0), edge.r);
}
#endif
