// What the shaders of a water's surface share. TANK is defined for a closed body of it indoors.

uniform float cell;
uniform vec3 rippling; // Metres across the tile of ripples, and how much wind and motion raise them.
uniform mat4 foamFromTank;

between vec3 place, normal;
between vec4 water; // Metres over the bed, foam, and the flow along x and z.
between vec4 tint; // The square root of its liquid's colour, and the share of that.
between vec4 traits; // On the glass, half its share of the speed of foam, depth, and whitewater.

// A sheet is drawn this much nearer than it is, so that a thin one is not lost in the ground.
#ifdef TANK
#define LIFT 0.0
#else
#define LIFT (0.15 * cell)
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexWater;
layout(location = 3) in vec4 vertexTint;
layout(location = 4) in vec4 vertexTraits;

void passVertex()
{
    place = position;
    normal = vertexNormal;
    water = vertexWater;
    tint = vertexTint;
    traits = vertexTraits;
    gl_Position = toClip(place + towardEye(place) * LIFT);
}
#else
uniform sampler2D ripples, foamMap, foamVeil, behindColor, behindDepth;

// In a current a pattern rides along for a while, and starts again while its twin shows. This gives
// how far each has come, in xy and zw, and the second's share.
vec4 drift(out float share)
{
    float period = 1.6 * sqrt(rippling.x / 6.0), phase = fract(TIME / period);
    float moving = ramp(0.025, 0.13, length(water.zw) * period / rippling.x);
    vec2 flow = water.zw * moving * period;
    share = mix(0.5, abs(2.0 * phase - 1.0), moving);
    return vec4(flow * (phase - 0.5), flow * (fract(phase + 0.5) - 0.5));
}

// Two layers that drift across each other at odd scales, so the pattern never repeats.
vec4 ripplesHere()
{
    float share, time = TIME * inversesqrt(6.0 * rippling.x);
    vec4 moved = drift(share);
#ifdef TANK
    vec2 at = place.xz + place.y * vec2(0.6, 0.4);
#else
    vec2 at = place.xz;
#endif
    vec4 first = texture(ripples, (at - moved.xy) / rippling.x + time * vec2(0.17, 0.06));
    mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    vec4 second = texture(ripples, turn * ((at - moved.zw) / rippling.x - time * vec2(0.09, 0.14)) / 1.217);
    second.xy = (second.xy - 0.5) * turn + 0.5;
    return mix(first, second, share);
}

// 1 where it meets the air, and 0 where it has been cut off.
float openness()
{
#ifdef TANK
    return 1.0 - traits.x;
#else
    return step(0.001, abs(normal.y)) * (1.0 - traits.x);
#endif
}

// With ripples finer than the solver's.
vec3 rippledNormal(vec4 pattern)
{
    float stirred = min(6.0 * traits.y + length(water.zw) * inversesqrt(rippling.x), 1.0);
    vec2 tilt = (pattern.xy - 0.5) * openness() * (rippling.y + rippling.z * stirred) * ramp(-0.1, 0.2, water.x / cell);
#ifdef TANK
    const vec3 steeper = vec3(1.0);
#else
    const vec3 steeper = vec3(1.4, 1.0, 1.4); // The grid has flattened short waves.
#endif
    return normalize(normalize(normal) * steeper - vec3(tilt.x, 0.0, tilt.y));
}

// The cover of foam, the bubbles under it, and single specks.
vec3 whitewaterHere()
{
    vec2 at = (vec4(place, 1.0) * foamFromTank).xy * 0.5 + 0.5;
    float veil = textureLod(foamVeil, at, 0.0).r;
    vec3 mapped = (textureLod(foamMap, at, 0.0).rgb * vec3(0.7, 1.0, 1.0) + vec3(0.22 * veil / (veil + 0.1), 0.0, 0.0)) * traits.w;
    return (vec3(water.y, 0.0, 0.0) + mapped * vec3(2.0, 1.5, 1.0)) * FOAM * openness();
}

// Metres from this surface to what is drawn behind it at a place in the picture.
float gapAt(vec2 uv)
{
    return depthAhead(textureLod(behindDepth, uv, 0.0).r) - depthAhead(gl_FragCoord.z) - LIFT;
}
#endif
