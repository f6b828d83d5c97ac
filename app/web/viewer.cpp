#include "app/web/side.h"
#include "core/pack/pack.h"
#include "core/playback/frame_codec.h"
#include "core/render/renderer.h"
#include "core/render/viewpoint.h"
#include "core/runtime/catalogue.h"
#include "core/scene/evaluator.h"
#include "core/scene/scene_file.h"

namespace tw::web {

namespace {

class Viewer final : public Side {
public:
    explicit Viewer(std::string_view pack)
        : m_pack(readPackContents(pack, catalogue(), m_bakes))
        , m_evaluator(m_pack.scene, m_bakes)
        , m_scenery(m_evaluator.scenery(0))
    {
    }

    Json ask(const std::string& call, const Json& arguments, std::string& bytes) override
    {
        const auto number = [&](const char* key) { return arguments.at(key).get<float>(); };
        if (call == "show") {
            show(decodeFrame(std::exchange(bytes, {})), arguments);
        } else if (call == "draw") {
            m_aspect = number("width") / number("height");
            m_renderer.draw(m_scenery, m_frame,
                            {.camera = camera(),
                             .width = int(number("width")),
                             .height = int(number("height")),
                             .isLive = true});
            return toTriple(camera().pose().rotation.x);
        } else if (call == "look") {
            look(number("x"), number("y"), number("zoom"));
        } else if (call == "home") {
            m_camera.reset();
        } else if (call == "hand") {
            return hand(number("x"), number("y"));
        } else if (call == "move") {
            return move(arguments.at("how").get<std::string>(), number("right"), number("ahead"));
        } else if (call == "about") {
            return {{"flat", m_scenery.isFlat()}, {"outdoors", m_scenery.isOutdoors()}};
        }
        return {};
    }

private:
    void show(Frame frame, const Json& about)
    {
        if (about.contains("scene")) {
            Scene scene = readScene(about["scene"].get<std::string>(), catalogue());
            scene.imports = m_pack.scene.imports;
            m_evaluator = Evaluator(std::move(scene), m_bakes);
        }
        m_frame = std::move(frame);
        m_scenery = m_evaluator.scenery(m_frame);
    }

    Camera camera() const
    {
        return m_camera ? *m_camera
                        : cameraFor(m_evaluator.viewpoint(m_frame), m_scenery, m_aspect);
    }

    // For a drag across shares of the screen, which pans a flat scene and orbits any other.
    void look(float x, float y, float zoom)
    {
        Camera moved = camera();
        const float size = length(m_scenery.bounds().size());
        if (m_scenery.isFlat()) {
            const Bounds shown = m_frame.tank.toParent(m_scenery.bounds());
            moved.target
                = clamp(moved.target - Vec3{x, y, 0} * moved.spread(m_aspect) * moved.distance,
                        shown.low, shown.high);
        } else {
            moved.heading -= 120 * x;
            moved.elevation = std::clamp(moved.elevation - 70 * y, 2.0f, 89.0f);
        }
        moved.distance = std::clamp(moved.distance * zoom, 0.05f * size, 10 * size);
        m_camera = moved;
    }

    // On a pond's water, and otherwise on the plane that faces the eye through the tank's middle.
    Json hand(float x, float y) const
    {
        const Ray seen = camera().rayThrough(x, y, m_aspect);
        const Ray ray{m_frame.tank.toLocal(seen.origin),
                      m_frame.tank.rotation.transposeTimes(seen.direction)};
        const Bounds tank = m_scenery.bounds();
        float along = dot(tank.middle() - ray.origin, ray.direction),
              cell = m_scenery.domains.front().cell;
        bool hits = tank.grown(0.02f * largest(tank.size())).contains(ray.at(along));
        for (const DomainFrame& domain : m_frame.domains) {
            const SurfaceLayer surface(domain);
            if (const std::optional<float> meeting = surface ? meet(ray, surface) : std::nullopt) {
                along = *meeting;
                hits = true;
                cell = surface.box.cell;
                break;
            }
            hits &= !surface;
        }
        return {{"point", toTriple(clamp(ray.at(along), tank.low, tank.high))},
                {"hits", hits},
                {"radius", 3.5f * std::max(cell, largest(tank.size()) / 80)}};
    }

    // How far along the ray it meets the water, unless it meets dry ground first.
    static std::optional<float> meet(const Ray& ray, const SurfaceLayer& pond)
    {
        const Bounds bounds = pond.box.bounds();
        const float first = bounds.distanceTo(ray.origin), step = pond.box.cell;
        for (int i = 0; float(i) * step < 2 * length(bounds.size()); ++i) {
            const Vec3 point = ray.at(first + float(i) * step);
            if (!bounds.contains({point.x, bounds.middle().y, point.z}))
                continue;

            if (const SurfaceLayer::Column& under = pond.under(point); point.y <= under.level)
                return under.wet ? std::optional(first + float(i) * step) : std::nullopt;
        }
        return std::nullopt;
    }

    Json move(const std::string& how, float right, float ahead) const
    {
        // A flat scene stays in its plane: it is lifted instead of pushed away, and rolled instead
        // of spun.
        const bool isFlat = m_scenery.isFlat(), spins = how == "spin";
        const Vec3 toward
            = rightOf(camera()) * right + (isFlat ? Vec3{0, 1, 0} : aheadOf(camera())) * ahead;
        const TankMove step = how == "slide" || (isFlat && ahead != 0)
                                  ? TankMove::slideStep(toward, m_scenery.bounds())
                              : !spins || isFlat ? TankMove::tiltStep(spins ? -toward : toward)
                                                 : TankMove::spinStep(right);
        return {{"slide", step.slide}, {"turn", step.turn}};
    }

    BakeCache m_bakes;
    Pack m_pack;
    Evaluator m_evaluator;
    Scenery m_scenery;
    Frame m_frame;
    Renderer m_renderer;
    std::optional<Camera> m_camera; // Once the user has moved it.
    float m_aspect = 1;
};

} // namespace

std::unique_ptr<Side> makeViewer(std::string_view pack)
{
    return std::make_unique<Viewer>(pack);
}

} // namespace tw::web
