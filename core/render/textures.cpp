#include "core/render/textures.h"

#include "core/base/noise.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/render/frame_view.h"

namespace tw::render {
namespace {

constexpr int brushLength = 128, brushWidth = 32;

float clouds(float u, float v, int cells, int seed)
{
    return 0.62f * noise(u, v, cells, cells, seed)
           + 0.38f * noise(u, v, 3 * cells, 3 * cells, seed + 1);
}

template <class Texel>
Picture paint(int side, Texel texel)
{
    Picture picture{side, std::vector<Rgba>(size_t(side) * side)};
    parallelFor(side, [&](int y) {
        for (int x = 0; x < side; ++x)
            picture.texels[y * side + x] = texel(x, y);
    });
    return picture;
}

// The brush lands loaded at t = 1 and runs dry toward 0, where its bristles part.
Rgba brushTexel(float t, float across, int brush)
{
    const float bend = (lattice(brush, 0, 1) - 0.5f) * 1.3f * (0.25f - (t - 0.5f) * (t - 0.5f)) * 2;
    const float inner = saturate((t - 0.03f) / 0.94f);
    const float taper = (0.3f + 0.7f * std::sqrt(saturate(3.5f * (1 - inner))))
                        * (0.45f + 0.55f * smoothStep(0, 0.6f, inner));
    const float halfWidth = 0.72f * taper * (0.85f + 0.15f * noise(t, 0, 5, 1, brush));
    const float off = across - bend * 0.6f;
    const float hair = 0.5f + 0.25f * off / (0.35f + halfWidth);
    const float bristles = 0.6f * noise(t, hair + 1, 2, 17, brush + 20)
                           + 0.4f * noise(t, hair + 1, 3, 37, brush + 40);
    const float body = smoothStep(0, 0.14f, halfWidth * (0.85f + 0.4f * bristles) - std::abs(off));
    const float landed = smoothStep(0, 0.04f, 1 - inner - 0.16f * (1 - bristles));
    const float load = landed * smoothStep(0, 0.16f, 0.95f * inner + bristles - 0.72f)
                       * smoothStep(0, 0.06f, inner);
    return toRgba({body * load, smoothStep(0.25f, 0.75f, bristles), 0}, 1);
}

void layStroke(Picture& canvas, const Picture& brushes, Random& random)
{
    const float u = random.between(0, 1), v = random.between(0, 1);
    const float slope = 0.9f * (noise(u, v, 5, 5, 3) - 0.5f) + random.between(-0.16f, 0.16f);
    const Vec3 axis = normalized({1, slope, 0}) * (random.between(0, 1) < 0.5f ? 1 : -1);
    const float reach = random.between(15, 30), breadth = random.between(6, 10);
    const int brush = int(random.between(0, 15.99f));
    const Rgba own = toRgba({random.between(0, 1), 0, clouds(u, v, 5, 5)}, clouds(u, v, 8, 7));
    const int side = canvas.side, rows = int(reach * std::abs(axis.y) + breadth);
    for (int y = -rows; y <= rows; ++y) {
        for (int x = -int(reach); x <= int(reach); ++x) {
            const float t = 0.5f + (float(x) * axis.x + float(y) * axis.y) / (2 * reach);
            const float s = 0.5f + (float(y) * axis.x - float(x) * axis.y) / (2 * breadth);
            if (t <= 0 || t >= 1 || s <= 0 || s >= 1)
                continue;
            const Rgba& mark
                = brushes.texels[(brush / 2 * brushWidth + int(s * brushWidth)) * brushes.side
                                 + brush % 2 * brushLength + int(t * brushLength)];
            Rgba& texel = canvas.texels[((int(v * float(side)) + y) & (side - 1)) * side
                                        + ((int(u * float(side)) + x) & (side - 1))];
            for (size_t c = 0; c < 4 && mark[0] > 0; ++c)
                texel[c]
                    = uint8_t(texel[c] + ((c == 1 ? mark[1] : own[c]) - texel[c]) * mark[0] / 255);
        }
    }
}

float wood(float u, float v)
{
    constexpr int planks = 6;
    const int plank = int(v * planks);
    const float across = v * planks - float(plank), run = u + lattice(plank, 0, 9);
    const float warped = v + 0.035f * noise(run, v, 3, 12, 10 + plank);
    const float grain
        = 0.55f * noise(run, warped, 3, 70, 11) + 0.45f * noise(run, warped, 9, 210, 12);
    const float seam = smoothStep(0.004f, 0.022f, std::min(across, 1 - across));
    return (0.2f + 0.25f * lattice(plank, 1, 9) + 0.55f * grain) * (0.25f + 0.75f * seam);
}

void addDistantLights(Picture& backdrop)
{
    Random random(12);
    for (int light = 0; light < 80; ++light) {
        const Vec3 place = evenPoint(light) * float(backdrop.side);
        const float radius = random.between(5, 14), glow = random.between(0.2f, 1);
        for (int y = -18; y <= 18; ++y) {
            for (int x = -18; x <= 18; ++x) {
                uint8_t& texel
                    = backdrop.texels[((int(place.y) + y) & (backdrop.side - 1)) * backdrop.side
                                      + ((int(place.x) + x) & (backdrop.side - 1))][1];
                texel = toByte(float(texel) / 255
                               + 0.8f * glow * glow
                                     * smoothStep(0, 2, radius - length(float(x), float(y))));
            }
        }
    }
}

// Worley's noise: the distance to the nearest of some scattered points, each with a size of its
// own.
float cellular(float u, float v, int cells, int seed)
{
    const float x = u * float(cells), y = v * float(cells);
    float nearest = 1;
    for (int k = 0; k < 9; ++k) {
        const int i = int(x) + k % 3 - 1, j = int(y) + k / 3 - 1;
        const uint64_t bits
            = scramble(uint64_t(i % cells) << 32 | uint64_t(j % cells) << 8 | uint64_t(seed));
        const auto share = [bits](int byte) { return float(uint8_t(bits >> (8 * byte))) / 255; };
        nearest = std::min(nearest, length(float(i) + share(0) - x, float(j) + share(1) - y)
                                        * (1 + 0.7f * share(2)));
    }
    return nearest;
}

} // namespace

Picture paintBrushes()
{
    return paint(2 * brushLength, [](int x, int y) {
        return brushTexel((float(x % brushLength) + 0.5f) / brushLength,
                          (float(y % brushWidth) + 0.5f) / brushWidth * 2 - 1,
                          x / brushLength + y / brushWidth * 2);
    });
}

Picture paintCanvas(const Picture& brushes)
{
    Picture canvas = paint(512, [](int, int) { return Rgba{128, 128, 128, 128}; });
    Random random(4);
    for (int stroke = 0; stroke < 3600; ++stroke)
        layStroke(canvas, brushes, random);
    return canvas;
}

Picture paintBackdrop()
{
    constexpr int side = 512;
    Picture backdrop = paint(side, [](int x, int y) {
        const float u = (float(x) + 0.5f) / side, v = (float(y) + 0.5f) / side;
        return toRgba({wood(u, v), 0, noise(u, v, 32, 32, 14)}, noise(u, v, 32, 32, 15));
    });
    addDistantLights(backdrop);
    return backdrop;
}

Picture paintFoam()
{
    constexpr int side = 512;
    return paint(side, [](int x, int y) {
        const float u = 1 + float(x) / side, v = 1 + float(y) / side;
        const float s = u + 0.05f * noise(u, v, 8, 8, 41) + 0.012f * noise(u, v, 31, 31, 42),
                    t = v + 0.05f * noise(u, v, 8, 8, 43) + 0.012f * noise(u, v, 31, 31, 44);
        const float grain = cellular(u, v, 110, 3);
        return toRgba(
            {0.52f * cellular(s, t, 11, 1) + 0.36f * cellular(s, t, 33, 2) + 0.12f * grain, grain,
             smoothStep(0.4f, 0.15f, cellular(u, v, 50, 4))},
            clouds(u, v, 7, 45));
    });
}

Picture paintRipples()
{
    constexpr int side = 256;
    const auto height = [](float u, float v) {
        float sum = 0;
        for (const int cells : {4, 10, 26, 66}) // Each has much the same slope, and its own grain.
            sum += noise(u + (cells % 4 ? v : 0), v + (cells == 26 ? 0 : u * float(cells == 66)),
                         cells, cells, cells)
                   / (float(cells) + 0.004f * float(cells * cells));
        return sum;
    };
    return paint(side, [&](int x, int y) {
        constexpr float step = 1.0f / side;
        const float u = 1 + float(x) * step, v = 1 + float(y) * step, scale = 0.13f / (2 * step);
        const float lace = std::abs(clouds(u, v, 9, 31) - 0.5f)
                           + 0.6f * std::abs(clouds(u + v, v, 17, 33) - 0.5f);
        return toRgba({0.5f + (height(u + step, v) - height(u - step, v)) * scale,
                       0.5f + (height(u, v + step) - height(u, v - step)) * scale, 2.4f * lace},
                      clouds(u, v, 16, 35));
    });
}

} // namespace tw::render
