// The water's surface, drawn for other shaders to read. EXIT is whether it is on the glass. RELIEF
// is seen from above: how far a ray of the sun strays from its way under level water.
#include "water_surface.glsl"

#ifdef VERTEX
uniform mat4 causticsFromTank;

void main()
{
    passVertex();
#ifdef RELIEF
    gl_Position = vec4(place, 1.0) * causticsFromTank;
#endif
}
#elif defined(RELIEF)
#include "water_light.glsl"

void main()
{
    vec3 level = sunkenSun(), bent = refract(-SUN, rippledNormal(ripplesHere()), 0.75);
    // Far past their focus, caustics would only be a blur.
    float depth = max(water.x, 0.0), reach = depth / (1.0 + depth / (0.6 * rippling.x));
    vec3 stray = (bent / max(-dot(bent, UP), 0.3) + level / dot(level, UP)) * reach;
    result = vec4(0.5 + 8.0 * (vec4(stray, 0.0) * causticsFromTank).xy, 0.0, 1.0);
}
#else
uniform float mirrors;

void main()
{
    result = vec4(traits.x * mirrors);
}
#endif
