// The sky, and haze below the horizon.
between vec3 way;

#ifdef VERTEX
uniform vec3 rightward, upward, ahead;

void main()
{
    coverTarget();
    way = ahead + rightward * quadCorner().x + upward * quadCorner().y;
}
#else
void main()
{
    vec3 toward = normalize(way);
    vec3 light = openSky(toward) * (1.0 - 0.8 * ramp(0.02, -0.6, dot(toward, UP)));
    result = vec4(encode(light) + dither() / 255.0, 0.0);
}
#endif
