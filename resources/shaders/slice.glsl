// The layers of a 2D domain, each a quad over some area of its plane.
uniform vec3 domainLow, domainHigh, areaLow, areaHigh;
between vec2 uv;
between vec3 place;

#ifdef VERTEX
uniform float lift;

void main()
{
    vec2 at = clamp(mix(areaLow.xy, areaHigh.xy, quadCorner() * 0.5 + 0.5), domainLow.xy, domainHigh.xy);
    place = vec3(at, domainLow.z);
    uv = (at - areaLow.xy) / (areaHigh.xy - areaLow.xy);
    gl_Position = toClip(place + towardEye(place) * lift * SIZE);
}
#else
uniform sampler2D body, relief, pattern;

#ifdef BACKDROP
void main()
{
    vec2 mark = texture(pattern, place.xy * 0.9 / SIZE).rg - 0.5, off = uv - vec2(0.4, 0.75);
    vec3 wall = mix(sqrt(ROOM_COLOR), vec3(0.16, 0.18, 0.22), 0.45) * (1.15 - 0.6 * dot(off, off));
    result = vec4(wall * (1.0 + dot(mark, vec2(0.1, 0.05))) + dither() / 255.0, 1.0);
}
#endif

#ifdef FIELD
void main() { result = textureLod(body, uv, 0.0); }
#endif

#ifdef INK
uniform float glows, seeThrough;

// Walls hold no dye, and must not dim what is beside them.
vec3 dyeOf(vec4 texel)
{
    vec3 root = texel.rgb / max(1.0 - texel.a, 0.05);
    return 4.0 * root * root;
}

void main()
{
    vec3 dye = dyeOf(textureLod(body, uv, 0.0));
    vec3 halo = textureLod(body, uv, 3.0).rgb;
    // Strong dye burns toward white, as a bright light does on film.
    vec3 light = 2.2 * dye + 1.6 * halo * halo + 0.07 * dot(dye, dye);
    vec3 glow = 1.0 - exp(-light);
    glow = mix(glow, sqrt(glow), 0.55);
    vec3 grey = vec3(pow(1.0 - exp(-1.6 * max(dye.r, max(dye.g, dye.b))), 0.75));
    vec3 color = mix(grey, glow, glows);
    float cover = max(color.r, max(color.g, color.b));
    color += (1.0 - seeThrough) * (glows * vec3(0.012, 0.006, 0.035) * (1.0 - cover) + dither() / 255.0);
    result = vec4(color, mix(1.0, cover, seeThrough));
}
#endif

#ifdef LIQUID
uniform float gloss;

void main()
{
    vec4 smoothed = smoothly(body, uv), shape = textureLod(relief, uv, 0.0);
    float density = 2.0 * smoothed.a;
    float cover = saturate((density - 0.42) / (fwidth(density) + 1e-3) + 0.5);
    vec3 hue = textureLod(body, uv, 0.0).rgb;
    vec2 tilt = (shape.xy - 0.5) * 2.0;
    vec3 normal = normalize(vec3(tilt * 1.5, 0.6));
    vec3 lamp = normalize(vec3(SUN.xy, 0.55));
    float pace = 2.0 * shape.z, depth = 0.5 * shape.w, edge = saturate(length(tilt) * 1.3);

    // Deep liquid darkens toward its own hue, and light gathers in its rounded edges.
    vec3 color = mix(hue * hue, hue, 1.0 / (1.0 + 7.0 * depth)) * (0.95 + 0.22 * min(pace, 1.0)) / (1.0 + 1.1 * depth);
    color *= 1.0 + 0.3 * dot(tilt, lamp.xy);
    color += gloss * (0.2 * hue + 0.1) * edge * edge;
    color = mix(color, sqrt(foamColor.rgb), 0.5 * ramp(0.8, 2.0, pace * FOAM) * ramp(1.0, 0.55, density));
    color += gloss * (0.45 * lobe(dot(normal, lamp), 26.0) + 0.22 * ramp(0.56, 0.44, density));
    result = vec4(min(color, 1.0), 1.0) * cover * (0.86 + 0.14 * saturate(edge + 6.0 * depth));
}
#endif

#ifdef SOLID
uniform vec4 paint; // w is the seed.
uniform mat4 anchor;
uniform float outline;

void main()
{
    float gap = (textureLod(body, uv, 0.0).r - 0.5) * 6.0, pixel = fwidth(gap) + 1e-3;
    // The grain moves with the solid.
    vec2 from = place.xy - vec2(anchor[0].w, anchor[1].w);
    vec2 along = normalize(vec2(anchor[0].x, anchor[1].x) + vec2(1e-3, 0.0));
    vec2 own = vec2(dot(from, along), from.y * along.x - from.x * along.y);
    vec4 mark = texture(pattern, own.xy * 1.4 / SIZE + paint.w * vec2(0.37, 0.61)) - 0.5;
    vec3 inside = paint.rgb * (0.42 + dot(mark, vec4(0.12, 0.06, 0.0, 0.08)));
    float cover = saturate(0.5 - (gap + (1.0 - outline) * min(1.3 * pixel + 0.15, 0.7)) / pixel);
    result = vec4(mix(inside, 0.25 + 0.95 * paint.rgb, outline), 1.0) * cover;
}
#endif
#endif
