// Moves a pattern with a Tidewright flow map in Godot 4. Put material.tres on a PlaneMesh, or on a
// QuadMesh for a 2D scene, and give it a pattern.
shader_type spatial;

uniform sampler2D pattern : source_color, repeat_enable;
uniform sampler2D flow : filter_linear, repeat_disable;
uniform sampler2D foam : filter_linear, repeat_disable;
uniform vec2 size;
uniform vec2 scale;
uniform float zero;
// Metres across the pattern, and the seconds for which it is carried before it starts again.
uniform float tile = 1.0;
uniform float cycle = 1.0;

void fragment() {
	vec3 texel = texture(flow, UV).rgb;
	if (texel.b < 0.02) {
		discard;
	}
	vec2 velocity = (texel.rg - vec2(zero)) * scale;
	// Two copies take turns, each unseen when it jumps back to where it began.
	float a = fract(TIME / cycle);
	float b = fract(a + 0.5);
	vec3 first = texture(pattern, (UV * size - velocity * (a - 0.5) * cycle) / tile).rgb;
	vec3 second = texture(pattern, (UV * size - velocity * (b - 0.5) * cycle) / tile).rgb;
	ALBEDO = mix(mix(first, second, abs(2.0 * a - 1.0)), vec3(1.0), texture(foam, UV).r);
	ROUGHNESS = 0.15;
}
