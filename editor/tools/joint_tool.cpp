#include "editor/tools/joint_tool.h"

#include "core/geometry/ray.h"
#include "editor/document/text.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/picking.h"

namespace tw {
namespace {

struct BodyHit {
    std::string name;
    Pose pose; // As it is seen.
    Vec3 point, normal;
};

std::optional<BodyHit> findBody(const Scenery& scenery, const Ray& ray,
                                const std::string& except = {})
{
    std::optional<BodyHit> hit;
    float nearest = HUGE_VALF;
    for (const Prop& prop : scenery.props) {
        const std::optional<float> distance
            = prop.body != 0 && prop.name != except ? intersect(ray, prop.region) : std::nullopt;
        if (!distance || *distance >= nearest)
            continue;
        nearest = *distance;
        hit = {prop.name, prop.region.pose, ray.at(nearest), prop.region.normal(ray.at(nearest))};
        if (scenery.isFlat()) {
            hit->point.z = prop.region.pose.position.z;
            hit->normal = {0, 0, 1};
        }
    }
    return hit;
}

class JointGesture final : public EditGesture {
public:
    JointGesture(ToolContext& context, Joint::Kind kind, BodyHit hit, QPointF press,
                 std::function<void()> placed)
        : EditGesture(
            context,
            QCoreApplication::translate("PlaceGesture", "Add %1").arg(JointTool::nameOf(kind)))
        , m_kind(kind)
        , m_hit(std::move(hit))
        , m_press(press)
        , m_pointer(press)
        , m_placed(std::move(placed))
    {
        // One that is only clicked turns about the surface's normal, or slides or hangs upright.
        const float height = 0.25f * std::min(context.domain().bounds().size().y, 8.0f);
        show(m_hit.point + (kind == Joint::Kind::Hinge ? m_hit.normal : Vec3{0, height, 0}),
             std::nullopt);
    }

    void update(const Pointer& pointer) override
    {
        m_pointer = pointer.position;
        if (QLineF(m_press, m_pointer).length() < 3 * dragThreshold)
            return;
        const Scenery& scenery = m_context.player.scenery();
        const bool isRope = m_kind == Joint::Kind::Rope;
        if (scenery.isFlat() && m_kind == Joint::Kind::Hinge) // It can turn only one way.
            return;
        if (const std::optional<BodyHit> other
            = isRope ? findBody(scenery, pointer.ray, m_hit.name) : std::nullopt)
            return show(other->point, other);
        if (const std::optional<GroundHit> ground = findGround(scenery, pointer.ray);
            isRope && ground && m_context.domain().bounds().grown(1e-3f).contains(ground->point))
            return show(ground->point, std::nullopt);
        if (const std::optional<float> distance
            = intersectPlane(pointer.ray, m_hit.point, m_context.projection.sightAt(m_hit.point)))
            show(pointer.ray.at(*distance), std::nullopt);
    }

    bool release(const Pointer& /*pointer*/) override
    {
        if (m_edit.commit())
            QMetaObject::invokeMethod(&m_context.document, m_placed, Qt::QueuedConnection);
        return true;
    }

    void paint(QPainter& painter) const override
    {
        drawLines(painter, {{m_press, m_pointer}}, activeColor, 1.6);
    }

private:
    // A joint is tied as its bodies stand when it starts, and they may have drifted since.
    Pose toStart(const BodyHit& hit) const
    {
        const Drifts& drifts = *m_context.document.instant().drifts;
        return m_edit.stamp() > 0 || !drifts.contains(hit.name) ? Pose{}
                                                                : drifts.at(hit.name).inverse();
    }

    void show(Vec3 target, const std::optional<BodyHit>& other)
    {
        Entity joint{m_context.document.catalogue().objectType("joint"),
                     JointTool::nameOf(m_kind).toStdString(),
                     {{"body", m_hit.name}}};
        joint.values["kind"] = joint.kind->find("kind")->choices[size_t(m_kind)];
        if (m_kind == Joint::Kind::Rope) {
            joint.values["position"]
                = toTriple(m_context.rounded(other ? toStart(*other).toParent(target) : target));
            joint.values["attachment"]
                = toTriple(m_context.rounded(m_hit.pose.toLocal(m_hit.point)));
            joint.values["to"] = other ? other->name : std::string();
        } else {
            Vec3 axis = normalized(toStart(m_hit).rotation * (target - m_hit.point));
            // Within about ten degrees of an axis of the tank, it is taken to be that.
            axis = roundEachTo(axis, largest(abs(axis)) > 0.985f ? 1 : 0.01f);
            joint.values["position"]
                = toTriple(m_context.rounded(toStart(m_hit).toParent(m_hit.point)));
            joint.values["axis"] = toTriple(axis + Vec3{});
        }
        m_edit.replace(m_edit.original());
        m_edit.select({m_edit.add(std::move(joint))});
        m_edit.preview();
    }

    Joint::Kind m_kind;
    BodyHit m_hit;
    QPointF m_press, m_pointer;
    std::function<void()> m_placed;
};

} // namespace

QString JointTool::nameOf(Joint::Kind kind)
{
    return kind == Joint::Kind::Hinge    ? tr("Hinge")
           : kind == Joint::Kind::Slider ? tr("Slider")
                                         : tr("Rope");
}

QString JointTool::hint() const
{
    const std::vector<Prop>& props = m_context.player.scenery().props;
    if (std::none_of(props.begin(), props.end(), [](const Prop& prop) { return prop.body != 0; }))
        return tr("A joint holds a body. Add one first.");
    return m_kind == Joint::Kind::Rope
               ? tr("Drag from a body to where the rope is tied: the floor, a solid or another "
                    "body.")
               : tr("Press on a body where the joint is to be, and drag to aim its axis.");
}

std::unique_ptr<Gesture> JointTool::press(const Pointer& pointer)
{
    const std::optional<BodyHit> hit = findBody(m_context.player.scenery(), pointer.ray);
    return hit && m_context.document.scene().find(hit->name)
               ? std::make_unique<JointGesture>(m_context, m_kind, *hit, pointer.position, m_placed)
               : nullptr;
}

std::string JointTool::hover(const std::optional<Pointer>& pointer)
{
    const std::optional<BodyHit> hit
        = pointer ? findBody(m_context.player.scenery(), pointer->ray) : std::nullopt;
    return hit ? hit->name : std::string();
}

bool JointTool::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    const Selection selection = m_context.document.selection();
    for (const Prop& prop : m_context.player.scenery().props)
        if (prop.body != 0 && std::count(selection.begin(), selection.end(), prop.name) > 0)
            return JointGesture(m_context, m_kind,
                                {prop.name, prop.region.pose, prop.region.pose.position, {0, 0, 1}},
                                {}, m_placed)
                .release({});
    return true;
}

} // namespace tw
