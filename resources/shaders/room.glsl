// The dim wall behind the table, with a few lights out of focus.

between vec2 onWall, onPicture;
flat between vec3 wall, lights;

#ifdef VERTEX
uniform vec3 spread, turned;

void main()
{
    onPicture = coverTarget();
    onWall = quadCorner() * spread.xy / spread.y * 0.25 - turned.xy;
    wall = sqrt(ROOM_COLOR);
    lights = vec3(0.3, 0.19, 0.06) * max(sqrt(EXPOSURE) - wall, 0.0);
}
#else
uniform sampler2D room;

void main()
{
    vec2 off = onPicture - vec2(0.45, 0.6);
    vec3 color = wall * (0.6 + 0.6 * ramp(0.45, 0.0, dot(off, off)));
    color += textureLod(room, onWall, 0.0).g * lights * ramp(0.3, 0.8, onPicture.y);
    result = vec4(color + dither() / 255.0, 0.0);
}
#endif
