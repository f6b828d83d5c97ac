// Whitewater as points. MAP is seen from above: foam in red, bubbles in green, and single specks in
// blue; or with VEIL the thin foam that lies widely round them. Otherwise they are the bubbles, as they are seen through the water.

flat between vec4 traits; // Whether it is a bubble, its strength, and two seeds.

#ifdef VERTEX
layout(location = 0) in vec4 placeAndCell;
layout(location = 1) in vec4 character;
uniform mat4 foamFromTank;
uniform float pixels; // Up the target.

void main()
{
    traits = character;
#ifdef MAP
    gl_Position = vec4(placeAndCell.xyz, 1.0) * foamFromTank;
    float size = placeAndCell.w * (0.9 + 1.8 * character.z * character.z + 1.2 * character.x) * length(foamFromTank[0].xyz) * pixels * 0.5;
#ifdef VEIL
    size *= 3.0;
#endif
#else
    gl_Position = toClip(placeAndCell.xyz);
    // Physical: they are from 0.5 to 2 mm across. In a sea each stands for a cloud of them.
    float metres = max(0.0012, 0.06 * placeAndCell.w) * (0.45 + 1.2 * character.z * character.z * character.z);
    float size = metres * length(clipFromTank[1].xyz) * pixels * 0.5 / gl_Position.w;
#endif
    gl_PointSize = clamp(size, 1.5, 60.0);
    traits.y *= min(size * size / 2.25, 1.0);
}
#else
uniform sampler2D pattern, behindDepth, surfaceDepth;

void main()
{
    vec2 corner = gl_PointCoord * 2.0 - 1.0;
    float square = dot(corner, corner), fall = saturate(1.0 - square);
#if defined(VEIL)
    result = vec4(fall * fall * traits.y * 0.02);
#elif defined(MAP)
    float clots = textureLod(pattern, traits.zw + corner * 0.07, 0.0).a;
    float body = fall * fall * traits.y * (0.2 + 1.6 * clots) * (0.1 - 0.07 * traits.z);
    result = vec4(body * (1.0 - traits.x), body * traits.x, (1.0 - traits.x) * traits.y * 0.6 * ramp(0.05, 0.005, square), 0.0);
#else
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float ahead = depthAhead(gl_FragCoord.z), surface = depthAhead(texelFetch(surfaceDepth, pixel, 0).r);
    // From under water there is no surface in front of it.
    float path = ahead > surface ? ahead - surface : ahead;
    float seen = step(gl_FragCoord.z, texelFetch(behindDepth, pixel, 0).r) * exp(-(0.3 + 1.6 * TURBIDITY) * path / ABSORPTION_DEPTH);
    float rim = ramp(1.0, 0.8, square) * (0.3 + 0.7 * ramp(0.2, 0.75, square) + ramp(0.15, 0.0, dot(corner + 0.35, corner + 0.35)));
    result = vec4(encode(foamColor.rgb * (1.3 * SKY_COLOR + 0.6 * SUN_COLOR)), 1.0) * saturate(0.7 * rim * seen * traits.y);
#endif
}
#endif
