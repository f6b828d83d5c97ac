#pragma once

#include "core/base/input_error.h"
#include "core/geometry/import.h"

#include <ImathVec.h>
#include <string>

namespace tw {

/// Triangles at rest, in metres where the file tells its unit. The points are doubles, since a
/// surveyed model may lie millions of times its size from the origin.
struct RawMesh {
    std::vector<Imath::V3d> points{};
    std::vector<Triangle> triangles{};
    // As in Import. A caveat goes on from the file's name, as in "has holes".
    std::vector<std::string> caveats{}, companions{};
    Coat coat{}; ///< But with a corner for each point. Empty parts are allowed.
    bool isColored = false; ///< Otherwise the coat is only filled in.
    Model model{};
    Imath::V3d origin{0, 0, 0}; ///< What the points are measured from.
};

inline void checkTriangleCount(size_t count)
{
    if (count > 5000000)
        throw InputError(Wording::tr("it has more than the limit of 5 million triangles"));
}

} // namespace tw
