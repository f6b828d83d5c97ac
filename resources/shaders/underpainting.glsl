// The wash under the strokes, which makes painted water one body. Solids show through its shallows.

between vec3 color;
between float pace, onGlass;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 water; // Share of the speed of foam, depth, whether on glass.
uniform sampler2DShadow sunDepth;

void main()
{
    pace = water.x;
    onGlass = water.z;
    float lit = sunReaches(sunDepth, inSunView(position, normal), 0.008);
    vec3 light = SKY_COLOR + SUN_COLOR * lit * saturate(0.25 + 0.5 * dot(normal, SUN))
               + 0.7 * lampLight(position, normal);
    color = encode(waterPaint(0.7 * pace, 4.0 * water.y / SIZE * onGlass, 0.06) * light);
    gl_Position = toClip(position + normal * 0.0005 * SIZE * onGlass);
}
#else
uniform sampler2D behindColor, behindDepth;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 behind = texelFetch(behindColor, pixel, 0);
    float gap = depthAhead(texelFetch(behindDepth, pixel, 0).r) - depthAhead(gl_FragCoord.z);
    float thickness = max(gap, 0.0) / SIZE;
    float cover = 1.0 - 0.6 / (1.0 + thickness * (14.0 + 260.0 * thickness));
    vec3 tinted = behind.rgb * mix(vec3(1.0), sqrt(shallowColor.rgb) * 1.5, 0.75);
    // Moving water froths where it meets a solid.
    float shore = ramp(0.03, 0.004, thickness) * (1.0 - onGlass) * saturate(0.25 + 2.0 * pace * FOAM);
    vec3 froth = encode(foamColor.rgb * (SKY_COLOR + 0.4 * SUN_COLOR));
    result = vec4(mix(mix(tinted, color, cover), froth, 0.7 * shore), 1.0);
}
#endif
