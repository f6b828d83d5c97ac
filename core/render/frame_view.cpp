#include "core/render/frame_view.h"
#include "core/surface/open_water.h"

namespace tw::render {
namespace {

struct Lens {
    float blur, saturation, vignette;
};

Lens lensOf(const Look& look)
{
    constexpr Lens presets[] = {{1, 1.12f, 0.5f}, {0.45f, 1.05f, 0.25f}, {0, 1, 0}};
    return presets[size_t(look.lens)];
}

// How far along `axis` a point is from `origin`.
Vec4 along(Vec3 axis, Vec3 origin)
{
    return {axis, -dot(axis, origin)};
}

Bounds withProps(Bounds bounds, const Scenery& scenery, bool solidsOnly)
{
    for (const Prop& prop : scenery.props)
        if (prop.mesh
            && (!solidsOnly || (prop.role == Role::Solid && !prop.finish.isTransparent())))
            bounds = bounds.joined(prop.region.bounds());
    return bounds;
}

Matrix4 sunView(const Bounds& lit, Vec3 sun)
{
    const Vec3 middle = lit.middle(),
               side
               = normalized(cross(std::abs(sun.y) < 0.99f ? Vec3{0, 1, 0} : Vec3{1, 0, 0}, sun));
    const float scale = 1.95f / length(lit.size());
    return {along(side * scale, middle), along(cross(sun, side) * scale, middle),
            along(sun * -scale, middle), Vec4{{}, 1}};
}

} // namespace

Matrix4 matrixOf(const Pose& pose, Vec3 scale)
{
    Matrix4 rows{Vec4{}, Vec4{}, Vec4{}, Vec4{{}, 1}};
    for (int axis = 0; axis < 3; ++axis)
        rows[axis] = {pose.rotation.row(axis) * scale, pose.position[axis]};
    return rows;
}

FrameView::FrameView(const Scenery& shownScenery, const Frame& shownFrame, const View& shownView,
                     const Daylight& light, bool mayBeHighRange)
    : scenery(shownScenery)
    , frame(shownFrame)
    , view(shownView)
    , bounds(scenery.domains.empty() ? Bounds{{}, {1, 1, 1}} : scenery.bounds())
    , size(largest(bounds.size()))
    , daylight(light)
{
    const float scale = std::clamp(view.renderScale, 0.05f, 2.0f);
    width = std::max(1, int(float(view.width) * scale + 0.5f));
    height = std::max(1, int(float(view.height) * scale + 0.5f));

    const Camera& camera = view.camera;
    const Mat3& turn = frame.tank.rotation;
    const Pose placed = view.host ? view.host->eye : camera.pose();
    eye = {frame.tank.toLocal(placed.position),
           Mat3{turn.row(0), turn.row(1), turn.row(2)} * placed.rotation};
    spread = view.host ? view.host->spread / (camera.orthographic ? camera.distance : 1)
                       : camera.spread(float(view.width) / float(view.height));
    up = turn.row(1);
    const Look& look = scenery.look;
    sun = turn.transposeTimes(daylight.toSun);
    // Beyond this, stray solids would only coarsen the shadows of the rest.
    const Bounds solids = withProps(bounds, scenery, true), limit = bounds.grown(size);
    shadow = sunView({max(solids.low, limit.low), min(solids.high, limit.high)}, sun);

    const Bounds all = withProps(bounds, scenery, false);
    const Vec4 depth = along(-eye.rotation.z, eye.position);
    const float middle = depth.at(all.middle()),
                reach
                = 0.5f * length(all.size()) + (scenery.coast() ? 1.5f * horizonReach : 0.3f) * size;
    const float front
        = camera.orthographic
              ? middle - reach
              : std::max(middle - reach, view.host ? std::max(view.host->nearPlane, 1e-5f * size)
                                                   : 0.01f * std::min(camera.distance, size));
    nearPlane = front;
    const float back = std::max(middle + reach, front + size), span = back - front;
    depthTerms = camera.orthographic
                     ? Vec4{{2 / span, -(back + front) / span, 0}, 1}
                     : Vec4{{(back + front) / span, -2 * back * front / span, 1}, 0};
    const Vec3 half = spread * (camera.orthographic ? camera.distance : 1);
    clip = {along(eye.rotation.x / half.x, eye.position),
            along(eye.rotation.y / half.y, eye.position),
            depth * depthTerms.xyz.x + Vec4{{}, depthTerms.xyz.y},
            depth * depthTerms.xyz.z + Vec4{{}, depthTerms.w}};

    clip[0] = clip[0] + clip[3] * (2 * view.shift.x / float(view.width));
    clip[1] = clip[1] + clip[3] * (2 * view.shift.y / float(view.height));

    for (int axis = 0; axis < 2 && view.host; ++axis)
        clip[axis] = clip[axis] + clip[3] * -view.host->middle[axis];

    // A legend's colours hold only if the lens leaves them alone.
    const bool plain = view.diagnostic != Diagnostic::None || scenery.isFlat() || view.host;
    const Lens lens = lensOf(look);
    blur = view.transparent || scenery.isFlat() ? 0 : lens.blur * look.blur;
    saturation = plain ? 1 : lens.saturation * look.saturation;
    vignette = plain || view.transparent ? 0 : lens.vignette * look.vignette;
    // Paint has no highlights to keep, and is drawn faster in 8 bits.
    isHighRange = mayBeHighRange && !plain
                  && (look.style == Look::Style::Clear || scenery.sky || view.linear);
    surroundings = scenery.sky                                  ? "SKY PANORAMA"
                   : scenery.setting() == Look::Setting::Sky    ? "SKY"
                   : scenery.setting() == Look::Setting::Studio ? "STUDIO"
                                                                : "";
}

const DomainFrame& FrameView::water(size_t index) const
{
    static const DomainFrame none;
    return index < frame.domains.size() ? frame.domains[index] : none;
}

Matrix4 FrameView::fromAbove(const Bounds& box) const
{
    const Vec3 east = frame.tank.rotation.row(0), north = cross(up, east);
    const auto spanning = [&](Vec3 axis, float more) {
        return along(axis * (2 / (more * dot(abs(axis), box.size()))), box.middle());
    };
    const float wider = std::max(dot(abs(east), box.size()), dot(abs(north), box.size()));
    return {along(east * (2 / wider), box.middle()), along(north * (2 / wider), box.middle()),
            spanning(-up, 2), Vec4{{}, 1}};
}

Bounds FrameView::plinth(const Bounds& domain) const
{
    if (!scenery.look.tankFloor && !scenery.isOutdoors())
        return {domain.low - Vec3{0, 0.001f * size, 0},
                {domain.high.x, domain.low.y, domain.high.z}};
    const Bounds wider = domain.grown(0.022f * size);
    return {wider.low - Vec3{0, 0.014f * size, 0},
            {wider.high.x, domain.low.y - 0.001f * size, wider.high.z}};
}

} // namespace tw::render
