// Brush strokes and drops of a 2D liquid, or the sparkles in ink.
uniform sampler2D body;
between vec2 corner, inDomain;
flat between vec4 color;
flat between vec2 centre;
flat between vec2 traits; // The brush, and how airborne it is.

#ifdef VERTEX
layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 along;
layout(location = 2) in vec3 across;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in vec4 character;
uniform vec3 domainLow, domainHigh;
uniform float lift;

vec2 shareOfDomain(vec3 place) { return (place.xy - domainLow.xy) / (domainHigh.xy - domainLow.xy); }

void main()
{
    corner = quadCorner();
    traits = vec2(floor(character.x * 15.99), character.y);
    color = vertexColor;
    centre = shareOfDomain(middle);
    vec3 place = middle + along * corner.x + across * corner.y;
    inDomain = shareOfDomain(place);
    gl_Position = toClip(place + towardEye(place) * lift * SIZE);
}
#else
uniform sampler2D brushes;

void main()
{
    vec2 reach = abs(inDomain - 0.5);
    float within = step(max(reach.x, reach.y), 0.5), square = dot(corner, corner);
#ifdef SPARKLE
    float rays = saturate(1.0 - 9.0 * abs(corner.x * corner.y)) * saturate(1.0 - square);
    // A speck shines by the light of the dye round it. That is not read for each vertex, where
    // llvmpipe would not wait for the mipmap to be finished.
    vec3 dye = textureLod(body, centre, 1.0).rgb;
    float lit = max(dye.r, max(dye.g, dye.b)), shine = color.a * (0.07 + ramp(0.02, 0.25, lit));
    float light = saturate(shine * within * (0.035 / (square + 0.025) * saturate(1.0 - square) + 0.2 * rays * rays));
    result = vec4(mix(dye / (lit + 0.01), vec3(1.0), 0.6), 1.0) * light;
#else
    vec2 mark = texture(brushes, (corner * 0.5 + 0.5 + vec2(mod(traits.x, 2.0), floor(traits.x / 2.0))) / vec2(2.0, 8.0)).rg;
    float onLiquid = ramp(0.08, 0.2, textureLod(body, inDomain, 0.0).a);
    float cover = within * mix(mark.r * onLiquid * 0.9, ramp(1.0, 0.4, square), traits.y);
    result = vec4(color.rgb * mix(0.86 + 0.24 * mark.g, 1.1, traits.y), 1.0) * cover;
#endif
}
#endif
