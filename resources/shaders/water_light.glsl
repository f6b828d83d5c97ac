// What water does to the light that goes through it.

uniform sampler2D caustics;
uniform mat4 causticsFromTank;

// The way of the sun's light under level water.
vec3 sunkenSun()
{
    return refract(-SUN, UP, 0.75);
}

// How much the surface has gathered the sun's light, some metres under it.
float causticsAt(vec3 point, float under)
{
    vec3 way = sunkenSun();
    vec2 at = (vec4(point + way * under / dot(way, UP), 1.0) * causticsFromTank).xy;
    float gathered = 4.0 * textureLod(caustics, at * 0.5 + 0.5, 0.0).r;
    return mix(1.0, gathered, ramp(1.0, 0.9, max(abs(at.x), abs(at.y))) * step(0.01, gathered));
}

// What is seen through some metres of water in `light`, by the Beer-Lambert law, with what it
// scatters on the way. `own` is its liquid's colour, and the share of that.
vec3 throughWater(vec3 behind, float path, vec3 light, vec4 own)
{
    // A coloured liquid keeps its colour in colourless water.
    float depths = path * mix(1.0 / ABSORPTION_DEPTH, 1.0 / min(ABSORPTION_DEPTH, 0.2 * SIZE), own.a);
    vec3 shallow = mix(shallowColor.rgb, own.rgb, own.a);
    vec3 deep = mix(deepColor.rgb, 0.4 * own.rgb * hueOf(own.rgb), own.a);
    vec3 color = max(mix(hueOf(shallowColor.rgb), mix(own.rgb, hueOf(own.rgb), 0.6), own.a), 0.004);
    vec3 passed = exp(depths * (log(color) - 0.4 * TURBIDITY));
    vec3 scattered = mix(0.55 * shallow, mix(deep, shallow, 0.04), saturate(0.75 * depths));
    return behind * passed + scattered * light * (1.0 - exp(-1.6 * TURBIDITY * depths));
}
