// Smooths edges, lets each pixel choose its blur by its alpha, and grades the colours.

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
uniform sampler2D sharp, soft, softer;
uniform vec3 texel;
uniform vec4 grade; // Whether to blur, saturation, vignette, and whether to keep a high range.

const vec3 LUMA = vec3(0.3, 0.59, 0.11);

float lumaAt(float x, float y)
{
    return min(dot(texture(sharp, uv + texel.xy * vec2(x, y)).rgb, LUMA), 1.0);
}

// Blends along an edge and never across it, after Lottes's FXAA.
vec4 smoothed()
{
    float rising = lumaAt(0.5, 0.5) - lumaAt(-0.5, -0.5);
    float falling = lumaAt(0.5, -0.5) - lumaAt(-0.5, 0.5);
    vec2 along = vec2(falling - rising, falling + rising);
    float contrast = length(along);
    vec2 reach = along / (contrast + 1e-4) * ramp(0.03, 0.12, contrast) * 0.75 * texel.xy;
    return 0.5 * (texture(sharp, uv + reach) + texture(sharp, uv - reach));
}

vec4 focused()
{
    vec4 centre = smoothed();
    float blur = 2.0 * grade.x * (1.0 - centre.a);
    vec3 color = mix(centre.rgb, texture(soft, uv).rgb, ramp(0.1, 1.0, blur));
    return vec4(mix(color, texture(softer, uv).rgb, saturate(blur - 1.0)), centre.a);
}

// The curve that `encode` has for 8 bits. What is brighter still goes white, as on film.
vec3 toneMapped(vec3 root)
{
    vec3 light = root * root;
    light += 0.12 * max(max(max(light.r, light.g), light.b) - 1.5, 0.0);
    return sqrt(light * inversesqrt(1.0 + 0.8 * light * light));
}

void main()
{
    vec4 seen = focused();
#ifdef TONE_MAP
    seen.rgb = toneMapped(max(seen.rgb, 0.0));
#endif
    vec3 color = mix(vec3(dot(seen.rgb, LUMA)), seen.rgb, grade.y);
    vec2 off = uv - 0.5;
    color *= 1.0 - grade.z * ramp(0.08, 0.6, dot(off, off));
    float alpha = saturate(max(seen.a, 1.0 - TRANSPARENT));
    result = vec4(clamp(color + grade.x * (1.0 - grade.w) * dither() / 255.0, 0.0, alpha + 250.0 * grade.w), alpha);
}
#endif
