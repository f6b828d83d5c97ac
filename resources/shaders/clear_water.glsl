// A smooth surface that bends, absorbs and reflects light.

uniform vec3 domainLow, domainHigh;

between vec3 place, normal, water;
between float lit;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexWater; // Share of foam's speed, depth, on glass, sunlight.

void main()
{
    place = position;
    normal = vertexNormal;
    water = vertexWater.xyz;
    lit = vertexWater.w;
    gl_Position = toClip(place);
}
#else
uniform sampler2D behindColor, behindDepth, pattern;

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
    vec3 opposite = normalize(UP * dot(SUN, UP) * 1.6 - SUN);
    return mix(ROOM_COLOR + 0.6 * SKY_COLOR, 2.4 * SKY_COLOR, ramp(0.0, 0.6, dot(way, UP)))
         + 9.0 * SKY_COLOR * ramp(0.88, 0.95, dot(way, opposite))
         + SUN_COLOR * lit * 5.0 * ramp(0.9, 0.97, dot(way, SUN));
}

// The first solid that a reflected ray passes just behind in the picture, or else the room.
vec3 reflection(vec3 way)
{
    vec2 hit = vec2(0.0);
    float found = 0.0;
    for (float i = 6.0; i > 0.0; i -= 1.0) {
        vec4 clip = toClip(place + way * SIZE * 0.011 * (i + 0.5 * dither()) * (i + 1.0));
        vec3 at = clip.xyz / clip.w * 0.5 + 0.5;
        float within = (depthAhead(at.z) - depthAhead(texture(behindDepth, at.xy).r)) / SIZE;
        if (within > 0.0 && within < 0.02 + 0.025 * i) {
            hit = at.xy;
            found = 1.0;
        }
    }
    return mix(surroundings(way), 2.0 * decode(texture(behindColor, hit).rgb), found);
}

// Two noises that slide past each other, from -0.5 to 0.5.
vec4 ripplesAt(vec3 point)
{
    vec2 at = (point.xz + point.y * vec2(0.6, 0.4)) / SIZE;
    float drift = TIME * inversesqrt(SIZE) * 0.04;
    vec2 coarse = texture(pattern, at * 0.5 + drift * vec2(1.0, 0.4)).ba - 0.5;
    vec2 turned = mat2(0.8, 0.6, -0.6, 0.8) * at * 1.3 - drift * vec2(1.1, 1.7);
    return vec4(coarse, texture(pattern, turned + 0.025 * coarse).ba - 0.5);
}

void main()
{
    float pace = water.x, open = 1.0 - water.z;
    // Ripples finer than the solver's, as strong as the water is fast.
    vec4 ripples = ripplesAt(place);
    float stirred = min(3.0 * pace, 1.0);
    vec2 tilt = (ripples.xy + 0.55 * ripples.zw) * open * 0.24 * stirred;
    vec3 n = normalize(normal + vec3(tilt.x, 0.0, tilt.y)), toEye = towardEye(place);

    vec2 straight = toPicture(place);
    vec3 bent = refract(-toEye, n, 0.75);
    float gap = max(gapAt(straight), 0.0);
    float way = wayOut(place, -toEye, domainLow, domainHigh);
    vec2 uv = toPicture(place + bent * 0.45 * min(min(gap, way), 0.2 * SIZE));
    float bentGap = gapAt(uv);
    // What stands in front of the water cannot be seen through it.
    vec3 behind = decode(texture(behindColor, bentGap > 0.0 ? uv : straight).rgb);
    // The far glass mostly mirrors the water back, so the water seems to go on beyond it.
    float thickness = min(bentGap > 0.0 ? bentGap : gap, way + 0.22 * SIZE) / SIZE;

    vec4 below = ripplesAt(place - toEye * min(gap, way));
    float focus = ramp(0.2, 0.0, abs(below.x + 0.7 * below.z));
    behind *= 1.0 + stirred * lit * ramp(0.0, 0.06, thickness) * (1.6 * focus * focus - 0.25);

    vec3 light = SKY_COLOR + SUN_COLOR * lit * saturate(0.3 + 0.45 * dot(n, SUN))
               + 0.6 * lampLight(place, n);
    float path = thickness + 0.8 * water.y / SIZE * water.z + 0.012;
    vec3 hue = shallowColor.rgb / max(max(shallowColor.r, shallowColor.g), shallowColor.b + 0.01);
    vec3 passed = exp(-path * (2.5 + 20.0 * (1.0 - hue) * (1.0 - hue)));
    vec3 scattered = mix(0.5 * shallowColor.rgb, mix(deepColor.rgb, shallowColor.rgb, 0.08),
                         saturate(path * 2.6 - pace * 0.5));
    vec3 body = 1.5 * behind * passed + scattered * light * (1.0 - exp(-path * 7.0));
    // The meniscus.
    body += water.z * ramp(0.026, 0.016, water.y / SIZE) * light * (0.08 + 0.3 * shallowColor.rgb);

    float grazing = 1.0 - saturate(dot(n, toEye));
    float fresnel = 0.02 + 0.98 * grazing * grazing * grazing * grazing * grazing;
    vec3 mirrored = reflect(-toEye, n);
    vec3 glints = 1.5 * lampGlints(place, mirrored, 250.0)
                + 4.0 * SUN_COLOR * lit * lobe(dot(mirrored, SUN), 250.0);
    vec3 color = mix(body, reflection(mirrored), min(fresnel, 0.55) * open) + glints * open;

    float shore = ramp(0.03, 0.0, gap / SIZE) * stirred * min(FOAM, 1.0);
    float froth = max(ramp(0.55, 1.7, pace * FOAM), 0.5 * shore) * open;
    float lace = abs(ripples.z + 0.6 * ripples.y) + 0.45 * abs(ripples.w);
    color = mix(color, foamColor.rgb * light, 0.8 * ramp(-0.05, 0.4, 0.62 * froth - lace) * saturate(5.0 * froth));
    result = vec4(encode(color), 1.0);
}
#endif
