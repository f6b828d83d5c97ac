// A smooth surface that bends, absorbs and reflects light.

uniform vec3 domainLow, domainHigh;

between vec3 place, normal, water;
between float lit;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec3 vertexWater; // Share of the speed of foam, depth, whether on glass.
uniform sampler2DShadow sunDepth;

void main()
{
    place = position;
    normal = vertexNormal;
    water = vertexWater;
    lit = sunReaches(sunDepth, inSunView(place, normal), 0.008);
    gl_Position = toClip(place + normal * 0.0005 * SIZE * water.z);
}
#else
uniform sampler2D behindColor, behindDepth, room;

vec2 toPicture(vec3 point)
{
    vec4 clip = toClip(point);
    return clip.xy / clip.w * 0.5 + 0.5;
}

// Metres from this surface to what is drawn behind it at a place in the picture.
float gapAt(vec2 uv)
{
    return depthAhead(texture(behindDepth, uv).r) - depthAhead(gl_FragCoord.z);
}

// The room, with a large window toward the sun and a smaller one opposite.
vec3 surroundings(vec3 way)
{
    float rise = dot(way, UP);
    vec3 opposite = normalize(UP * (0.2 + dot(SUN, UP) * 1.3) - SUN);
    return mix(2.0 * ROOM_COLOR, 1.6 * SKY_COLOR, ramp(0.05, 0.7, rise))
         + 5.0 * SKY_COLOR * ramp(0.86, 0.95, dot(way, opposite))
         + SUN_COLOR * lit * 3.0 * ramp(0.9, 0.97, dot(way, SUN));
}

void main()
{
    float pace = water.x, open = 1.0 - water.z;
    // Ripples finer than the solver's, as strong as the water is fast.
    vec2 at = (place.xz + place.y * vec2(0.6, 0.4)) / SIZE;
    float drift = TIME * inversesqrt(SIZE) * 0.05;
    vec2 coarse = texture(room, at * 0.7 + drift * vec2(1.0, 0.4)).ba - 0.5;
    vec2 fine = texture(room, at.yx * 1.9 - drift * vec2(1.1, 1.7) + 0.02 * coarse).ba - 0.5;
    vec2 ripple = (coarse + 0.6 * fine) * open * min(1.1 * pace, 0.3);
    vec3 n = normalize(normal + vec3(ripple.x, 0.0, ripple.y)), toEye = towardEye(place);

    vec2 straight = toPicture(place);
    vec3 bent = refract(-toEye, n, 0.75);
    float way = wayOut(place, bent, domainLow, domainHigh), gap = max(gapAt(straight), 0.0);
    vec2 uv = toPicture(place + bent * 0.55 * min(min(gap, way), 0.2 * SIZE));
    float bentGap = gapAt(uv);
    // What stands in front of the water cannot be seen through it.
    vec4 behind = texture(behindColor, bentGap > 0.0 ? uv : straight);
    float thickness = min(bentGap > 0.0 ? bentGap : gap, way) / SIZE;

    vec3 light = SKY_COLOR + SUN_COLOR * lit * 0.6 + 0.7 * lampLight(place, UP);
    float path = thickness + 0.6 * water.y / SIZE * water.z;
    vec3 clearness = shallowColor.rgb / max(shallowColor.r, max(shallowColor.g, max(shallowColor.b, 0.01)));
    vec3 passed = exp(-path * (2.0 + 9.0 * (1.0 - clearness)));
    vec3 scattered = mix(shallowColor.rgb * 0.55, deepColor.rgb * 1.2, saturate(path * 3.2 - pace * 0.5));
    vec3 body = decode(behind.rgb) * passed * 1.5 + scattered * light * (1.0 - exp(-path * 7.0));

    float grazing = 1.0 - saturate(dot(n, toEye));
    float fresnel = (0.02 + 0.98 * grazing * grazing * grazing * grazing * grazing) * open;
    vec3 mirrored = reflect(-toEye, n);
    vec3 color = mix(body, surroundings(mirrored), min(fresnel, 0.6))
               + open * (1.5 * lampGlints(place, mirrored, 300.0)
                         + 4.0 * SUN_COLOR * lit * lobe(dot(mirrored, SUN), 300.0));

    float shore = ramp(0.035, 0.0, gap / SIZE) * saturate(3.0 * pace);
    float froth = max(ramp(0.5, 1.25, pace * FOAM), 0.7 * shore * min(FOAM, 1.0)) * open;
    float lace = abs(fine.x + 0.6 * coarse.y) + 0.5 * abs(fine.y);
    color = mix(color, foamColor.rgb * light, ramp(0.0, 0.22, 0.8 * froth - lace) * 0.9);
    result = vec4(encode(color), 1.0);
}
#endif
