#include "editor/tools/scatter_tool.h"

#include "core/base/random.h"
#include "editor/document/object_commands.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/place_tool.h"

namespace tw {
namespace {

class ScatterGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(ScatterGesture)

public:
    ScatterGesture(ToolContext& context, const ObjectType& type, float radius)
        : EditGesture(context, tr("Scatter rocks"))
        , m_type(type)
        , m_radius(radius)
        , m_ground(context.player.scenery())
        , m_random(uint64_t(freshSeed(m_edit.original())))
    {
    }

    void update(const Pointer& pointer) override
    {
        m_at = findGround(m_ground, pointer.ray);
        if (!m_at)
            return;
        // By distance, so that a quick stroke lays as many as a slow one.
        if (!m_last)
            dab(*(m_last = m_at->point));
        for (int dabs = 0; dabs < 50 && length(m_at->point - *m_last) > m_radius / 2; ++dabs)
            dab(*m_last += normalized(m_at->point - *m_last) * (m_radius / 2));
        if (!m_group.empty())
            m_edit.select({m_group});
        m_edit.preview();
    }

    void paint(QPainter& painter) const override
    {
        if (m_at)
            drawPolyline(painter,
                         circleOnScreen(m_context.projection, m_at->point, m_at->normal, m_radius),
                         guideColor);
    }

private:
    struct Laid {
        Vec3 foot;
        float width;
    };

    void dab(Vec3 centre)
    {
        const Bounds tank = m_ground.bounds();
        for (int attempt = 0; attempt < (m_laid.empty() ? 8 : 2); ++attempt) {
            const Vec3 offset = m_random.inCube(m_radius * 0.7f);
            const float share = m_random.between(0, 1),
                        width = m_radius * mix(0.35f, 1.2f, share * share);
            const std::optional<GroundHit> hit = findGround(
                m_ground, m_ground.isFlat()
                              ? Ray{centre + Vec3{offset.x, offset.y, m_radius}, {0, 0, -1}}
                              : Ray{centre + Vec3{offset.x, m_radius, offset.z}, {0, -1, 0}});
            const auto crowds = [&](const Laid& other) {
                return length(other.foot - hit->point) < 0.5f * (other.width + width);
            };
            if (hit && tank.grown(1e-4f).contains(hit->point)
                && std::none_of(m_laid.begin(), m_laid.end(), crowds))
                return lay({hit->point, width});
        }
    }

    // Sunk a little, as stones lie.
    void lay(const Laid& rock)
    {
        const Vec3 size = m_context.rounded(
            Vec3{1, m_random.between(0.55f, 1.1f), m_random.between(0.7f, 1)} * rock.width);
        const Vec3 middle = m_context.rounded(rock.foot + Vec3{0, 0.38f * size.y, 0});
        Entity object
            = newObject(m_type, {middle - size * 0.5f, middle + size * 0.5f}, m_edit.scene());
        object.values["rotation"] = Triple{0, std::round(m_random.between(0, 360)), 0};
        if (m_group.empty())
            m_group = m_edit.add({m_context.document.catalogue().objectType("group"),
                                  tr("Rocks").toStdString(),
                                  {{"position", toTriple(m_context.rounded(rock.foot))}}});
        object.values["parent"] = m_group;
        object.values["position"]
            = toTriple(middle - toVec3(m_edit.scene().find(m_group)->get<Triple>("position")));
        m_edit.add(std::move(object));
        m_laid.push_back(rock);
    }

    const ObjectType& m_type;
    float m_radius;
    Scenery m_ground; // As at the press, so that rocks do not pile on one another.
    Random m_random;
    std::optional<GroundHit> m_at;
    std::optional<Vec3> m_last;
    std::vector<Laid> m_laid;
    std::string m_group;
};

} // namespace

float ScatterTool::radius() const
{
    return float(3 * m_brush.settings().radius) * m_context.brushUnit();
}

std::unique_ptr<Gesture> ScatterTool::press(const Pointer& pointer)
{
    auto gesture = std::make_unique<ScatterGesture>(m_context, m_type, radius());
    gesture->update(pointer);
    return gesture;
}

std::string ScatterTool::hover(const std::optional<Pointer>& pointer)
{
    m_hovered = pointer ? findGround(m_context.player.scenery(), pointer->ray) : std::nullopt;
    return {};
}

void ScatterTool::paint(QPainter& painter, bool dragging) const
{
    if (m_hovered && !dragging)
        drawPolyline(
            painter,
            circleOnScreen(m_context.projection, m_hovered->point, m_hovered->normal, radius()),
            guideColor);
}

} // namespace tw
