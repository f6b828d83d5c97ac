// A stroke is loaded with one colour, as a brush is, so it is lit once at its middle.

between vec2 uv;
between vec3 inDomain; // From -1 to 1.
flat between vec4 color;

#ifdef VERTEX
layout(location = 0) in uvec4 point; // As PointLayer packs it.
layout(location = 1) in vec4 traits; // As in BrushStroke.
layout(location = 2) in vec4 tint;
uniform sampler3D shape, lighting, churning;
uniform vec3 domainLow, domainHigh;
uniform float cell, paceStep;

// The stroke's middle, and in `ground` how airborne it is, how opaque, and whether it is on glass.
vec3 rest(vec3 particle, vec4 fields, out vec3 normal, out vec3 ground)
{
    float kind = floor(traits.x * 255.5), fill = 1.25 * fields.w, onGlass = step(0.5, kind) * step(kind, 6.5), fleck = step(6.5, kind);
    vec3 slope = (fields.xyz - 128.0 / 255.0) * 0.75;
    float airborne = mix(ramp(0.5, 0.15, fill), ramp(0.3, 0.1, fill), fleck);
    vec3 outward = normalize(UP * (0.02 + 0.2 * airborne) - slope + 1e-5);
    float facing = max(airborne, ramp(-0.45, -0.15, dot(outward, towardEye(particle))));
    float rise = mix(clamp((fill - 0.46) / (length(slope) + 0.02), 0.0, 1.5), 0.2, fleck);

    vec3 pane = vec3(equal(vec3(floor(kind * 0.5 - 0.25)), vec3(0.0, 1.0, 2.0))) * (1.0 - 2.0 * mod(kind, 2.0));
    float gap = dot(mix(domainLow, domainHigh, step(0.0, pane)) - particle, pane);
    normal = mix(outward, pane, onGlass);
    ground = mix(vec3(airborne, ramp(0.96, 0.84, fill) * facing, 0.0), vec3(0.0, ramp(0.85, 0.45, gap / cell) * ramp(0.55, 0.75, fill), 1.0), onGlass);
    return particle + normal * mix(0.5 * cell * rise, gap, onGlass);
}

void main()
{
    vec3 share = vec3(point.x & 65535u, point.x >> 16, point.y & 65535u) / 65535.0;
    vec3 flow = vec3(int(point.y) >> 16, int(point.z << 16) >> 16, int(point.z) >> 16) * paceStep * traits.z;
    uint more = (point.w ^ (point.w >> 13)) * 0x9e3779b9u;
    vec4 chance = vec4((uvec4(point.w) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
    vec4 luck = vec4((uvec4(more) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
    vec3 normal, ground, middle = rest(mix(domainLow, domainHigh, share), textureLod(shape, share, 0.0), normal, ground);
    vec4 light3d = textureLod(lighting, (middle - domainLow) / (domainHigh - domainLow), 0.0);
    float airborne = ground.x, onGlass = ground.z, fleck = step(6.5, traits.x * 255.0), opacity = ground.y * traits.y;
    float pace = min(length(flow), 2.0), depth = light3d.w * onGlass, churn = max(0.95 * textureLod(churning, share, 0.0).r * (1.0 - onGlass), fleck);

    // Spray turns to the eye, and the rest turns a little so as never to be seen edge on.
    vec3 toEye = towardEye(middle), facing = normalize(mix(normal, toEye, (0.16 + 0.84 * airborne) * (1.0 - onGlass)));
    // At rest a stroke lies roughly level, as a painter's would. Any flow soon overrules that.
    vec3 level = abs(normal.x) * onGlass > 0.5 ? vec3(0.0, 0.3 * luck.x - 0.15, 1.0) : vec3(1.0, 0.3 * luck.x - 0.15, 0.5 * luck.y - 0.25);
    vec3 lie = flow + level * (0.1 * float(point.w >> 11 & 1u) - 0.05);
    lie -= facing * dot(lie, facing);
    float pull = length(lie);
    float size = 0.5 * cell * (0.62 + 0.7 * luck.z * luck.z) * STROKE_SIZE * (1.0 - 0.4 * airborne) * mix(1.0, 0.2 + 0.25 * opacity, fleck) * step(0.002, opacity);
    // A stroke that is about to turn round shortens to a dab first, which hides the turn.
    float reach = (0.8 + 1.1 * ramp(0.0, 0.05, pull) + 0.6 * min(pull, 1.3)) * (1.0 - 0.25 * airborne);
    vec3 axis = lie / (pull + 1e-12), along = axis * reach * size, across = cross(facing, axis) * (0.74 - 0.16 * min(pace, 1.0)) * size;

    vec2 corner = quadCorner();
    float brush = floor(luck.w * 15.99), tone = chance.x - 0.5, hue = chance.y - 0.5;
    uv = (corner * 0.5 + 0.5 + vec2(mod(brush, 2.0), floor(brush / 2.0))) / vec2(2.0, 8.0);
    // Each stroke breaks into foam at a speed of its own, so white is flecked through the blue.
    pace *= (1.0 + 0.35 * airborne - 0.35 * onGlass) * (0.88 + 0.75 * tone);
    // Only where it is churned may they all be white, or a large swell would lose its form.
    float white = min(pace * FOAM * (1.0 - 0.6 * tint.a), 0.56 + 0.8 * tone + 0.7 * max(churn * churn, airborne));
    vec3 paint = waterPaint(min(pace, 0.55 + 0.5 * churn + tone), mix(white, 1.0, fleck), depth,
                            0.46 * hue * (1.0 + tone) + 0.35 * onGlass * ramp(0.3, 0.05, depth), tint);
    paint *= 1.0 + tone * vec3(-0.2, 0.5, 0.1) * saturate(1.0 - pace) * (1.0 - churn);

    // Each stroke tips its own way, so that light breaks up on calm water too.
    vec3 tipped = normalize(normal + vec3(hue, 0.0, tone) * 0.4 * (1.0 - onGlass));
    vec3 mirrored = reflect(-toEye, tipped);
    float lit = light3d.z;
    vec3 light = 1.25 * SKY_COLOR + SUN_COLOR * lit * saturate(0.25 + 0.5 * dot(tipped, SUN))
               + 0.5 * lampLight(middle, tipped);
    // White paint would burn out, so it goes blue where it turns from the sun.
    light *= mix(vec3(1.0), vec3(0.42, 0.56, 0.72), ramp(0.6, 1.0, white) * ramp(0.85, 0.2, dot(tipped, SUN)) * (1.0 - airborne) * ramp(1.0, 6.0, SIZE));
    float grazing = 1.0 - saturate(dot(toEye, tipped));
    // A glint takes the place of the paint, or warm light on blue would only make grey.
    vec3 glint = lampGlints(middle, mirrored, 45.0) * (1.0 - onGlass);
    light *= 1.0 - 0.8 * saturate(glint.g);
    vec3 shine = 0.8 * glint
               + 0.5 * SUN_COLOR * lit * lobe(dot(mirrored, SUN), 40.0)
               + 0.3 * mix(SKY_COLOR, shallowColor.rgb, 0.5) * grazing * grazing * grazing;
    color = vec4(encode(paint * light + shine * (1.0 - onGlass)), opacity * (1.0 - 0.25 * onGlass));

    vec3 place = middle + along * corner.x + across * corner.y;
    inDomain = (2.0 * place - domainLow - domainHigh) / (domainHigh - domainLow);
    gl_Position = toClip(place + towardEye(place) * 0.42 * cell * (1.0 - 0.8 * max(onGlass, airborne)));
}
#else
uniform sampler2D brushes;

void main()
{
    vec2 mark = texture(brushes, uv).rg;
    vec3 reach = abs(inDomain);
    float cover = mark.r * color.a * step(max(reach.x, max(reach.y, reach.z)), 1.003);
    result = vec4(color.rgb * (0.86 + 0.22 * mark.g) + 0.02 * mark.g, 1.0) * cover * (0.85 + 0.15 * mark.g);
}
#endif
