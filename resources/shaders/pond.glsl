// The surface of water out of doors.
uniform float cell, hazy;
between vec3 place, normal, inSun;
between vec4 water; // Depth, foam, and the flow along x and z.

// It is drawn this much nearer than it is, so that a thin sheet is not lost in the ground.
#define LIFT (0.15 * cell)

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexWater;

void main()
{
    place = position;
    normal = vertexNormal;
    water = vertexWater;
    inSun = (vec4(place, 1.0) * sunFromTank).xyz * 0.5 + 0.5;
    gl_Position = toClip(place + towardEye(place) * LIFT);
}
#else
uniform sampler2D behindColor, behindDepth, ripples;
uniform sampler2DShadow sunDepth;

// Two layers that drift across each other at odd scales, so the pattern never repeats. In a
// current each rides along for a while, and starts again while the other shows.
vec4 ripplesHere()
{
    float phase = fract(TIME / 1.6), moving = ramp(0.1, 0.5, length(water.zw));
    vec2 flow = water.zw * moving * 1.6;
    vec4 first = texture(ripples, (place.xz - flow * (phase - 0.5) + TIME * vec2(0.17, 0.06)) / 6.0);
    mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    vec4 second = texture(ripples, turn * (place.xz - flow * (fract(phase + 0.5) - 0.5) - TIME * vec2(0.09, 0.14)) / 7.3);
    second.xy = (second.xy - 0.5) * turn + 0.5;
    return mix(first, second, mix(0.5, abs(2.0 * phase - 1.0), moving));
}

float gapAt(vec2 uv) { return max(depthAhead(textureLod(behindDepth, uv, 0.0).r) - depthAhead(gl_FragCoord.z) - LIFT, 0.0); }

void main()
{
    vec4 pattern = ripplesHere();
    float top = step(0.001, normal.y), foam = water.y * FOAM * top;
    vec2 tilt = (pattern.xy - 0.5) * top * (0.62 + 0.25 * min(length(water.zw), 1.5)) * ramp(-0.1, 0.2, water.x / cell);
    vec3 n = normalize(normalize(normal) * vec3(1.5, 1.0, 1.5) - vec3(tilt.x, 0.0, tilt.y)), toEye = towardEye(place);

    vec2 straight = gl_FragCoord.xy / vec2(textureSize(behindColor, 0));
    float gap = gapAt(straight);
    vec4 bent = toClip(place + vec3(n.x, 0.0, n.z) * top * 0.5 * min(gap, 2.5));
    vec2 uv = bent.xy / bent.w * 0.5 + 0.5;
    // What stands in front of the water cannot be seen through it.
    float bentGap = gapAt(uv);
    vec3 plain = textureLod(behindColor, straight, 0.0).rgb;
    vec3 behind = decode(bentGap > 0.0 ? textureLod(behindColor, uv, 0.0).rgb : plain);
    // Light bends down into the water, so its way is never much longer than the depth.
    float path = min(bentGap > 0.0 ? bentGap : gap, 1.5 * max(water.x, 0.0)) + 0.25;

    float lit = max(texture(sunDepth, inSun - vec3(0.0, 0.0, 0.001)), beyondShadows(inSun));
    vec3 light = SKY_COLOR + SUN_COLOR * lit * saturate(0.15 + 0.6 * dot(n, SUN)) + lampLight(place, n);
    vec3 hue = shallowColor.rgb / max(max(shallowColor.r, shallowColor.g), shallowColor.b + 0.01);
    behind *= 1.0 + 0.5 * lit * ramp(0.3, 1.0, path) * (ramp(0.4, 0.1, pattern.z) - 0.3);
    vec3 body = behind * exp(-path * (0.1 + 0.95 * (1.0 - hue) * (1.0 - hue)))
        + mix(0.6 * shallowColor.rgb, deepColor.rgb, saturate(path / 4.5)) * light * (1.0 - exp(-path * 0.42));

    float grazing = 1.0 - saturate(dot(n, toEye));
    vec3 mirrored = reflect(-toEye, n);
    vec3 color = mix(body, openSky(mirrored), min(0.03 + 0.9 * grazing * grazing * grazing * grazing * grazing, 0.65) * top);
    color += top * (SUN_COLOR * lit * (3.0 * lobe(dot(mirrored, SUN), 700.0) + 0.08 * lobe(dot(mirrored, SUN), 14.0)) + lampGlints(place, mirrored, 400.0));

    // Foam is a lace, over water that it has made paler.
    color = mix(color, mix(shallowColor.rgb, foamColor.rgb, 0.35) * light, 0.4 * saturate(foam));
    float white = ramp(0.0, 0.42, 0.6 * min(foam, 1.4) - pattern.z * 1.05 + 0.3 * (pattern.w - 0.5)) * saturate(6.0 * foam);
    color = mix(color, foamColor.rgb * light * (0.75 + 0.5 * pattern.w), 0.92 * white);
    float shore = ramp(0.01, 0.12, min(water.x, gap + 0.06 * cell) / cell);
    result = vec4(mix(plain, encode(inHaze(color, place, hazy)), shore), 1.0);
}
#endif
