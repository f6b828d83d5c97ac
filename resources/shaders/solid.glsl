// Opaque solids, painted from a canvas of the same strokes as the water. MATTE and METAL have no
// brush marks, COAT takes its colours from a model, and TERRAIN from the landscape.
#include "surroundings.glsl"

uniform vec4 paint; // w is the seed.
uniform vec4 weathering; // w is how much.
uniform vec3 domainLow, domainHigh;

between vec3 place, normal, own, ownNormal, inSun, inVolume;
between float height; // From 0 to 1 up the object's box.
#ifdef COAT
between vec3 coatColor;
between vec2 coatUv;
#endif
flat between vec3 base, patina;
flat between vec4 traits; // Is rock; takes rust; seams up the side; seams across the deck.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in uint material;
#ifdef COAT
layout(location = 3) in vec2 vertexUv;
layout(location = 4) in vec4 vertexColor;
#endif
uniform mat4 placement;
uniform vec3 stretch, extent;
uniform float volumeStep;

const uint ROCK = 1u, PLANKING = 2u, DECK = 3u, CABIN = 4u, ROOF = 5u, WINDOW = 6u, IRON = 7u;

void chooseMaterial()
{
    base = paint.rgb;
    patina = weathering.rgb;
    traits = vec4(0.0);
    if (material == ROCK) {
        traits.x = 1.0;
    } else if (material == PLANKING) {
        traits.yz = vec2(1.0, 1.0);
    } else if (material == DECK) {
        base = vec3(0.36, 0.23, 0.12);
        patina *= 0.4;
        traits.yw = vec2(0.7, 1.0);
    } else if (material == CABIN) {
        base = mix(paint.rgb, vec3(0.86, 0.84, 0.72), 0.72);
        traits.y = 0.75;
    } else if (material == ROOF) {
        base = paint.rgb * vec3(0.3, 0.42, 0.48);
        traits.y = 0.95;
    } else if (material == WINDOW) {
        base = vec3(0.008, 0.014, 0.022);
    } else if (material == IRON) {
        base = vec3(0.1, 0.075, 0.06);
        patina *= 0.7;
        traits.y = 1.4;
    }
}

void main()
{
    vec3 local = position * stretch;
    ownNormal = normalize(vertexNormal / stretch);
    place = (vec4(local, 1.0) * placement).xyz;
    normal = (vec4(ownNormal, 0.0) * placement).xyz;
    // Small things are painted with a smaller brush.
    float tile = sqrt(SIZE * max(extent.x, max(extent.y, extent.z))) * 0.9 * STROKE_SIZE;
    own = local / tile + paint.w * vec3(0.37, 0.61, 0.23);
    height = local.y / extent.y + 0.5;
    // Lifted off the surface, so that it does not shade itself.
    inSun = toSun(place + normal * 0.011 / length(sunFromTank[0].xyz));
    inVolume = (place + normal * volumeStep - domainLow) / (domainHigh - domainLow);
    chooseMaterial();
#ifdef COAT
    coatColor = vertexColor.rgb;
    coatUv = vertexUv;
#endif
    gl_Position = toClip(place);
}
#else
#include "landscape.glsl"

uniform sampler2D canvas, coat;
uniform sampler2DShadow sunDepth;
uniform sampler3D volume;
uniform float floorY;

float seam(float across)
{
    // Seams too close together for the pixels fade to their mean.
    return mix(ramp(0.32, 0.5, abs(fract(across) - 0.5)), 0.18, ramp(0.15, 0.4, fwidth(across)));
}

void main()
{
#ifdef SUNKEN // It would show under the plinth. This is slower, so it is done only where needed.
    if (place.y < floorY)
        discard;
#endif
    vec3 n = normalize(normal), facing = abs(ownNormal);
    vec2 uv = facing.y > 1.3 * max(facing.x, facing.z) ? own.xz
            : facing.x > facing.z ? own.zy : own.xy;
    vec4 stroke = texture(canvas, uv);
#if defined(MATTE) || defined(METAL) || defined(COAT)
    stroke.rg = vec2(0.5);
    stroke.a = mix(0.5, stroke.a, traits.x);
#endif
    float tone = stroke.r - 0.5, bristle = stroke.g - 0.5;
    vec3 outside = step(vec3(0.62), abs(inVolume - 0.5));
    vec4 around = texture(volume, inVolume) * (1.0 - max(outside.x, max(outside.y, outside.z)));

    // Slate runs from blue to buff in layers, and moss takes what faces up in the tank.
    float rock = traits.x;
    vec3 albedo = base * (1.0 + (0.28 + 0.2 * rock) * tone
                          + (0.25 + 0.6 * rock) * (stroke.a - 0.5) * vec3(1.2, 0.7, 0.1));
    albedo *= 1.0 - 0.36 * traits.z * seam(height * 21.0) - 0.4 * traits.w * seam(own.z * 42.0);
    float mossy = n.y + 1.7 * (stroke.b - 0.5) + 0.25 * bristle + 0.5 * (height - 0.6);
    float moss = rock * ramp(0.35, 0.55, n.y) * ramp(0.0, 0.08, mossy - 1.7 + 2.2 * weathering.w);
    float flaking = stroke.b + 0.2 * tone + 0.12 * bristle + 0.25 * (0.3 - height) * traits.z
                  - 0.98 + weathering.w * traits.y * 0.9;
    float rust = step(0.01, traits.y) * ramp(0.0, 0.025, flaking);
    float worn = max(moss, rust) * step(0.001, weathering.w);
    vec3 patchy = patina * (0.85 + 0.7 * tone + (stroke.a - 0.5) * vec3(1.5, 0.9, 0.0))
                * (1.0 - 0.6 * rust * ramp(0.03, 0.25, flaking));
    // Rust stains the paint round it, and moss greens the stone.
    albedo = mix(albedo, 0.5 * (albedo + patina), weathering.w * (traits.y * ramp(-0.14, 0.0, flaking) + rock * ramp(0.2, 1.1, mossy)));
    albedo = max(mix(albedo, patchy, worn), 0.0) * (1.0 + 0.22 * bristle);

#ifdef COAT
    albedo = coatColor * texture(coat, coatUv).rgb;
    albedo *= albedo;
#endif
#ifdef TERRAIN
    albedo = landCover(sqrt(base), place, n.y, stroke - 0.5) * (1.0 + 0.15 * tone + 0.1 * bristle);
    albedo *= albedo;
#endif

    float wet = ramp(0.25, 0.6, around.g + 0.2 * tone);
    albedo *= 1.0 - (0.45 - 0.12 * min(traits.y, 1.0)) * wet;

    float open = saturate(1.2 - 1.55 * around.r);
    // Each stroke looks for the sun from a place of its own, which gives shadows a brushed edge.
    float sun = saturate(dot(n, SUN) + 0.12 * tone)
              * texture(sunDepth, inSun + vec3(tone, bristle, 0.0) * 0.005);
    // Water throws light back up on to what stands over it.
    vec3 thrown = (0.3 * SKY_COLOR + 0.12 * SUN_COLOR) * saturate(0.6 - dot(n, UP));
    vec3 light = (skyLight(n) + thrown + lampLight(place, n)) * open + SUN_COLOR * sun;
    vec3 toEye = towardEye(place), mirrored = reflect(-toEye, n);
#ifdef METAL
    vec3 tint = mix(0.3 * hueOf(albedo) + 0.9 * albedo, vec3(1.0), fresnel(dot(n, toEye), 0.0));
    float lit = min(4.0 * sun, 1.0);
    vec3 seen = (surroundings(mirrored, 0.15, lit) + 0.25 * skyLight(n)) * open + 2.0 * lampGlints(place, mirrored, 120.0)
              + SUN_COLOR * lit * (3.0 * lobe(dot(mirrored, SUN), 150.0) + 0.25 * lobe(dot(mirrored, SUN), 6.0));
    result = vec4(encode(mix(tint * seen, albedo * light, worn)), sharpness(place));
#else
    float sheen = wet * sun * lobe(dot(mirrored, SUN), 12.0) * (0.3 + 0.4 * bristle);
    result = vec4(encode(albedo * light + SUN_COLOR * sheen), sharpness(place));
#endif
}
#endif
