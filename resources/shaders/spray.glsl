// Drops, mist and puffs of whitewater, each stretched along its flight.
between vec2 corner;
flat between vec4 bright, traits; // Two seeds, 0 for a drop, a half for mist or 1 for a puff, and the share of its life that has gone.
flat between vec3 shaded;
flat between vec2 sunward;

#ifdef VERTEX
layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 along;
layout(location = 2) in vec3 across;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 character;

void main()
{
    corner = quadCorner();
    traits = character;
    // A drop is a lens, and shines most with the sun behind it.
    float backlit = ramp(-0.4, 0.9, -dot(towardEye(middle), SUN));
    vec3 drop = 1.7 * SKY_COLOR + SUN_COLOR * (0.22 + 1.6 * backlit);
    vec3 puff = 1.5 * SKY_COLOR + 0.9 * SUN_COLOR;
    bright = vec4(encode(foamColor.rgb * mix(drop, puff, step(0.25, traits.z))), color.a);
    shaded = encode(mix(foamColor.rgb, shallowColor.rgb, 0.3) * (1.25 * SKY_COLOR + 0.12 * SUN_COLOR));
    sunward = vec2(dot(normalize(along), SUN), dot(normalize(across), SUN));
    gl_Position = toClip(middle + along * corner.x + across * corner.y);
}
#else
uniform sampler2D ripples, foamPattern;

void main()
{
    float off = length(corner);
    // Fibres run along its flight, and fan out ahead.
    vec2 at = traits.xy + vec2(corner.x * 0.05, corner.y * (0.55 - 0.15 * corner.x));
    float fibre = texture(ripples, at).a, clots = texture(ripples, traits.yx + corner * vec2(0.2, 0.16)).a;
    float wear = traits.w * traits.w * traits.w;
    float body = 0.76 - off + (0.5 + 0.7 * traits.w) * (fibre - 0.5) + 0.4 * (clots - 0.5) - 0.95 * wear;
    float puff = ramp(0.0, 0.09, body) * ramp(1.0, 0.8, off) * (0.72 + 0.28 * ramp(0.1, 0.4, body));
    float drop = 0.8 * ramp(1.0, 0.15, off);
    float light = mix(0.75 + 0.3 * dot(corner, sunward), 0.62 + 0.45 * dot(corner, sunward) + 1.1 * (fibre + clots - 1.0), traits.z);
    // Mist is a veil with drops in it.
    vec4 specks = texture(foamPattern, traits.xy + corner * vec2(0.15, 0.17));
    float fall = saturate(1.0 - off * off), mist = (0.16 * fall * fall * (0.3 + 1.4 * specks.a) + specks.b * ramp(0.5, 0.9, fall * 0.5 + specks.a * 0.6) * ramp(0.0, 0.3, fall)) * traits.w;
    light = traits.z == 0.0 || traits.z > 0.75 ? light : 0.25 + 0.7 * traits.x + 0.45 * dot(corner, sunward) + 0.5 * specks.b;
    float cover = traits.z > 0.75 ? puff : traits.z > 0.25 ? mist : drop;
    result = vec4(mix(shaded, bright.rgb, saturate(light)), 1.0) * cover * bright.a;
}
#endif
