// The wash under the strokes, which makes painted water one body. Solids show through its shallows.

between vec3 color, glaze;
between vec2 uv;
between float frothing, onGlass;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 water; // x is the sunlight.
layout(location = 3) in vec4 tint;
layout(location = 4) in vec4 traits; // As in water_surface.glsl.

void main()
{
    float pace = 2.0 * traits.y;
    onGlass = traits.x;
    glaze = mix(vec3(1.0), mix(sqrt(shallowColor.rgb), tint.rgb * 0.8, tint.a) * 1.5, 0.75);
    frothing = saturate(0.3 + 2.0 * pace * FOAM) * ramp(0.2, 0.6, dot(normal, UP)) * (1.0 - onGlass) * (1.0 - 0.7 * tint.a);
    uv = vec2(position.x + 0.3 * position.z, position.y - 0.7 * position.z) * 0.8 / (SIZE * STROKE_SIZE);
    float lit = water.x, wash = min(0.55 * pace, 0.62);
    vec3 light = SKY_COLOR + SUN_COLOR * lit * saturate(0.25 + 0.5 * dot(normal, SUN))
               + 0.7 * lampLight(position, normal);
    color = encode(waterPaint(wash, min(wash * FOAM, 0.62), traits.z * onGlass, 0.08 + 0.4 * onGlass * ramp(0.28, 0.0, traits.z), tint) * light);
    gl_Position = toClip(position);
}
#else
uniform sampler2D behindColor, behindDepth, pattern;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 behind = texelFetch(behindColor, pixel, 0);
    float gap = depthAhead(texelFetch(behindDepth, pixel, 0).r) - depthAhead(gl_FragCoord.z);
    float thickness = max(gap, 0.0) / SIZE;
    float cover = 1.0 - (0.6 - 0.45 * onGlass) / (1.0 + thickness * (14.0 + 260.0 * thickness));
    vec3 tinted = behind.rgb * glaze;
    // Moving water froths where it meets a solid.
    vec2 mark = texture(pattern, uv).rg - 0.5;
    float shore = ramp(0.016, 0.008, thickness + 0.022 * mark.x + 0.008 * mark.y) * frothing;
    vec3 froth = encode(foamColor.rgb * (1.6 * SKY_COLOR + 0.5 * SUN_COLOR));
    result = vec4(mix(mix(tinted, color * (1.0 + dot(mark, vec2(0.3, 0.12))), cover), froth, 0.8 * shore), 1.0);
}
#endif
