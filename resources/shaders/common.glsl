// Comes before every shader. Each file holds both stages; VERTEX is defined for the first.
// Places are in metres in the tank's frame, colours are linear until `encode`, and matrices are
// stored by rows. Software OpenGL runs both sides of every branch, so whatever can be is worked
// out for each vertex.

layout(std140) uniform Stage {
    mat4 clipFromTank;
    mat4 sunFromTank;
    vec4 lampPlaces[4]; // w is 1 over the square of the distance at which its light has halved.
    vec4 lampColors[4];
    vec4 eye; // If w is 0, the direction toward an orthographic eye.
    vec4 depthTerms;
    vec4 upAndSize;
    vec4 sunAndTime;
    vec4 sunColorAndLamps;
    vec4 skyAndStroke;
    vec4 bounceAndTransparent;
    vec4 roomAndFoam;
    vec4 focusMiddle; // w is 1 over the distance in which sharpness is lost.
    vec4 focusHalf;
    vec4 deepColor;
    vec4 shallowColor;
    vec4 foamColor;
};

#define UP upAndSize.xyz
#define SIZE upAndSize.w
#define SUN sunAndTime.xyz
#define TIME sunAndTime.w
#define SUN_COLOR sunColorAndLamps.rgb
#define LAMPS int(sunColorAndLamps.w)
#define SKY_COLOR skyAndStroke.rgb
#define STROKE_SIZE skyAndStroke.w
#define BOUNCE_COLOR bounceAndTransparent.rgb
#define TRANSPARENT bounceAndTransparent.w
#define ROOM_COLOR roomAndFoam.rgb
#define FOAM roomAndFoam.w

#ifdef VERTEX
#define between out

// From -1 to 1.
vec2 quadCorner()
{
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}

// Covers the target, and gives the texture coordinate.
vec2 coverTarget()
{
    gl_Position = vec4(quadCorner(), 1.0, 1.0);
    return quadCorner() * 0.5 + 0.5;
}
#else
#define between in
out vec4 result;

// From -0.5 to 0.5, and fixed to the pixel: it hides the steps in slow gradients.
float dither()
{
    return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.00583715)))) - 0.5;
}
#endif

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

// Also for `from` above `to`, which smoothstep leaves undefined.
float ramp(float from, float to, float value)
{
    float t = saturate((value - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

vec4 toClip(vec3 place)
{
    return vec4(place, 1.0) * clipFromTank;
}

vec3 towardEye(vec3 place)
{
    return normalize(eye.xyz - place * eye.w);
}

// Metres ahead of the eye, from a value of the depth buffer.
float depthAhead(float stored)
{
    float z = 2.0 * stored - 1.0;
    return (depthTerms.y - depthTerms.w * z) / (depthTerms.z * z - depthTerms.x);
}

// Rolls highlights off toward white, and encodes for the screen.
vec3 encode(vec3 light)
{
    return sqrt(light * inversesqrt(1.0 + 0.8 * light * light));
}

// Its inverse.
vec3 decode(vec3 color)
{
    vec3 rolled = color * color;
    return rolled * inversesqrt(1.0 - 0.8 * rolled * rolled);
}

// 1 in the tank, and falling to 0 with the distance from it in any direction.
float sharpness(vec3 place)
{
    float away = length(max(abs(place - focusMiddle.xyz) - focusHalf.xyz, 0.0));
    return 1.0 - ramp(0.0, 0.62, away * focusMiddle.w);
}

vec3 skyLight(vec3 normal)
{
    return mix(BOUNCE_COLOR, SKY_COLOR, 0.5 + 0.5 * dot(normal, UP));
}

// Out of doors, toward a direction above the horizon.
vec3 openSky(vec3 way)
{
    float height = saturate(dot(way, UP)), near = saturate(dot(way, SUN));
    vec3 haze = SKY_COLOR * vec3(0.85, 1.12, 1.3) + 0.07 * SUN_COLOR;
    return mix(haze, SKY_COLOR * vec3(0.3, 0.62, 1.15), sqrt(height)) + 0.16 * SUN_COLOR * near * near * near * near;
}

// 1 beyond what the sun's view holds, where nothing casts a shadow.
float beyondShadows(vec3 inSun)
{
    vec3 off = abs(inSun - 0.5);
    return step(0.499, max(off.x, max(off.y, off.z)));
}

// What lies far out toward the horizon is lost in the air.
vec3 inHaze(vec3 light, vec3 place, float strength)
{
    vec3 way = -towardEye(place);
    float away = length(place - focusMiddle.xyz) / SIZE;
    return mix(light, openSky(normalize(way - UP * dot(way, UP) * 0.999)), strength * ramp(1.0, 36.0, away));
}

vec3 lampLight(vec3 place, vec3 normal)
{
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMPS; ++i) {
        vec3 way = lampPlaces[i].xyz - place;
        float square = dot(way, way) + 1e-12;
        float facing = saturate(0.12 + 0.88 * dot(normal, way) * inversesqrt(square));
        sum += lampColors[i].rgb * facing / (1.0 + square * lampPlaces[i].w);
    }
    return sum;
}

// A cheap stand-in for pow(cosine, tightness).
float lobe(float cosine, float tightness)
{
    float t = saturate(1.0 - (1.0 - cosine) * tightness * 0.25);
    return t * t * t * t;
}

vec3 lampGlints(vec3 place, vec3 mirrored, float tightness)
{
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMPS; ++i)
        sum += lampColors[i].rgb * lobe(dot(mirrored, normalize(lampPlaces[i].xyz - place)), tightness);
    return sum;
}

// A smooth curve through a texture's texels, from four of its straight lines.
vec4 smoothly(sampler2D source, vec2 uv)
{
    vec2 size = vec2(textureSize(source, 0)), at = uv * size - 0.5, t = fract(at), s = 1.0 - t;
    vec2 first = s * s * s / 6.0, last = t * t * t / 6.0;
    vec2 low = first + 2.0 / 3.0 - t * t * (1.0 - 0.5 * t), high = 1.0 - low;
    vec2 a = (at - t + 0.5 - first / low) / size, b = (at - t + 1.5 + last / high) / size;
    return mix(mix(textureLod(source, a, 0.0), textureLod(source, vec2(b.x, a.y), 0.0), high.x),
               mix(textureLod(source, vec2(a.x, b.y), 0.0), textureLod(source, b, 0.0), high.x), high.y);
}

// Metres from a place in a box to its side.
float wayOut(vec3 place, vec3 direction, vec3 low, vec3 high)
{
    vec3 ways = mix(place - low, high - place, step(0.0, direction)) / max(abs(direction), 1e-6);
    return max(min(ways.x, min(ways.y, ways.z)), 0.0);
}

// The paint for water at a share of the speed of foam, and a depth in quarters of the stage.
vec3 waterPaint(float pace, float depth, float tone)
{
    float lively = saturate(0.14 + 1.05 * pace + tone);
    vec3 blue = mix(sqrt(deepColor.rgb), sqrt(shallowColor.rgb), lively / (1.0 + 2.2 * depth));
    vec3 paint = mix(blue, 1.15 * sqrt(foamColor.rgb), ramp(0.5, 0.98, pace * FOAM));
    return paint * paint / (1.0 + 2.0 * depth);
}
