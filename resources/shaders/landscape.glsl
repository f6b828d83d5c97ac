// What covers the ground, by its slope and its height.

uniform vec3 landscape; // The sand line, the snow line, and the cosine of the rock slope.

// Colours are encoded for the screen. `stroke` is from the canvas, about 0.
vec3 landCover(vec3 grass, vec3 place, float upright, vec4 stroke)
{
    float level = upright + 0.1 * stroke.r + 0.12 * stroke.b, height = place.y + SIZE * (0.004 * stroke.r + 0.006 * stroke.a);
    vec3 earth = vec3(0.4, 0.31, 0.22) * (1.0 + 0.5 * stroke.b);
    vec3 rock = vec3(0.43, 0.42, 0.42) * (1.0 + 0.3 * stroke.r + stroke.a * vec3(0.55, 0.4, 0.15));
    vec3 paint = grass * (1.0 + stroke.b * vec3(0.4, 0.22, 0.0) + 0.14 * stroke.a);
    paint = mix(paint, earth, 0.8 * ramp(0.07, 0.0, level - landscape.z) * step(landscape.z, 0.99));
    paint = mix(paint, vec3(0.72, 0.64, 0.47) * (1.0 + 0.15 * stroke.b), ramp(0.002, -0.002, (height - landscape.x) / SIZE));
    // Grass gives out a little below the snow, and snow clings to steeper slopes than soil does.
    float snowy = (height + 0.02 * SIZE * stroke.b - landscape.y) / SIZE;
    paint = mix(paint, rock, max(ramp(0.015, -0.015, level - landscape.z), 0.7 * ramp(-0.025, -0.005, snowy)));
    return mix(paint, vec3(0.93, 0.95, 0.98), ramp(-0.002, 0.002, snowy) * ramp(-0.16, -0.1, level - landscape.z));
}
