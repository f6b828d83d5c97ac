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
    vec4 eastAndRoll; // The panorama's +x, and how much `encode` rolls highlights off.
    vec4 eyePlace; // w is the distance at which an orthographic eye has its scale, or 0.
    vec4 rightAndExposure; // The three reach the picture's edge, one metre ahead.
    vec4 upwardAndAbsorption;
    vec4 aheadAndTurbidity;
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
#define EAST eastAndRoll.xyz
#define ROLL eastAndRoll.w
#define EXPOSURE rightAndExposure.w
#define ABSORPTION_DEPTH upwardAndAbsorption.w
#define TURBIDITY aheadAndTurbidity.w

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

// From the eye through a place in the picture, to one metre ahead.
vec3 sightThrough(vec2 uv)
{
    return aheadAndTurbidity.xyz + rightAndExposure.xyz * (2.0 * uv.x - 1.0) + upwardAndAbsorption.xyz * (2.0 * uv.y - 1.0);
}

// What is seen at a place in the picture, some metres ahead.
vec3 placeAt(vec2 uv, float ahead)
{
    return eyePlace.xyz + aheadAndTurbidity.xyz * ahead
         + (sightThrough(uv) - aheadAndTurbidity.xyz) * (ahead * eye.w + eyePlace.w);
}

vec2 toPicture(vec3 place)
{
    vec4 clip = toClip(place);
    return clip.xy / clip.w * 0.5 + 0.5;
}

// The scene's target holds the square root of the light. One of 8 bits must have its highlights
// rolled off here. One of a high range keeps them, and the lens does that.
vec3 encode(vec3 light)
{
    return sqrt(max(light, 0.0) * inversesqrt(1.0 + ROLL * light * light));
}

// Its inverse.
vec3 decode(vec3 color)
{
    vec3 rolled = color * color;
    return rolled * inversesqrt(1.0 - ROLL * rolled * rolled);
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

// 1 beyond what the sun's view holds, where nothing casts a shadow.
float beyondShadows(vec3 inSun)
{
    vec3 off = abs(inSun - 0.5);
    return step(0.499, max(off.x, max(off.y, off.z)));
}

vec3 toSun(vec3 place)
{
    return (vec4(place, 1.0) * sunFromTank).xyz * 0.5 + 0.5;
}

// Schlick's approximation.
float fresnel(float cosine, float headOn)
{
    float grazing = 1.0 - saturate(cosine);
    return headOn + (1.0 - headOn) * grazing * grazing * grazing * grazing * grazing;
}

// A colour at its brightest.
vec3 hueOf(vec3 color)
{
    return (color + 1e-4) / (max(max(color.r, color.g), color.b) + 1e-4);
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

// The paint for water at a share of the speed of foam, and a depth in quarters of the stage. `own`
// is the square root of its liquid's colour, and the share of that.
vec3 waterPaint(float pace, float white, float depth, float tone, vec4 own)
{
    float lively = saturate(0.14 + 1.05 * pace + tone);
    vec3 deep = mix(sqrt(deepColor.rgb), own.rgb * (0.3 + 0.4 * own.rgb), own.a);
    vec3 blue = mix(deep, mix(sqrt(shallowColor.rgb), own.rgb, own.a), lively / (1.0 + 2.2 * depth));
    vec3 paint = mix(blue, 1.15 * sqrt(foamColor.rgb), ramp(0.5, 0.98, white));
    return paint * paint / (1.0 + 2.0 * depth);
}
