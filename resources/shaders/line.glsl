// Lines with round ends, smoothed by their distance in pixels.

between vec3 offset; // Pixels along and across, times z, which undoes perspective correction.
flat between vec4 color;
flat between vec2 shape; // Half the length and half the width, in pixels.
uniform vec3 target; // Half its size.

#ifdef VERTEX
layout(location = 0) in vec3 start;
layout(location = 1) in vec3 end;
layout(location = 2) in vec4 ink;
layout(location = 3) in vec2 width; // Pixels and metres.

// Moves an end that is behind the near plane up to it.
vec4 trimmed(vec4 point, vec4 other)
{
    float here = point.z + point.w, there = other.z + other.w;
    return here < 0.0 && there > 0.0 ? mix(point, other, 1.001 * here / (here - there)) : point;
}

void main()
{
    vec4 a = trimmed(toClip(start), toClip(end)), b = trimmed(toClip(end), toClip(start));
    vec2 run = (b.xy / b.w - a.xy / a.w) * target.xy, corner = quadCorner();
    float span = length(run);
    vec2 along = span > 1e-3 ? run / span : vec2(1.0, 0.0);
    float pixels = width.x + width.y * length(clipFromTank[1].xyz) * target.y * 2.0 / (a.w + b.w);
    shape = vec2(span, max(pixels, 1.0)) / 2.0;
    color = vec4(ink.rgb, ink.a * min(pixels, 1.0));

    float margin = shape.y + 0.6;
    gl_Position = corner.x < 0.0 ? a : b;
    gl_Position.xy += (along * corner.x + vec2(-along.y, along.x) * corner.y) * margin / target.xy * gl_Position.w;
    offset = vec3(corner * vec2(shape.x + margin, margin), 1.0) * gl_Position.w;
}
#else
uniform sampler2D sceneDepth;
uniform float hidden;

void main()
{
    vec2 at = abs(offset.xy / offset.z);
    float away = length(vec2(max(at.x - shape.x, 0.0), at.y));
#ifdef SOLID
    if (away > shape.y)
        discard;
    result = vec4(color.rgb * (1.0 - 0.35 * away * away / (shape.y * shape.y)), 1.0);
#else
    float scene = depthAhead(texture(sceneDepth, gl_FragCoord.xy / (2.0 * target.xy)).r);
    float seen = mix(1.0, hidden, ramp(0.012, 0.03, (depthAhead(gl_FragCoord.z) - scene) / SIZE));
    result = vec4(color.rgb, 1.0) * color.a * saturate(shape.y + 0.5 - away) * seen;
#endif
}
#endif
