// The calls that need OpenGL. They are alone here, so that a static link can leave the renderer
// out.
#include "core/api/host_state.h"
#include "core/api/instance.h"
#include "core/base/exact_math.h"
#include "core/render/renderer.h"
#include "core/render/viewpoint.h"

using namespace tw;
using namespace tw::api;

namespace {

void checkSize(int width, int height)
{
    if (width <= 0 || height <= 0)
        throw InputError("the width and the height must be above 0");
}

void draw(tw_instance& instance, View view)
{
    if (!instance.renderer)
        instance.renderer = std::make_shared<Renderer>();
    view.isLive = true;
    static_cast<Renderer*>(instance.renderer.get())
        ->draw(instance.session().scenery(), instance.session().frame(), view);
}

Pose eyeOf(const float* view)
{
    const auto column = [&](size_t k) {
        return Vec3{view[4 * k], view[4 * k + 1], view[4 * k + 2]};
    };
    const Pose toEye{column(3), {column(0), column(1), column(2)}};
    Validator validator(1e9f);
    validator.check(toEye);
    validator.rotation(toEye.rotation);
    if (!validator.holds() || view[3] != 0 || view[7] != 0 || view[11] != 0)
        throw InputError("the view matrix must only turn and move, and be stored by columns");
    return toEye.inverse();
}

HostPicture pictureOf(const float* view, const float* projection, bool clipsDepthAtZero)
{
    const float* p = projection;
    const bool isOrthographic = p[11] == 0;
    if (!(p[0] > 0 && p[5] > 0
          && (isOrthographic ? p[15] == 1 && p[10] != 0 : p[11] == -1 && p[15] == 0 && p[14] != 0))
        || p[1] != 0 || p[2] != 0 || p[3] != 0 || p[4] != 0 || p[6] != 0 || p[7] != 0
        || !std::all_of(p, p + 16, [](float value) { return std::isfinite(value); }))
        throw InputError("the projection must be a perspective or an orthographic one that looks "
                         "along -z, stored by columns");
    const float scale = clipsDepthAtZero ? 1 : 0.5f, offset = 1 - scale;
    const std::array<float, 4> terms{-scale * p[10] - offset * p[11],
                                     scale * p[14] + offset * p[15], -p[11], p[15]};
    const auto distanceAt = [&](float stored) {
        return std::abs((terms[1] - terms[3] * stored) / (terms[2] * stored - terms[0]));
    };
    return {eyeOf(view),
            {1 / p[0], 1 / p[5], 0},
            isOrthographic ? Vec3{-p[12], -p[13], 0} : Vec3{p[8], p[9], 0},
            terms,
            std::min(distanceAt(0), distanceAt(1))};
}

// It looks at the water, since that is where detail is spent.
Camera cameraLike(const HostPicture& host, const Bounds& water, bool isOrthographic)
{
    const Vec3 ahead = -host.eye.rotation.z;
    const float distance
        = std::max(dot(water.middle() - host.eye.position, ahead), 0.05f * largest(water.size())),
        tangent = std::min(host.spread.x, host.spread.y) / (isOrthographic ? distance : 1);
    Camera camera = cameraAt({host.eye.position, host.eye.position + ahead * distance,
                              float(2 * atan2Degrees(tangent, 1)), host.eye.rotation.y});
    camera.orthographic = isOrthographic;
    return camera;
}

} // namespace

tw_status tw_draw(tw_instance* instance, int width, int height, const tw_camera* camera,
                  int transparent)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        checkSize(width, height);
        if (camera && !(camera->field_of_view > 0 && camera->field_of_view < 180))
            throw InputError("the field of view must be between 0 and 180 degrees");
        const BorrowedContext context;
        draw(*instance, {.camera = cameraFor(
                             camera ? Viewpoint{as<Vec3>(camera->position),
                                                as<Vec3>(camera->target), camera->field_of_view}
                                    : session.evaluator().viewpoint(session.frame()),
                             session.scenery(), float(width) / float(height)),
                         .width = width,
                         .height = height,
                         .transparent = transparent != 0});
    });
}

tw_status tw_draw_composed(tw_instance* instance, int width, int height, const float* view,
                           const float* projection)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        checkSize(width, height);
        const BorrowedContext context;
        const HostPicture host = pictureOf(
            required(view, "view"), required(projection, "projection"), context.clipsDepthAtZero());
        draw(*instance,
             {.camera = cameraLike(host, session.frame().tank.toParent(session.scenery().bounds()),
                                   projection[11] == 0),
              .width = width,
              .height = height,
              .transparent = true,
              .host = host});
    });
}
