#pragma once

#include "core/render/camera.h"
#include "core/surface/colored_mesh.h"
#include "editor/io/export/baking.h"

#include <QQuaternion>

namespace tw {

/// The tank, the solids and the cameras through the frames of an export.
class Staging {
public:
    /// Where something is in each frame. One that is missing from a frame has a scale of 0 there.
    struct Path {
        void set(size_t frame, const Pose& pose, Vec3 scale);

        std::vector<float> positions{}, turns{}, scales{}; ///< Turns are quaternions, with w last.
        Pose lastPose{};
        QQuaternion lastTurn{};
    };
    /// In the tank. One whose mesh changes, as when a dam is breached, has one for each mesh.
    struct Solid {
        std::string name;
        ColoredMesh mesh;
        Path path{};
    };
    /// In the world.
    struct Lens {
        std::string name;
        float nearest, farthest; ///< Metres.
        Path path{};
        std::vector<float> fieldsOfView{}; ///< Degrees, from top to bottom.
    };

    /// A shot has the ground of ponds, and at least one camera. It leaves out meshes that deform,
    /// since they go with its water.
    Staging(const ExportJob& job, bool isShot, UpAxis axis = {});

    void add(const Moment& moment, double seconds);
    /// Gives every path all the frames.
    void finish();

    std::vector<float> times;
    Path tank;
    std::vector<Solid> solids;
    std::vector<Lens> cameras;

private:
    struct Known {
        size_t solid;
        Vec3 scale;
        std::shared_ptr<const Mesh> mesh{}; ///< So that no other can have its address.
    };

    void addSolid(const Prop& prop);
    void addGround(const Scenery& scenery, const GridBox& pond, const std::string& name);
    void addCamera(size_t index, const std::string& name, const Camera& camera,
                   const Scenery& scenery);

    const ExportJob& m_job;
    bool m_isShot;
    UpAxis m_axis;
    std::map<std::pair<std::string, uint64_t>, Known> m_known;
    std::set<std::string> m_textured; ///< Objects that have been warned of.
    std::optional<Camera> m_usualCamera;
};

} // namespace tw
