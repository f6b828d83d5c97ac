// A round wooden table, behind everything else. Its shadows are those of a parallel plane: see
// setting_pass.h. Its mesh is in sizes of the stage, about the middle of its top.

between vec4 uvs; // Of the wood and of the table's light.
between vec3 direct, ambient, place;

#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform mat4 tankFromTable;
uniform vec4 foot; // Under the tank's middle. w scales to the table's light.

void main()
{
    vec3 seen = (vec4(position, 1.0) * tankFromTable).xyz;
    vec3 toEye = (tankFromTable * vec4(towardEye(seen), 0.0)).xyz / SIZE;
    vec3 shaded = position + toEye * foot.y / max(toEye.y, 0.02);
    place = (vec4(shaded, 1.0) * tankFromTable).xyz;
    uvs = vec4(position.xz * vec2(0.33, 0.62) + 0.31, (shaded.xz - foot.xz) * foot.w + 0.5);

    // The light pools on the middle of the table, and its rim is in shade.
    float pool = (1.0 - 0.68 * ramp(0.5, 1.8, length(position.xz))) * (position.y < 0.0 ? 0.2 : 1.0);
    direct = SUN_COLOR * dot(SUN, UP) * pool;
    ambient = SKY_COLOR * pool + 0.7 * lampLight(place, UP);

    gl_Position = toClip(seen);
    gl_Position.z = gl_Position.w * 0.99999 - 1e-6 * SIZE * eye.w;
}
#else
uniform sampler2D room, tableLight;
uniform vec3 liquidColor;

void main()
{
    float grain = texture(room, uvs.xy).r;
    vec3 wood = mix(vec3(0.035, 0.017, 0.01), vec3(0.36, 0.215, 0.12), grain * (grain + 0.12));
    vec2 off = abs(uvs.zw - 0.5);
    vec3 reaching = mix(texture(tableLight, uvs.zw).rgb, vec3(1.0), saturate(max(off.x, off.y) * 10.0 - 4.0));
    vec3 light = direct * reaching.r * mix(0.08 + 0.6 * liquidColor, vec3(1.0), reaching.g)
               + ambient * (0.1 + 0.9 * reaching.b * reaching.b);
    result = vec4(sqrt(wood * light), sharpness(place));
}
#endif
