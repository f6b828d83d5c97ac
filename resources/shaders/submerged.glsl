// The picture as it is seen from under water.

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
#include "water_light.glsl"

uniform sampler2D behindColor, behindDepth;
uniform sampler2DShadow sunDepth;
uniform vec4 liquid; // As `own`.
uniform float overhead; // Metres of water over the eye.

// The picture may be partly above the surface.
#ifdef TANK
uniform sampler2D exitDepth, frontDepth;

bool startsUnder()
{
    return textureLod(exitDepth, uv, 0.0).r < textureLod(frontDepth, uv, 0.0).r;
}
#else
bool startsUnder()
{
    return dot(placeAt(uv, depthAhead(0.0)) - eyePlace.xyz, UP) < overhead;
}
#endif

void main()
{
    vec4 seen = textureLod(behindColor, uv, 0.0);
    vec3 place = placeAt(uv, depthAhead(textureLod(behindDepth, uv, 0.0).r)), way = place - eyePlace.xyz;
    float path = length(way), sunk = max(overhead - dot(way, UP), 0.0);
    vec3 inSun = toSun(place);
    float sunny = max(texture(sunDepth, inSun - vec3(0.0, 0.0, 0.008)), beyondShadows(inSun));
    vec3 behind = decode(seen.rgb) * mix(1.0, causticsAt(place, sunk), 0.7 * sunny * ramp(0.2, 0.6, sunk / max(overhead, 1e-6)));

    // Shafts: the caustics along the first of the way.
    float shafts = 0.0, reach = min(path, 1.5 * ABSORPTION_DEPTH);
    for (float i = 0.0; i < 6.0; i += 1.0) {
        vec3 gone = way / path * reach * (i + 0.5 + dither()) / 6.0;
        shafts += causticsAt(eyePlace.xyz + gone, overhead - dot(gone, UP)) / 6.0;
    }
    float upward = dot(way, UP) / path;
    vec3 light = (SKY_COLOR + 0.6 * SUN_COLOR * dot(SUN, UP) * shafts) * (1.3 + 0.9 * upward) * exp(-0.3 * TURBIDITY * overhead / ABSORPTION_DEPTH);
    // Light from the surface has come down before it comes across. The eye makes up for some.
    vec3 color = throughWater(behind, 0.45 * (path + 0.5 * sunk), light, liquid);
    vec3 glow = mix(shallowColor.rgb, liquid.rgb, liquid.a) * light * 0.14 * (1.0 - exp(-TURBIDITY * path / ABSORPTION_DEPTH));
    result = startsUnder() ? vec4(encode(color + glow), max(seen.a, TRANSPARENT)) : seen;
}
#endif
