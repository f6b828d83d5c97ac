// A round table in a dim room, found by casting each pixel's ray. Lengths are in sizes of the stage,
// from the middle of the table's top.

between vec3 origin, way;
between vec2 onWall, onPicture;

#ifdef VERTEX
uniform mat4 worldFromEye;
uniform vec4 spread; // w is an orthographic eye's distance, or 0.
uniform vec3 turned;

void main()
{
    onPicture = coverTarget();
    vec2 across = quadCorner() * spread.xy;
    origin = (vec4(across * spread.w, 20.0 * spread.w, 1.0) * worldFromEye).xyz;
    way = (vec4(across * eye.w, -1.0, 0.0) * worldFromEye).xyz;
    onWall = quadCorner() * spread.xy / spread.y * 0.25 - turned.xy;
}
#else
uniform sampler2D room, tableLight;
uniform mat4 tankFromWorld;
uniform vec4 foot; // Under the tank's middle. w scales to the table's light.

const float RADIUS = 1.75;

vec3 onLevel(float level)
{
    return origin + way * ((level - origin.y) / min(way.y, -1e-4));
}

void main()
{
    vec3 top = onLevel(0.0), shaded = onLevel(foot.y);
    float seen = step(way.y, -1e-4) * step(0.0, origin.y), radius = length(top.xz);
    float onTop = seen * ramp(RADIUS + 0.01, RADIUS - 0.01, radius);
    float onRim = seen * ramp(RADIUS + 0.01, RADIUS - 0.01, length(onLevel(-0.07).xz));

    float grain = texture(room, top.xz * vec2(0.33, 0.62) + 0.31).r;
    vec3 wood = mix(vec3(0.04, 0.016, 0.008), vec3(0.36, 0.19, 0.085), grain * grain + 0.12 * grain);
    vec2 uv = (shaded.xz - foot.xz) * foot.w;
    vec3 reaching = mix(texture(tableLight, uv + 0.5).rgb, vec3(1.0), ramp(0.4, 0.5, max(abs(uv.x), abs(uv.y))));
    vec3 place = (vec4(shaded, 1.0) * tankFromWorld).xyz;
    vec3 sun = SUN_COLOR * dot(SUN, UP) * reaching.r * mix(0.08 + 0.6 * shallowColor.rgb, vec3(1.0), reaching.g);
    // The light pools on the middle of the table.
    float pool = 1.0 - 0.55 * ramp(0.6, 1.9, radius);
    vec3 table = wood * (sun * pool + (SKY_COLOR * pool + 0.7 * lampLight(place, UP)) * (0.1 + 0.9 * reaching.b * reaching.b));

    vec2 off = onPicture - vec2(0.42, 0.62);
    vec3 wall = ROOM_COLOR * (0.35 + 1.25 * ramp(0.5, 0.0, dot(off, off)));
    wall += textureLod(room, onWall, 0.0).g * (0.5 * ROOM_COLOR + vec3(0.06, 0.036, 0.012)) * ramp(0.3, 0.8, onPicture.y);
    vec3 color = mix(mix(wall, vec3(0.05, 0.025, 0.012) * (SKY_COLOR + 0.3 * SUN_COLOR), onRim), table, onTop);
    result = vec4(encode(color) + dither() / 255.0, sharpness(place) * onTop);
}
#endif
