#include "editor/tools/picking.h"

#include <QRectF>

#include "editor/tools/movable.h"

namespace tw {
namespace {

bool isPickable(const ToolContext& context, const Prop& prop)
{
    const Hierarchy& hierarchy = context.document.hierarchy();
    const size_t object = hierarchy.indexOf(prop.name);
    return object != Hierarchy::none && !prop.region.shape.bounds().empty()
           && !hierarchy.inherits(object, "locked");
}

// Where a ray first comes down to a height that is given for each place within `bounds`.
std::optional<float> meetHeights(const Ray& ray, Bounds bounds, FunctionRef<float(Vec3)> heightAt)
{
    bounds.high.y += bounds.size().y;
    const std::optional<Span> span = intersect(ray, bounds.grown(1e-3f));
    const auto under = [&](float along) { return ray.at(along).y <= heightAt(ray.at(along)); };
    constexpr int steps = 300;
    for (int step = 1; span && step <= steps; ++step) {
        float above = mix(span->enter, span->leave, float(step - 1) / steps),
              below = mix(span->enter, span->leave, float(step) / steps);
        if (!under(below))
            continue;
        for (int halving = 0; halving < 14; ++halving) {
            const float middle = (above + below) / 2;
            (under(middle) ? below : above) = middle;
        }
        return below;
    }
    return std::nullopt;
}

// How far `prop` can fall before some vertical line through it meets the ground.
std::optional<float> fallOf(const Prop& prop, const Scenery& others)
{
    constexpr int lines = 16;
    const Bounds bounds = prop.region.bounds();
    std::optional<float> least;
    forEachIn({}, {lines + 1, 1, lines + 1}, [&](Int3 at) {
        const Vec3 foot = bounds.low
                          + bounds.size()
                                * Vec3{mix(0.002f, 0.998f, float(at.x) / lines), -0.01f,
                                       mix(0.002f, 0.998f, float(at.z) / lines)};
        const std::optional<float> underside = intersect(Ray{foot, {0, 1, 0}}, prop.region);
        const float from = std::max(bounds.high.y, others.bounds().low.y) + 1e-3f;
        const std::optional<GroundHit> ground
            = underside ? findGround(others, {{foot.x, from, foot.z}, {0, -1, 0}}) : std::nullopt;
        if (ground)
            least = std::min(least.value_or(1e9f), foot.y + *underside - ground->point.y);
    });
    return least;
}

} // namespace

std::string pick(const ToolContext& context, const Pointer& pointer)
{
    const Prop* best = nullptr;
    std::pair<bool, float> least{true, std::numeric_limits<float>::max()};
    for (const Prop& prop : context.player.scenery().props) {
        const std::optional<float> distance = intersect(pointer.ray, prop.region);
        if (distance && std::pair(prop.role == Role::Water, *distance) < least
            && isPickable(context, prop)) {
            least = {prop.role == Role::Water, *distance};
            best = &prop;
        }
    }
    if (best && best->role != Role::Water)
        return best->name;
    for (const EntityPtr& domain : context.document.scene().domains)
        for (const QLineF& edge : boxEdges(context.projection, gridOf(*domain).bounds()))
            if (distanceToLine(pointer.position, edge) < 4)
                return domain->name;
    return best ? best->name : std::string();
}

Selection pickWithin(const ToolContext& context, const QRectF& rectangle)
{
    Selection names;
    for (const Prop& prop : context.player.scenery().props) {
        const std::optional<QPointF> middle
            = context.projection.toScreen(prop.region.bounds().middle());
        if (middle && rectangle.contains(*middle) && isPickable(context, prop))
            names.push_back(prop.name);
    }
    return names;
}

std::optional<GroundHit> findGround(const Scenery& scenery, const Ray& ray)
{
    if (scenery.isFlat() && std::abs(ray.direction.z) > 0.5f) {
        const auto nearer = [&](const GridBox& a, const GridBox& b) {
            const auto miss = [&](const GridBox& box) {
                return box.reach().distanceTo({ray.origin.x, ray.origin.y, box.reach().low.z});
            };
            return miss(a) < miss(b);
        };
        const Vec3 normal{0, 0, 1},
            middle = std::min_element(scenery.domains.begin(), scenery.domains.end(), nearer)
                         ->bounds()
                         .middle();
        const std::optional<float> distance = intersectPlane(ray, middle, normal);
        if (!distance)
            return std::nullopt;
        return GroundHit{{ray.at(*distance).x, ray.at(*distance).y, middle.z}, normal};
    }
    const Bounds tank = scenery.bounds();
    GroundHit hit{{}, {0, 1, 0}};
    std::optional<float> nearest = intersectPlane(ray, tank.low, hit.normal);
    if (std::abs(ray.direction.y) < 0.02f) {
        hit.normal = Vec3::unit(std::abs(ray.direction.x) > std::abs(ray.direction.z) ? 0 : 2);
        nearest = intersectPlane(ray, tank.middle(), hit.normal);
    }
    if (scenery.isOutdoors())
        if (const std::optional<float> distance
            = meetHeights(ray, tank, [&](Vec3 point) { return scenery.groundUnder(point); })) {
            nearest = distance;
            hit = {{}, {0, 1, 0}, true};
        }
    for (const Prop& prop : scenery.props) {
        const std::optional<float> distance
            = prop.role == Role::Solid ? intersect(ray, prop.region) : std::nullopt;
        if (distance && (!nearest || *distance < *nearest)) {
            nearest = distance;
            hit = {{}, prop.region.normal(ray.at(*distance)), true};
        }
    }
    if (!nearest || tank.empty())
        return std::nullopt;
    hit.point = ray.at(*nearest);
    return hit;
}

std::optional<GroundHit> findSurface(const Player& player, const Ray& ray)
{
    std::optional<GroundHit> hit = findGround(player.scenery(), ray);
    for (const DomainFrame& domain : player.frame().domains) {
        const SurfaceLayer surface(domain);
        if (!surface)
            continue;
        const std::optional<float> distance = meetHeights(
            ray, surface.box.bounds(), [&](Vec3 point) { return surface.under(point).level; });
        if (distance && (!hit || *distance < length(hit->point - ray.origin)))
            hit = {ray.at(*distance), {0, 1, 0}, true};
    }
    return hit;
}

void dropToSurface(ToolContext& context)
{
    Document& document = context.document;
    Edit edit(
        document,
        QCoreApplication::translate("Edit", "Drop %1").arg(nameOfSelection(document.selection())));
    Scenery others = context.player.scenery();
    std::vector<std::pair<Movable, std::vector<const Prop*>>> falling;
    std::set<std::string> names;
    for (const Movable& movable : selectedMovables(document, context.player))
        if (!movable.isDomain)
            for (const Prop* prop :
                 falling
                     .emplace_back(movable,
                                   propsOf(document.hierarchy(),
                                           document.hierarchy().indexOf(movable.entity->name),
                                           context.player.scenery()))
                     .second)
                names.insert(prop->name);
    std::erase_if(others.props, [&](const Prop& prop) { return names.contains(prop.name); });
    for (const auto& [movable, props] : falling) {
        std::optional<float> least;
        for (const Prop* prop : props)
            if (const std::optional<float> fall
                = prop->region.shape.bounds().empty() ? std::nullopt : fallOf(*prop, others))
                least = std::min(least.value_or(*fall), *fall);
        if (const Vec3 place = movable.pose.position; least)
            movable.moveTo(edit, {place.x, roundTo(place.y - *least, 1e-4f), place.z});
    }
    edit.commit();
}

} // namespace tw
