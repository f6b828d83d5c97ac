#include "editor/tools/stir_tool.h"

#include "core/scene/edits.h"
#include "editor/document/text.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/picking.h"

namespace tw {
namespace {

// On the water of a pond or a flat scene, and otherwise on the plane that faces the eye through
// the middle of the tank.
Vec3 handAt(const Player& player, const Ray& ray)
{
    const Scenery& scenery = player.scenery();
    const Bounds tank = scenery.bounds();
    const std::optional<GroundHit> hit
        = scenery.isFlat() || scenery.isOutdoors() ? findSurface(player, ray) : std::nullopt;
    return clamp(hit ? hit->point : ray.at(dot(tank.middle() - ray.origin, ray.direction)),
                 tank.low, tank.high);
}

Color stirColor(size_t stroke)
{
    constexpr Color colors[] = {{0x2a7fff}, {0xff3fb0}, {0x20ffb0}, {0xffa020}, {0x9a50ff}};
    return colors[stroke % std::size(colors)];
}

// Goes straight into the running water, and leaves the document alone.
class LiveStir final : public Gesture {
public:
    LiveStir(Player& player, float radius, Vec3 dye)
        : m_player(player)
        , m_hand{{}, {}, radius, dye}
    {
    }
    ~LiveStir() override { m_player.stir({}); }

    void update(const Pointer& pointer) override
    {
        m_hand.from = m_hand.to = handAt(m_player, pointer.ray);
        m_player.stir(m_hand);
    }
    bool release(const Pointer& /*pointer*/) override { return true; }

private:
    Player& m_player;
    Stir m_hand;
};

// Becomes an object with a key for each move, a little ahead of the playhead so that the frames
// that have been shown stay true.
class RecordedStir final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(RecordedStir)

public:
    RecordedStir(ToolContext& context, const Pointer& pointer, float radius, Color color)
        : EditGesture(context, tr("Record a stir"))
        , m_last{now(), place(pointer), Ease::Linear}
    {
        const ObjectType* type = context.document.catalogue().objectType("stir");
        m_name = m_edit.add(withoutUnusedKeys(
            {type,
             translated(type->label).toStdString(),
             {{"position", m_last.value}, {"radius", tidy(radius)}, {"color", color}}},
            m_edit.scene()));
        Scene scene = withValue(m_edit.scene(), m_name, "start", m_last.time);
        scene.tracks.push_back({m_name, "position", {m_last}});
        m_edit.replace(std::move(scene));
        m_edit.preview();
        context.player.setPlaying(true);
    }

    void update(const Pointer& pointer) override
    {
        const Key next{now(), place(pointer), Ease::Linear};
        if (next.value == m_last.value || next.time < m_last.time + keySpacing)
            return;
        Scene scene = m_edit.scene();
        std::vector<Key>& keys = scene.tracks.back().keys;
        if (next.time > m_last.time + 2 * lead) // The hand has been resting.
            keys.push_back({tidy(next.time - lead), m_last.value, Ease::Linear});
        keys.push_back(m_last = next);
        m_edit.replace(std::move(scene));
        m_edit.preview();
    }

    bool release(const Pointer& pointer) override
    {
        // A hand that lets go in mid-swing must not stop first, or nothing could be thrown.
        const double stop = now() < m_last.time + lead ? m_last.time : now();
        m_edit.replace(withValue(
            m_edit.scene(), m_name, "stop",
            std::max(stop, tidy(m_edit.scene().find(m_name)->get<double>("start") + lead))));
        return EditGesture::release(pointer);
    }

private:
    static constexpr double lead = 0.1, keySpacing = 0.03; // Seconds.

    double now() const { return tidy(m_context.player.time() + lead); }
    Triple place(const Pointer& pointer) const
    {
        return toTriple(m_context.rounded(handAt(m_context.player, pointer.ray)));
    }

    Key m_last;
    std::string m_name;
};

} // namespace

std::unique_ptr<Gesture> StirTool::press(const Pointer& pointer)
{
    const Color color = stirColor(m_strokes++);
    if (m_context.document.isRecording())
        return std::make_unique<RecordedStir>(m_context, pointer, radius(), color);
    auto gesture = std::make_unique<LiveStir>(m_context.player, radius(),
                                              linear(color) * Stir::usualStrength);
    gesture->update(pointer);
    return gesture;
}

std::string StirTool::hover(const std::optional<Pointer>& pointer)
{
    m_ray = pointer ? std::optional(pointer->ray) : std::nullopt;
    return {};
}

void StirTool::paint(QPainter& painter, bool dragging) const
{
    if (m_ray && !dragging)
        drawPolyline(painter,
                     circleOnScreen(m_context.projection, handAt(m_context.player, *m_ray),
                                    m_ray->direction, radius()),
                     guideColor, 1.6);
}

} // namespace tw
