// The one call that needs OpenGL. It is alone here, so that a static link can leave it out.
#include "core/api/host_state.h"
#include "core/api/instance.h"
#include "core/render/renderer.h"
#include "core/render/viewpoint.h"

using namespace tw;
using namespace tw::api;

tw_status tw_draw(tw_instance* instance, int width, int height, const tw_camera* camera,
                  int transparent)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        if (width <= 0 || height <= 0)
            throw InputError("the width and the height must be above 0");
        if (camera && !(camera->field_of_view > 0 && camera->field_of_view < 180))
            throw InputError("the field of view must be between 0 and 180 degrees");
        const BorrowedContext context;
        if (!instance->renderer)
            instance->renderer = std::make_shared<Renderer>();
        View view{cameraFor(camera ? Viewpoint{as<Vec3>(camera->position), as<Vec3>(camera->target),
                                               camera->field_of_view}
                                   : session.evaluator().viewpoint(session.frame()),
                            session.scenery(), float(width) / float(height)),
                  width, height};
        view.transparent = transparent != 0;
        view.isLive = true;
        static_cast<Renderer*>(instance->renderer.get())
            ->draw(session.scenery(), session.frame(), view);
    });
}
