// What is round the scene, as it is seen and mirrored. SKY or STUDIO is defined for those settings,
// and PANORAMA too if the sky is one.

#ifdef PANORAMA
uniform sampler2D panorama;

// `blur` goes from 0 to 1.
vec3 openSky(vec3 way, float blur)
{
    vec2 uv = vec2(atan(dot(way, EAST), dot(way, cross(UP, EAST))) / 6.2831853 + 0.5,
                   acos(clamp(dot(way, UP), -1.0, 1.0)) / 3.1415927);
    float coarsest = log2(float(textureSize(panorama, 0).x) / 32.0);
    return textureLod(panorama, uv, blur * coarsest).rgb * EXPOSURE;
}
#else
vec3 openSky(vec3 way, float blur)
{
    float height = saturate(dot(way, UP)), near = saturate(dot(way, SUN));
    vec3 haze = SKY_COLOR * vec3(0.85, 1.12, 1.3) + 0.07 * SUN_COLOR;
    return mix(haze, SKY_COLOR * vec3(0.3, 0.62, 1.15), sqrt(height)) + 0.16 * SUN_COLOR * near * near * near * near;
}
#endif

// An upright panel of light about a direction, with half its width and height as sines.
float softbox(vec3 way, vec3 middle, vec2 size, float blur)
{
    vec3 across = normalize(cross(UP, middle) + 1e-4 * EAST);
    vec2 off = abs(vec2(dot(way, across), dot(way, cross(middle, across)))) - size;
    float edge = 0.03 + 0.4 * blur;
    return ramp(edge, -edge, max(off.x, off.y)) * step(0.0, dot(way, middle));
}

// `lit` is the share of the sun that is not hidden.
vec3 surroundings(vec3 way, float blur, float lit)
{
    float height = dot(way, UP);
#if defined(PANORAMA)
    return min(openSky(way, 0.15 + 0.85 * blur), 12.0 * EXPOSURE); // The sun has a glint of its own.
#elif defined(SKY)
    return mix(openSky(way, blur), 1.3 * BOUNCE_COLOR, ramp(0.0, -0.1 - blur, height));
#elif defined(STUDIO)
    // A key light, a strip at each side, and darkness behind the camera, which outlines glass.
    vec3 level = normalize(aheadAndTurbidity.xyz - UP * dot(aheadAndTurbidity.xyz, UP) * 0.999);
    vec3 side = cross(level, UP);
    float backdrop = max(ramp(0.3, 0.85, dot(way, level)) * ramp(0.8, 0.3, height), ramp(0.05, -0.35, height));
    return mix(0.1 * SKY_COLOR, ROOM_COLOR * (SKY_COLOR + 0.4 * SUN_COLOR), backdrop)
         + 9.0 * SUN_COLOR * lit * softbox(way, SUN, vec2(0.22, 0.34), blur)
         + 14.0 * SKY_COLOR * softbox(way, normalize(side + 0.25 * level + 0.3 * UP), vec2(0.09, 0.55), blur)
         + 6.0 * SKY_COLOR * softbox(way, normalize(-side + 0.5 * level + 0.25 * UP), vec2(0.06, 0.5), blur);
#else
    // A room, with a large window toward the sun and a smaller one opposite.
    vec3 opposite = normalize(UP * dot(SUN, UP) * 1.6 - SUN);
    vec3 room = mix(ROOM_COLOR + 0.6 * SKY_COLOR, 1.8 * SKY_COLOR, ramp(0.1, 0.7, height));
    return mix(room, vec3(0.2, 0.11, 0.06) * (SKY_COLOR + 0.5 * SUN_COLOR), ramp(0.0, -0.25, height))
         + 6.0 * SKY_COLOR * softbox(way, opposite, vec2(0.2), blur + 0.15)
         + 5.0 * SUN_COLOR * lit * softbox(way, SUN, vec2(0.28), blur);
#endif
}

// What lies far out toward the horizon is lost in the air.
vec3 inHaze(vec3 light, vec3 place, float strength)
{
    vec3 way = -towardEye(place);
    float away = length(place - focusMiddle.xyz) / SIZE;
    return mix(light, openSky(normalize(way - UP * dot(way, UP) * 0.999 + 0.01 * UP), 0.4), strength * ramp(1.0, 36.0, away));
}
