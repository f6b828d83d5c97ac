// Plays a Tidewright flipbook in Godot 4. Put material.tres on a QuadMesh.
shader_type spatial;
render_mode unshaded;

uniform sampler2D atlas : source_color, filter_linear, repeat_disable;
uniform sampler2D motion : filter_linear, repeat_disable;
uniform vec2 grid;
uniform vec2 pixels;
uniform vec2 scale;
uniform float zero;
uniform float frames;
uniform float fps;
// Below 0, it loops by itself.
uniform float seconds = -1.0;

vec2 in_atlas(vec2 uv, float picture) {
	float row = floor((picture + 0.5) / grid.x);
	vec2 inside = clamp(uv, vec2(0.5) / pixels, vec2(1.0) - vec2(0.5) / pixels);
	return (vec2(picture - row * grid.x, row) + inside) / grid;
}

vec4 carried(vec2 uv, float picture, float steps) {
	vec2 move = (texture(motion, in_atlas(uv, picture)).rg - vec2(zero)) * scale;
	vec4 color = texture(atlas, in_atlas(uv - move * steps, picture));
	return vec4(color.rgb * color.a, color.a);
}

void fragment() {
	float frame = seconds < 0.0 ? mod(TIME * fps, frames) : min(seconds * fps, frames - 1.0);
	float share = fract(frame);
	float now = floor(frame);
	vec4 color = mix(carried(UV, now, share), carried(UV, mod(now + 1.0, frames), share - 1.0), share);
	ALBEDO = color.rgb / max(color.a, 0.0001);
	ALPHA = color.a;
}
