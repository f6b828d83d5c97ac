#include "core/scene/edits.h"
#include "editor/document/text.h"
#include "editor/tools/open_water_tools.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/picking.h"

namespace tw {
namespace {

// The one under a point, or else the first.
EntityPtr pondAt(const Scene& scene, Vec3 point)
{
    EntityPtr found;
    for (const EntityPtr& domain : scene.domains)
        if (solverOf(*domain).has(Capability::Bed)
            && (!found || gridOf(*domain).bounds().contains(point)))
            found = domain;
    return found;
}

// The domain is made only on release, since each change of it would pour the water again.
class BoxGesture final : public EditGesture {
public:
    BoxGesture(ToolContext& context, EntityPtr pond, Vec3 corner, std::function<void()> placed)
        : EditGesture(
            context,
            QCoreApplication::translate("PlaceGesture", "Add %1").arg(BoxTool::tr("3D box")))
        , m_pond(std::move(pond))
        , m_track{corner, {0, 1, 0}, true}
        , m_placed(std::move(placed))
    {
        fit(Bounds{corner, corner}.grown(largest(gridOf(*m_pond).bounds().size()) / 10));
    }

    void update(const Pointer& pointer) override
    {
        m_pointer = pointer.position;
        const std::optional<Vec3> point = m_track.under(pointer.ray);
        if (point && length(*point - m_track.anchor) > 2 * gridOf(*m_pond).cell)
            fit(Bounds{*point, *point}.joined(m_track.anchor));
    }

    bool release(const Pointer& /*pointer*/) override
    {
        const std::vector<const SolverType*>& solvers = m_context.document.catalogue().solvers;
        Scene scene = m_edit.scene();
        const std::string name = freeName(scene, BoxTool::tr("3D box").toStdString());
        scene.domains.push_back(std::make_shared<Entity>(
            Entity{*std::find_if(solvers.begin(), solvers.end(),
                                 [](const SolverType* solver) { return solver->is(Trait::Nests); }),
                   name,
                   {{"origin", toTriple(m_context.rounded(m_box.low))},
                    {"size", toTriple(m_context.rounded(m_box.size()))},
                    {"cell", m_cell},
                    {"within", m_pond->name}}}));
        m_edit.replace(scene);
        m_edit.select({name});
        if (m_edit.commit())
            QMetaObject::invokeMethod(&m_context.document, m_placed, Qt::QueuedConnection);
        return true;
    }

    void paint(QPainter& painter) const override
    {
        drawLines(painter, boxEdges(m_context.projection, m_box), activeColor);
        drawLabel(painter, m_pointer + QPointF(16, 12), sizeText(m_box.size()));
    }

private:
    // From the bed to well over the water, with cells that let it run live.
    void fit(const Bounds& area)
    {
        constexpr float wetCells = 14000;
        const GridBox pond = gridOf(*m_pond);
        m_box = {clamp(area.low, pond.origin, pond.bounds().high),
                 clamp(area.high, pond.origin, pond.bounds().high)};
        m_box.high = max(m_box.high, m_box.low + Vec3::all(4 * pond.cell));
        const float level = m_track.anchor.y;
        float lowest = level, water = 0;
        forEachIn({}, {9, 1, 9}, [&](Int3 at) {
            const float ground = m_context.player.scenery().groundUnder(
                m_box.low + m_box.size() * at.toVec3() / 8);
            lowest = std::min(lowest, ground);
            water += std::max(level - ground, pond.cell) / 81;
        });
        const Vec3 size = m_box.size();
        m_cell = QByteArray::number(std::min(std::cbrt(size.x * size.z * water / wetCells),
                                             std::min(size.x, size.z) / 16),
                                    'g', 2)
                     .toDouble();
        m_box.low.y = lowest;
        m_box.high.y = level + 14 * float(m_cell);
    }

    EntityPtr m_pond;
    DragTrack m_track;
    std::function<void()> m_placed;
    Bounds m_box;
    double m_cell = 0;
    QPointF m_pointer;
};

} // namespace

QString BoxTool::hint() const
{
    return pondAt(m_context.document.scene(), {})
               ? tr("Drag over the water of a pond, where it is to splash and break in 3D.")
               : tr("A 3D box lies within a pond. Choose that solver for the domain first.");
}

std::unique_ptr<Gesture> BoxTool::press(const Pointer& pointer)
{
    const std::optional<GroundHit> hit = findSurface(m_context.player, pointer.ray);
    const EntityPtr pond = hit ? pondAt(m_context.document.scene(), hit->point) : nullptr;
    return pond ? std::make_unique<BoxGesture>(m_context, pond, hit->point, m_placed) : nullptr;
}

bool BoxTool::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const Bounds box = m_context.domain().bounds();
    const std::unique_ptr<Gesture> gesture
        = key == Qt::Key_Return || key == Qt::Key_Enter
              ? press({{}, {}, {{box.middle().x, box.high.y, box.middle().z}, {0, -1, 0}}})
              : nullptr;
    return gesture && gesture->release({});
}

} // namespace tw
