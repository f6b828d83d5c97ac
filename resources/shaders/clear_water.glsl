// A smooth surface that bends, absorbs and reflects light. With MIRROR it reflects the solids too,
// and BELOW is its underside.
#include "surroundings.glsl"
#include "water_surface.glsl"

#ifdef VERTEX
void main()
{
    passVertex();
}
#else
#include "water_light.glsl"

uniform sampler2D exitColor, exitDepth; // Of the nearest face by which the eye's ray leaves the water.
uniform sampler2DShadow sunDepth;
uniform sampler2D foamPattern;
uniform float hazy;

// The first solid that a reflected ray passes just behind in the picture, or else the surroundings.
vec3 reflection(vec3 way, float lit)
{
    vec3 around = surroundings(way, 0.0, lit);
#ifdef MIRROR
    float size = min(SIZE, 0.6 * depthAhead(gl_FragCoord.z)), found = 0.0;
    vec2 hit = vec2(0.0);
    for (float i = 6.0; i > 0.0; i -= 1.0) {
        vec4 clip = toClip(place + way * size * 0.011 * (i + 0.5 * dither()) * (i + 1.0));
        vec3 at = clip.xyz / clip.w * 0.5 + 0.5;
        float within = (depthAhead(at.z) - depthAhead(textureLod(behindDepth, at.xy, 0.0).r)) / size;
        if (within > 0.0 && within < 0.02 + 0.025 * i) {
            hit = at.xy;
            found = 0.85;
        }
    }
    return mix(around, decode(textureLod(behindColor, hit, 0.0).rgb), found);
#else
    return around;
#endif
}

// `sun` is its light on a face that is turned to it.
vec3 underFoam(vec3 color, vec3 n, vec3 sun, vec4 own)
{
    float share, tile = min(16.0 * cell, 1.1 * rippling.x);
    vec4 moved = drift(share);
    vec2 at = place.xz + place.y * vec2(0.5, 0.35) * traits.w;
    vec4 first = texture(foamPattern, (at - moved.xy) / tile), second = texture(foamPattern, (at - moved.zw).yx / (1.3 * tile) + 0.4);
    vec4 pattern = mix(first, second, ramp(-0.15, 0.15, 1.3 * (share - 0.5) + 0.6 * (second.a - first.a)));

    vec3 froth = whitewaterHere(), white = mix(foamColor.rgb, sqrt(hueOf(own.rgb)), 0.35 * own.a);
    float thick = 1.0 - exp(-mix(0.6, 1.5, ramp(0.5, 8.0, SIZE)) * froth.x);
    vec3 light = skyLight(n) * 1.1 + sun * saturate(0.15 + 0.7 * dot(n, SUN) + 0.5 * (pattern.r - 0.6)) + lampLight(place, n);
    vec3 milk = mix(mix(shallowColor.rgb * vec3(1.0, 1.4, 1.0), own.rgb, own.a), white, 0.16) * 0.75;
    color = mix(color, milk * light, saturate(0.4 * thick + 0.7 * froth.y / (froth.y + 0.5)) * min(0.25 + TURBIDITY, 0.9));
    // Thin foam is a lace, whose holes close as it thickens.
    float excess = pattern.r - 0.88 + 0.74 * thick + 0.12 * froth.z;
    float cover = ramp(-0.04, 0.3, excess) * ramp(0.0, 0.12, thick) * (0.6 + 0.4 * thick);
    return mix(color, white * light * (0.56 + 0.2 * pattern.g + 0.25 * saturate(excess)), cover);
}

void main()
{
    vec4 pattern = ripplesHere(), own = vec4(tint.rgb * tint.rgb, tint.a);
    vec3 n = rippledNormal(pattern), toEye = towardEye(place), inSun = toSun(place);
    float open = openness();
    float lit = max(texture(sunDepth, inSun + vec3(0.004 * (pattern.xy - 0.5), -0.002)), beyondShadows(inSun));
    vec3 light = SKY_COLOR + SUN_COLOR * (0.3 + 0.7 * lit) * saturate(0.2 + 0.55 * dot(n, SUN)) + 0.7 * lampLight(place, n);
    vec2 straight = gl_FragCoord.xy / vec2(textureSize(behindColor, 0));
    float gap = max(gapAt(straight), 0.0);
#ifdef BELOW
    // Beyond the critical angle it mirrors the depths, which leaves Snell's window.
    vec3 away = refract(-toEye, -n, 1.333);
    float window = mix(1.0, 1.0 - fresnel(dot(away, n), 0.02), open);
    vec3 above = mix(decode(textureLod(behindColor, straight + 0.1 * (pattern.xy - 0.5) * open, 0.0).rgb),
                     surroundings(normalize(away + 1e-4), 0.0, 1.0) + 6.0 * SUN_COLOR * lobe(dot(away, SUN), 60.0), open * ramp(0.2, 0.6, gap / SIZE));
    vec3 depths = throughWater(0.25 * light, min(ABSORPTION_DEPTH, 0.3 * SIZE) * (0.6 + 2.0 * saturate(dot(reflect(-toEye, n), -UP))), light, own);
    result = vec4(encode(underFoam(mix(depths, above, window), n, 0.5 * SUN_COLOR, own)), 1.0);
#else
    vec3 bent = refract(-toEye, n, 0.75);
#ifdef TANK
    float through = max(depthAhead(textureLod(exitDepth, straight, 0.0).r) - depthAhead(gl_FragCoord.z), 0.0);
    float atGlass = textureLod(exitColor, straight, 0.0).r, inside = min(gap, through);
    // Where it leaves for the air again, as from a drop, it is bent as much once more.
    vec3 turn = (bent + toEye) * mix(0.45 * min(inside, 0.2 * SIZE), inside + 2.0 * min(gap - inside, 0.08 * SIZE), ramp(0.0, 0.3, (gap - inside) / (inside + 1e-6)) * (1.0 - atGlass) * 0.7);
#else
    vec3 turn = (n - UP * dot(n, UP)) * open * 0.12 * min(gap, 0.4 * rippling.x) * 5.0;
#endif
    // What stands in front of the water cannot be seen through it.
    vec2 uv = toPicture(place + turn);
    uv = gapAt(uv) > 0.0 ? uv : straight;
    float seenGap = max(gapAt(uv), 0.0);
    vec4 seen = textureLod(behindColor, uv, 0.0);
    vec3 behind = decode(seen.rgb), bed = placeAt(uv, depthAhead(gl_FragCoord.z) + LIFT + seenGap);
    float overhead = traits.z * 0.25 * SIZE, sunk = max(dot(place - bed, UP) + overhead, 0.0);
#ifdef TANK
    // The far glass mostly mirrors the water back, so the water seems to go on beyond it.
    float path = min(seenGap, through + 0.22 * SIZE * atGlass) + 0.6 * overhead * traits.x * min(TURBIDITY, 1.0);
    float lens = step(1.3 * through, seenGap) * (1.0 - atGlass);
    behind = mix(behind, surroundings(normalize(2.4 * bent + 1.4 * toEye), 0.1, lit), lens * 0.8 * ramp(0.75, 0.3, dot(n, toEye)));
#else
    // Light bends down into the water, so its way is never much longer than the depth.
    float path = min(seenGap, 1.5 * max(water.x, 0.0)) + 0.05 * ABSORPTION_DEPTH, lens = 0.0;
#endif
    vec3 bedInSun = toSun(bed);
    float sunny = max(texture(sunDepth, bedInSun - vec3(0.0, 0.0, 0.008)), beyondShadows(bedInSun)) * (1.0 - lens);
    float sunShare = SUN_COLOR.g * dot(SUN, UP) / (SUN_COLOR.g * dot(SUN, UP) + SKY_COLOR.g + 1e-6);
    behind *= mix(1.0, causticsAt(bed, sunk), sunShare * sunny * ramp(0.0, 1.5 * cell, sunk));
    vec3 body = throughWater(behind, path, light, own);
    body += traits.x * ramp(0.009, 0.004, overhead / SIZE) * light * (0.06 + 0.25 * mix(shallowColor.rgb, own.rgb, own.a)); // The meniscus.

    vec3 mirrored = reflect(-toEye, n);
#ifndef TANK
    mirrored += UP * max(-1.6 * dot(mirrored, UP), 0.0); // What would dip meets the next wave.
#endif
    float mirroring = min(fresnel(dot(n, toEye), 0.025), 0.7) * open;
    vec3 glints = 1.5 * lampGlints(place, mirrored, 300.0)
                + SUN_COLOR * lit * (4.0 * lobe(dot(mirrored, SUN), 700.0) + 0.06 * lobe(dot(mirrored, SUN), 14.0));
    vec3 color = mix(body, reflection(mirrored, lit), mirroring) + glints * open;
    color = underFoam(color, n, SUN_COLOR * (0.12 + 0.88 * lit), own);
#ifdef TANK
    // With nothing behind it, it lets through what it would of the colour that it absorbs most.
    vec3 passed = throughWater(vec3(1.0), path, vec3(0.0), own) * (1.0 - mirroring) * TRANSPARENT * (1.0 - seen.a) * (1.0 - 0.6 * lens);
    float unseen = min(passed.r, min(passed.g, passed.b));
    color = encode(color + (passed - unseen) * 0.3 * light);
    result = vec4(color, saturate(max(1.0 - unseen, max(color.r, max(color.g, color.b)))));
#else
    float shore = ramp(0.01, 0.12, min(water.x, gap + 0.06 * cell) / cell);
    result = vec4(mix(textureLod(behindColor, straight, 0.0).rgb, encode(inHaze(color, place, hazy)), shore), 1.0);
#endif
#endif
}
#endif
