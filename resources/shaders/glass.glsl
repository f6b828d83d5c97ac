// Glass and ice. TINT multiplies what is behind each face, SHINE adds what each face mirrors, and
// BEND then shifts the picture as the nearest face refracts it. With UNDER, only what is behind the
// water's surface is drawn.
#include "surroundings.glsl"

between vec3 place, normal, own;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
uniform mat4 placement;
uniform vec3 stretch, extent;

void main()
{
    place = (vec4(position * stretch, 1.0) * placement).xyz;
    normal = (vec4(normalize(vertexNormal / stretch), 0.0) * placement).xyz;
    own = position * stretch / max(extent.x, max(extent.y, extent.z));
    gl_Position = toClip(place);
}
#else
uniform sampler2D behindColor, behindDepth, pattern;
uniform vec4 paint; // w is 1 for ice.
uniform float solid; // 0 for a vessel.
uniform float thickness; // Metres that light goes in it.

void main()
{
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(behindDepth, 0));
#ifdef UNDER
    if (gl_FragCoord.z <= textureLod(behindDepth, uv, 0.0).r)
        discard;
#endif
    vec4 grain = texture(pattern, (own.xz + own.y * vec2(0.53, 0.71)) * 0.14 + 0.2) - 0.5;
    vec3 toEye = towardEye(place), n = normalize(normal);
    n = normalize(n * (gl_FrontFacing ? 1.0 : -1.0) + paint.w * 0.5 * vec3(grain.x, grain.x - grain.y, grain.y));
    float facing = abs(dot(n, toEye)), mirroring = fresnel(facing, 0.05 - 0.025 * paint.w);
#ifdef UNDER // Water bends light almost as much.
    mirroring *= 0.4;
#endif
#if defined(TINT)
    // Its way through a wall is longest at the edge.
    float way = 0.22 * inversesqrt(0.06 + 0.94 * facing * facing);
    vec3 passed = pow(0.86 * max(hueOf(paint.rgb), 0.01), vec3(way)) * (1.0 - mirroring) * (1.0 - 0.55 * ramp(0.55, 0.15, facing) * (1.0 - 0.6 * paint.w));
    result = vec4(sqrt(passed), 1.0);
#elif defined(SHINE)
    vec3 mirrored = reflect(-toEye, n);
    vec3 shine = (surroundings(mirrored, 0.2 * paint.w, 1.0) + 20.0 * lampGlints(place, mirrored, 400.0)
                  + 30.0 * SUN_COLOR * lobe(dot(mirrored, SUN), 900.0)) * mirroring * (gl_FrontFacing ? 1.0 : 0.5);
    // Air frozen into ice scatters light, most of all along its cracks.
    float frost = paint.w * (0.05 + 0.12 * ramp(-0.05, 0.3, grain.w) + 0.12 * ramp(-0.42, -0.5, grain.z));
    shine += frost * hueOf(paint.rgb) * (skyLight(n) + SUN_COLOR * (0.25 + 0.35 * dot(n, SUN)));
    // Roots of light do not add, so this is what it would add to a middle grey.
    vec3 grey = 0.3 * SKY_COLOR * (1.0 - TRANSPARENT);
    result = vec4(encode(shine + grey) - encode(grey), TRANSPARENT * saturate(0.08 + mirroring + frost));
#else
    vec2 bent = toPicture(place + (refract(-toEye, n, 0.69) + toEye) * thickness);
    vec4 seen = textureLod(behindColor, textureLod(behindDepth, bent, 0.0).r > gl_FragCoord.z - 1e-3 ? bent : uv, 0.0);
    // Toward its edge a solid lump turns the light so far that it comes from beyond the picture.
    vec3 beyond = surroundings(normalize(2.6 * refract(-toEye, n, 0.69) + 1.6 * toEye), 0.05, 1.0) * sqrt(hueOf(paint.rgb));
    seen.rgb = mix(seen.rgb, max(encode(beyond), seen.rgb - encode(1.5 * SKY_COLOR)), solid * (1.0 - TRANSPARENT) * (0.7 - 0.5 * paint.w) * ramp(0.8, 0.35, facing));
    result = vec4(seen.rgb, mix(sharpness(place), seen.a, TRANSPARENT));
#endif
}
#endif
