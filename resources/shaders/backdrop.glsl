// The sky or the studio, behind everything else. With FLOOR, level ground takes the scene's shadows.
#include "surroundings.glsl"

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
uniform sampler2D pattern, tableLight;
uniform vec4 foot; // The floor's point under the middle. w scales to the table's light.
uniform vec3 floorEast, liquidColor;

vec3 distant(vec3 way)
{
    float height = dot(way, UP);
#if defined(PANORAMA)
    return openSky(way, 0.0);
#elif defined(SKY)
    vec2 overhead = vec2(dot(way, EAST), dot(way, cross(UP, EAST))) / (max(height, 0.0) + 0.12);
    float billows = 0.56 * texture(pattern, overhead * 0.024 + 0.3).a + 0.3 * texture(pattern, overhead * 0.083).a + 0.14 * texture(pattern, overhead.yx * 0.29).a;
    vec3 cloud = (1.25 * SKY_COLOR + 0.3 * SUN_COLOR) * (1.35 - ramp(0.55, 0.72, billows) * 0.6);
    return mix(openSky(way, 0.0), cloud, 0.8 * ramp(0.5, 0.62, billows) * ramp(0.0, 0.09, height))
         + SUN_COLOR * (30.0 * ramp(0.99985, 0.99993, dot(way, SUN)) + 0.5 * lobe(dot(way, SUN), 300.0));
#else
    return ROOM_COLOR * (SKY_COLOR + 0.4 * SUN_COLOR) * 0.55;
#endif
}

void main()
{
    vec3 way = normalize(sightThrough(uv));
    vec3 light = distant(way);
    float sharp = 0.0;
#ifdef FLOOR
    vec3 start = placeAt(uv, 0.0), sight = normalize(placeAt(uv, SIZE) - start);
    float falling = -dot(sight, UP), over = dot(start - foot.xyz, UP);
    vec3 place = start + sight * over / max(falling, 1e-5), off = (place - foot.xyz) / SIZE;
    float seen = step(0.0, over * eye.w) * step(1e-5, falling), away = length(off);
    vec2 onFloor = vec2(dot(off, floorEast), dot(off, cross(floorEast, UP))) * foot.w;
    vec3 reaching = mix(textureLod(tableLight, onFloor + 0.5, 0.0).rgb, vec3(1.0), saturate(max(abs(onFloor.x), abs(onFloor.y)) * 10.0 - 4.0));
    vec3 full = SKY_COLOR + SUN_COLOR * dot(SUN, UP);
    vec3 lit = SUN_COLOR * dot(SUN, UP) * reaching.r * mix(min(1.4 * liquidColor, 1.0 - 0.2 * liquidColor.g), vec3(1.0), reaching.g)
             + SKY_COLOR * (0.25 + 0.75 * reaching.b * reaching.b) * mix(0.45 + 0.5 * sqrt(hueOf(liquidColor)), vec3(1.0), reaching.g) + 0.7 * lampLight(place, UP);
#if defined(PANORAMA)
    light *= mix(vec3(1.0), lit / (full + 1e-6), seen);
#elif defined(SKY)
    vec3 plain = vec3(0.36, 0.31, 0.24) * (0.85 + 0.3 * texture(pattern, onFloor * 0.3).a) * lit;
    // Round a tank as large as a bay, it is a calm sea.
    vec3 sea = mix(mix(deepColor.rgb, shallowColor.rgb, 0.12) * lit, openSky(reflect(sight, UP), 0.0),
                   fresnel(falling + 0.25 * (texture(pattern, onFloor * 14.0).r - 0.4), 0.02));
    plain = mix(plain, sea, ramp(5.0, 7.0, SIZE));
    light = mix(light, mix(plain, openSky(normalize(way + UP * falling), 0.0), away / (away + 14.0)), seen);
#else
    light = mix(light, ROOM_COLOR * lit * 0.8, seen / (1.0 + 0.35 * away * away));
#endif
    sharp = sharpness(place) * seen;
#elif defined(SKY) && !defined(PANORAMA)
    light *= 1.0 - 0.8 * ramp(0.02, -0.6, dot(way, UP));
#endif
    result = vec4(encode(light) + dither() / 255.0, sharp);
}
#endif
