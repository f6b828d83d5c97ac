#include "core/render/strokes.h"

namespace tw::render {
namespace {

Vec3 flattened(Vec3 vector, Vec3 normal)
{
    return vector - normal * dot(vector, normal);
}

class Painter {
public:
    Painter(const FrameView& shown, const WaterVolume& volume, const PointLayer& points)
        : m_shown(shown)
        , m_volume(volume)
        , m_points(points)
        , m_grain(std::max(points.spacing, 0.7f * largest(volume.step)))
        , m_foamSpeed(foamSpeed(volume.bounds))
        , m_painted(shown.scenery.look.style == Look::Style::Painted)
    {
        for (int axis = 0; axis < 3 && m_painted; ++axis) {
            for (const float sign : {-1.0f, 1.0f}) {
                const Vec3 corner = sign > 0 ? volume.bounds.high : volume.bounds.low,
                           normal = Vec3::unit(axis) * sign;
                if (dot(shown.towardEye(corner), normal) > 0)
                    m_panes.push_back({normal, -dot(normal, corner)});
            }
        }
    }

    std::vector<BrushStroke> paint()
    {
        for (const PointLayer::Point& point : m_points.points) {
            const Vec3 place = m_points.position(point);
            const WaterVolume::Corners at = m_volume.cornersAt(place);
            const float density = at.of(m_volume.density);
            if (density < (m_painted ? 0.96f : 0.5f))
                paintSurface(point, place, density, m_volume.slopeAt(at) * m_grain);
            for (const Vec4& pane : m_panes) {
                const float gap = -pane.at(place);
                const float opacity
                    = smoothStep(1.7f, 0.9f, gap / m_grain) * smoothStep(0.55f, 0.75f, density);
                if (opacity > 0)
                    add(point, {place + pane.xyz * gap, pane.xyz, pane.xyz, 0, opacity, true});
            }
        }
        std::sort(m_order.begin(), m_order.end());
        std::vector<BrushStroke> sorted;
        sorted.reserve(m_order.size());
        for (const uint64_t key : m_order)
            sorted.push_back(m_strokes[uint32_t(key)]);
        return sorted;
    }

private:
    struct Ground {
        Vec3 middle, normal, facing;
        float airborne, opacity;
        bool onGlass;
    };

    void paintSurface(const PointLayer::Point& point, Vec3 place, float density, Vec3 slope)
    {
        const float steepness = length(slope), airborne = smoothStep(0.5f, 0.15f, density);
        const Vec3 normal = normalized(m_shown.up * (0.02f + 0.2f * airborne) - slope);
        const float rise
            = std::clamp((density - WaterVolume::surfaceLevel) / (steepness + 0.02f), 0.0f, 1.5f);
        // Spray turns to the eye, and the rest turns a little so as never to be seen edge on.
        const Vec3 toEye = m_shown.towardEye(place);
        const Vec3 facing = normalized(mix(normal, toEye, 0.16f + 0.84f * airborne));
        const float opacity
            = m_painted ? smoothStep(0.96f, 0.84f, density)
                              * std::max(airborne, smoothStep(-0.45f, -0.15f, dot(normal, toEye)))
                        : airborne;
        if (opacity > 0)
            add(point,
                {place + normal * (rise * m_grain), normal, facing, airborne, opacity, false});
    }

    void add(const PointLayer::Point& point, const Ground& ground)
    {
        const uint64_t bits = scramble(point.id + 1);
        const auto byte = [bits](int index) { return uint8_t(bits >> (8 * index)); };
        const auto share = [&](int index) { return float(byte(index)) / 255; };

        // At rest a stroke lies roughly level, as a painter's would. Any flow soon overrules that.
        const Vec3 flow = m_points.velocity(point) / m_foamSpeed;
        const Vec3 level = std::abs(ground.normal.x) == 1
                               ? Vec3{0, 0.3f * share(3) - 0.15f, 1}
                               : Vec3{1, 0.3f * share(3) - 0.15f, 0.5f * share(4) - 0.25f};
        const Vec3 lie
            = flattened(flow + level * ((bits >> 63) != 0 ? 0.05f : -0.05f), ground.facing);
        const float pace = length(flow), pull = length(lie);
        const Vec3 axis = normalized(lie);

        const float size = m_grain * (0.62f + 0.7f * share(5) * share(5))
                           * (m_painted ? m_shown.scenery.look.strokeSize : 0.45f)
                           * (1 - 0.4f * ground.airborne);
        // A stroke that is about to turn round shortens to a dab first, which hides the turn.
        const float reach = (0.8f + 1.1f * smoothStep(0, 0.05f, pull) + 0.6f * std::min(pull, 1.3f))
                            * (1 - 0.25f * ground.airborne);
        const float breadth = 0.74f - 0.16f * std::min(pace, 1.0f);
        const WaterVolume::Corners at = m_volume.cornersAt(ground.middle);
        const float opacity = ground.opacity * smoothStep(0.4f, 0.7f, at.of(m_volume.allowed));
        const float depth = ground.onGlass ? at.of(m_volume.depth) : 0;

        m_order.push_back((scramble(bits) << 32) | m_strokes.size());
        m_strokes.push_back({ground.middle,
                             axis * (reach * size),
                             cross(ground.facing, axis) * (breadth * size),
                             ground.normal,
                             at.of(m_volume.sunlight),
                             toRgba({pace / 2, 4 * depth / m_shown.size, ground.airborne}, opacity),
                             {byte(6), byte(0), byte(1), toByte(ground.onGlass)}});
    }

    const FrameView& m_shown;
    const WaterVolume& m_volume;
    const PointLayer& m_points;
    float m_grain, m_foamSpeed;
    bool m_painted;
    std::vector<Vec4> m_panes; // The sides that face the eye.
    std::vector<BrushStroke> m_strokes;
    std::vector<uint64_t> m_order;
};

} // namespace

std::vector<BrushStroke> layStrokes(const FrameView& shown, const WaterVolume& volume,
                                    const PointLayer& points)
{
    return Painter(shown, volume, points).paint();
}

} // namespace tw::render
