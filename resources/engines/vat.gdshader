// Plays a Tidewright vertex animation in Godot 4. Put material.tres on mesh.glb.
shader_type spatial;
render_mode cull_disabled;

uniform sampler2D positions : filter_nearest, repeat_disable;
uniform sampler2D normals : filter_nearest, repeat_disable;
uniform sampler2D colors : filter_nearest, repeat_disable;
uniform sampler2D corners : filter_nearest, repeat_disable;
uniform bool is_surface;
uniform bool is_particles;
uniform vec3 low;
uniform vec3 size;
uniform float frames;
uniform float fps;
uniform float radius;
uniform float rows;
uniform float corner_rows;
// Below 0, it loops by itself.
uniform float seconds = -1.0;

varying vec4 water;

void vertex() {
	float frame = seconds < 0.0 ? mod(TIME * fps, frames) : min(seconds * fps, frames - 1.0);
	float now = floor(frame);
	float share = frame - now;
	vec2 place = round(UV);
	float present = 1.0;
	if (is_surface) {
		// Each frame has triangles of its own, so there is nothing to blend.
		vec4 triangle = texelFetch(corners, ivec2(place + vec2(0.0, now * corner_rows)), 0);
		float index = UV2.x < 0.5 ? triangle.r : (UV2.x < 1.5 ? triangle.g : triangle.b);
		float width = float(textureSize(positions, 0).x);
		place.y = floor((index + 0.5) / width);
		place.x = index - place.y * width;
		present = triangle.a;
		share = 0.0;
	}
	ivec2 first = ivec2(place + vec2(0.0, now * rows));
	ivec2 second = ivec2(place + vec2(0.0, min(now + 1.0, frames - 1.0) * rows));
	vec4 before = texelFetch(positions, first, 0);
	vec4 after = texelFetch(positions, second, 0);
	if (is_particles) {
		share *= before.a * after.a;
	}
	water = vec4(mix(texelFetch(colors, first, 0), texelFetch(colors, second, 0), share).rgb,
			present * mix(before.a, after.a, share));
	VERTEX = low + size * present * mix(before.xyz, after.xyz, share);
	if (is_particles) {
		VERTEX += NORMAL * radius * before.a;
	} else {
		NORMAL = mix(texelFetch(normals, first, 0), texelFetch(normals, second, 0), share).xyz;
	}
}

void fragment() {
	if (water.a < 0.001) {
		discard;
	}
	ALBEDO = water.rgb;
	ROUGHNESS = 0.15;
}
