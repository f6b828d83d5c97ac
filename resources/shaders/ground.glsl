// The ground of a pond, and the earth in its cut sides.
#include "surroundings.glsl"

between vec3 place, normal, inSun;
between float belowTop;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 top;

void main()
{
    place = position;
    normal = vertexNormal;
    belowTop = (top.x - position.y) / SIZE;
    inSun = toSun(place);
    gl_Position = toClip(place);
}
#else
#include "landscape.glsl"

uniform sampler2D cover, damp, canvas;
uniform sampler2DShadow sunDepth;
uniform vec3 domainLow, domainHigh;
uniform float seaLevel, hazy;

void main()
{
    vec2 uv = (place.xz - domainLow.xz) / (domainHigh.xz - domainLow.xz);
    vec3 n = normalize(normal);
    float side = step(n.y, 0.001);
    vec4 ground = textureLod(cover, uv, 0.0), state = textureLod(damp, uv, 0.0);
    vec4 stroke = texture(canvas, mix(place.xz, vec2(place.x + place.z, 2.0 * place.y), side) * 2.2 / (SIZE * STROKE_SIZE)) - 0.5;

    float rough = ground.a, upright = min(n.y, abs(normalize(cross(dFdx(place), dFdy(place))).y) + 0.3);
    vec3 earth = vec3(0.4, 0.31, 0.22) * (1.0 + 0.5 * stroke.b - 2.0 * belowTop);
    vec3 paint = mix(ground.rgb, landCover(ground.rgb, place, mix(upright, 1.0, side), stroke), rough);
    paint = mix(paint, earth, ramp(0.002, 0.005, belowTop + 0.004 * stroke.r));
    paint *= 1.0 + (0.25 + 0.75 * rough) * (0.15 * stroke.r + 0.1 * stroke.g);

    float wet = saturate(max(state.r, step(place.y, seaLevel)) * (1.0 + 0.3 * stroke.r)) * (1.0 - side);
    float sun = saturate(dot(n, SUN)) * max(texture(sunDepth, inSun - vec3(0.0, 0.0, 0.001)), beyondShadows(inSun));
    vec3 light = paint * paint * (1.0 - 0.52 * wet * (0.25 + 0.75 * rough)) * (0.85 * skyLight(n) + lampLight(place, n) + 0.85 * SUN_COLOR * sun);
    vec3 toEye = towardEye(place), mirrored = reflect(-toEye, normalize(n + 0.3 * vec3(stroke.r, 0.0, stroke.g)));
    float grazing = 1.0 - saturate(dot(n, toEye));
    light += wet * (0.05 * grazing * grazing * grazing * SKY_COLOR + 0.25 * SUN_COLOR * sun * lobe(dot(mirrored, SUN), 60.0));
    result = vec4(mix(encode(inHaze(light, place, hazy)), state.rgb, state.a * (1.0 - side)), 1.0);
}
#endif
