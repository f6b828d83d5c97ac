// Water out of doors, painted from a canvas of strokes that lie along its flow.
#include "surroundings.glsl"
#include "water_surface.glsl"

#ifdef VERTEX
void main()
{
    passVertex();
}
#else
uniform sampler2D canvas;
uniform sampler2DShadow sunDepth;
uniform float hazy;

// Each place shows one stroke, and never a blend of two.
vec4 strokeHere(float tile)
{
    float share;
    vec4 moved = drift(share);
    vec2 first = (place.xz - moved.xy) / tile, second = (place.xz - moved.zw) / tile + 0.43;
    vec4 along = texture(canvas, first), twin = texture(canvas, second);
    vec4 across = texture(canvas, first.yx + 0.2), acrossTwin = texture(canvas, second.yx + 0.2);
    float later = ramp(-0.12, 0.12, 1.3 * (share - 0.5) + twin.r - along.r + acrossTwin.r - across.r + 2.0 * (share - 0.5));
    vec2 flow = abs(water.zw) * inversesqrt(rippling.x);
    along = mix(along, twin, later);
    across = mix(across, acrossTwin, later);
    return mix(along, across, ramp(-0.03, 0.03, flow.y - flow.x - 0.15 + 0.15 * (across.r - along.r)));
}

void main()
{
    float open = openness(), gap = max(gapAt(gl_FragCoord.xy / vec2(textureSize(behindColor, 0))), 0.0);
    vec4 stroke = strokeHere(min(0.22 * SIZE, 20.0) * STROKE_SIZE) - 0.5;
    float tone = stroke.r * (0.25 + 0.75 * open), bristle = stroke.g * open;
    // Each stroke tips its own way, so that light breaks up on calm water too.
    vec3 n = normalize(normalize(normal) * vec3(2.0, 1.0, 2.0) + vec3(stroke.b, 0.0, tone) * 0.25 * open);
    vec3 toEye = towardEye(place), inSun = toSun(place), mirrored = reflect(-toEye, n);
    float lit = max(texture(sunDepth, inSun + vec3(0.006 * tone, 0.004 * bristle, -0.002)), beyondShadows(inSun));
    float depths = min(gap, 1.5 * max(water.x, 0.0)) / ABSORPTION_DEPTH;

    vec3 froth = whitewaterHere();
    float shore = ramp(0.3, 0.1, gap / cell + 0.5 * tone) * ramp(0.02, 0.3, length(water.zw) * inversesqrt(rippling.x)) * open * min(FOAM, 1.0);
    float white = (min(froth.x, 1.3) + 0.4 * froth.y + 0.7 * shore) * (0.95 + 1.5 * tone + 0.3 * bristle);
    vec3 paint = waterPaint(0.62 / (1.0 + 2.5 * depths) + 0.3 * min(froth.x + froth.y, 1.0), white, 0.0, 0.62 * tone + 0.2 * stroke.a + 0.35 * dot(n - UP, SUN), tint);
    vec3 light = 1.25 * SKY_COLOR + SUN_COLOR * (0.25 + 0.75 * lit) * saturate(0.2 + 0.5 * dot(n, SUN)) + 0.5 * lampLight(place, n);
    vec3 color = mix(paint * light, openSky(mirrored + UP * max(-2.0 * dot(mirrored, UP), 0.0), 0.7), min(fresnel(dot(n, toEye), 0.0), 0.45) * open)
               + open * (0.4 * SUN_COLOR * lit * lobe(dot(mirrored, SUN), 40.0) + 0.8 * lampGlints(place, mirrored, 45.0));
    color = encode(inHaze(color, place, hazy)) * (1.0 + 0.12 * bristle);

    vec3 behind = texelFetch(behindColor, ivec2(gl_FragCoord.xy), 0).rgb;
    float cover = max(1.0 - 0.62 / (1.0 + depths * (7.0 + 22.0 * depths) * (1.0 + tone)), ramp(0.5, 0.9, white));
    color = mix(behind * mix(vec3(1.0), sqrt(hueOf(shallowColor.rgb)) * 1.15, 0.7), color, cover);
    result = vec4(mix(behind, color, ramp(0.01, 0.08, min(water.x, gap + 0.06 * cell) / cell)), 1.0);
}
#endif
