#pragma once

#include "core/base/function_ref.h"
#include "core/bodies/rigid_body.h"

namespace tw {

/// What a body may run into. Points are from the body's centre of mass, in the tank's axes.
struct Obstacle {
    /// How much of the body's mesh is tested against it.
    enum class Test {
        Points, ///< Enough for a plane.
        Edges, ///< Enough for another body, if its own are tested too.
        Faces
    };

    uint64_t id;
    Test test;
    FunctionRef<float(Vec3)> distance;
    FunctionRef<Vec3(Vec3)> normal;
};

struct Contact {
    uint64_t obstacle;
    Vec3 point; ///< Of the mesh, in the body's own frame.
    Vec3 arm; ///< To where it touches.
    Vec3 normal; ///< Out of the obstacle.
    float gap; ///< Metres. It is negative if they overlap.
    Vec3 force; ///< That of the last step.
};

/// A few points that stand for all of the body's mesh that is within `margin` of the obstacle.
///
/// Faces and edges are tested against its distance, after Macklin and others (2020). They are
/// subdivided wherever that is near and not linear, so a thin or sharp part cannot slip between
/// points. Those that bore a load in the last step are kept.
std::vector<Contact> findContacts(const RigidBody& rigid, const Obstacle& obstacle, float margin);

} // namespace tw
