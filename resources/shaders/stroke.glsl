// A stroke is loaded with one colour, as a brush is, so it is lit once at its middle.

between vec2 uv;
between vec3 inDomain; // From -1 to 1.
flat between vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 along;
layout(location = 2) in vec3 across;
layout(location = 3) in vec4 normalAndSunlight;
layout(location = 4) in vec4 water;
layout(location = 5) in vec4 character;
uniform vec3 domainLow, domainHigh;
uniform float lift, clearStyle;

void main()
{
    vec2 corner = quadCorner();
    float brush = floor(character.x * 15.99);
    uv = (corner * 0.5 + 0.5 + vec2(mod(brush, 2.0), floor(brush / 2.0))) / vec2(2.0, 8.0);

    float pace = 2.0 * water.x, airborne = water.z, onGlass = character.w;
    float tone = character.y - 0.5, hue = character.z - 0.5;
    // Each stroke breaks into foam at a speed of its own, so white is flecked through the blue.
    pace *= (1.0 + 0.35 * airborne - 0.35 * onGlass) * (0.88 + 0.75 * tone);
    vec3 paint = waterPaint(pace + 0.5 * clearStyle, water.y, 0.46 * hue * (1.0 + tone) + 0.35 * onGlass * ramp(0.3, 0.05, water.y));
    paint *= 1.0 + tone * vec3(-0.2, 0.5, 0.1) * saturate(1.0 - pace);

    // Each stroke tips its own way, so that light breaks up on calm water too.
    vec3 toEye = towardEye(middle), normal = normalAndSunlight.xyz;
    vec3 tipped = normalize(normal + vec3(hue, 0.0, tone) * 0.4 * (1.0 - onGlass));
    vec3 mirrored = reflect(-toEye, tipped);
    float lit = normalAndSunlight.w;
    vec3 light = 1.25 * SKY_COLOR + SUN_COLOR * lit * saturate(0.25 + 0.5 * dot(tipped, SUN))
               + 0.5 * lampLight(middle, tipped);
    float grazing = 1.0 - saturate(dot(toEye, tipped));
    // A glint takes the place of the paint, or warm light on blue would only make grey.
    vec3 glint = lampGlints(middle, mirrored, 45.0) * (1.0 - onGlass);
    light *= 1.0 - 0.8 * saturate(glint.g);
    vec3 shine = 0.8 * glint
               + 0.5 * SUN_COLOR * lit * lobe(dot(mirrored, SUN), 40.0)
               + 0.3 * mix(SKY_COLOR, shallowColor.rgb, 0.5) * grazing * grazing * grazing;
    color = vec4(encode(paint * light + shine * (1.0 - onGlass)), water.w * (1.0 - 0.25 * onGlass));

    vec3 place = middle + along * corner.x + across * corner.y;
    inDomain = (2.0 * place - domainLow - domainHigh) / (domainHigh - domainLow);
    gl_Position = toClip(place + towardEye(place) * lift * (1.0 - 0.8 * max(onGlass, airborne)));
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
