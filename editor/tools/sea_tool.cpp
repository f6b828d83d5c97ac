#include "core/base/exact_math.h"
#include "editor/document/text.h"
#include "editor/tools/open_water_tools.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/picking.h"

namespace tw {
namespace {

class SeaGesture final : public EditGesture {
public:
    SeaGesture(ToolContext& context, Vec3 point, QPointF press, std::function<void()> placed)
        : EditGesture(context,
                      QCoreApplication::translate("PlaceGesture", "Add %1").arg(translated("Sea")))
        , m_track{point, {0, 1, 0}, true}
        , m_arrow(press, press)
        , m_placed(std::move(placed))
    {
        if (context.player.scenery().isFlat())
            m_track.direction = {0, 0, 1};
        show(0);
    }

    void update(const Pointer& pointer) override
    {
        m_arrow.setP2(pointer.position);
        const std::optional<Vec3> point = m_track.under(pointer.ray);
        if (point && m_arrow.length() > 3 * dragThreshold)
            show(roundTo(
                float(atan2Degrees(m_track.anchor.z - point->z, point->x - m_track.anchor.x)),
                m_context.snaps(pointer) ? 15 : 1));
    }

    bool release(const Pointer& /*pointer*/) override
    {
        if (m_edit.commit())
            QMetaObject::invokeMethod(&m_context.document, m_placed, Qt::QueuedConnection);
        return true;
    }

    void paint(QPainter& painter) const override
    {
        if (m_arrow.length() <= 3 * dragThreshold)
            return;
        drawLines(painter, {m_arrow}, activeColor, 2);
        drawArrowhead(painter, m_arrow, activeColor);
    }

private:
    // Its waves are about a third of the domain long, and well short of breaking.
    void show(float heading)
    {
        m_edit.replace(m_edit.original());
        const Scenery& scenery = m_context.player.scenery();
        size_t place = std::min(m_context.pointedAt, scenery.domains.size() - 1);
        place = scenery.domains[place].within >= 0 ? size_t(scenery.domains[place].within) : place;
        const Domain& domain = scenery.domains[place];
        const Bounds box = domain.bounds();
        float lowest = box.high.y;
        forEachIn({}, {9, 1, 9}, [&](Int3 at) {
            lowest = std::min(lowest, scenery.groundUnder(box.low + box.size() * at.toVec3() / 8));
        });
        Vec3 position = m_track.anchor;
        if (position.y < lowest + 2 * domain.cell)
            position.y = mix(lowest, box.high.y, 0.3f);
        const float depth = position.y - lowest,
                    number = float(2 * pi) * 3 / std::max(box.size().x, box.size().z);
        const auto rounded
            = [](double value) { return tidy(QByteArray::number(value, 'g', 2).toDouble()); };
        const std::string name = m_edit.original()
                                     .domains[std::min(place, m_edit.original().domains.size() - 1)]
                                     ->name;
        for (const char* side : {"left", "right", "back", "front"})
            if (domain.has(Capability::Depth) || side == std::string("left")
                || side == std::string("right"))
                m_edit.set(name, side, std::string("sea"));
        m_edit.select({m_edit.add(
            {m_context.document.catalogue().objectType("sea"),
             translated("Sea").toStdString(),
             {{"position", toTriple(m_context.rounded(position))},
              {"height", rounded(std::min(0.25f * depth, 0.25f / number))},
              {"period",
               rounded(2 * pi / std::sqrt(standardGravity * number * std::tanh(number * depth)))},
              {"heading", double(heading)},
              {"irregularity", 0.6}}})});
        m_edit.preview();
    }

    DragTrack m_track;
    QLineF m_arrow;
    std::function<void()> m_placed;
};

} // namespace

QString SeaTool::hint() const
{
    return tr("Press on a slope or a rock where the sea's level is to be, or anywhere else for the "
              "usual depth. Drag the way that its waves travel.");
}

std::unique_ptr<Gesture> SeaTool::press(const Pointer& pointer)
{
    const std::optional<GroundHit> hit = findGround(m_context.player.scenery(), pointer.ray);
    return hit ? std::make_unique<SeaGesture>(m_context, hit->point, pointer.position, m_placed)
               : nullptr;
}

bool SeaTool::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const Bounds box = m_context.domain().bounds();
    return (key == Qt::Key_Return || key == Qt::Key_Enter)
           && SeaGesture(m_context, {box.middle().x, box.low.y, box.middle().z}, {}, m_placed)
                  .release({});
}

} // namespace tw
