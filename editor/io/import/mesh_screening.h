#pragma once

#include "core/base/vec3.h"

#include <QByteArray>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

// Assimp keeps only single precision, and reads what there is of a file that has been cut short.
// So each file is looked over first. These throw InputError with the cause.

namespace tw {

struct ScreenedMesh {
    /// A file of the same format, whose points are measured from its first if that gains precision.
    std::string bytes;
    std::vector<std::string> caveats{}; ///< As in RawMesh.
    std::array<double, 3> origin{}; ///< What the points are measured from.

    /// Of an OBJ, as it names them.
    std::vector<std::string> materials{}, libraries{}, objects{};
    /// Pairs of an object and a material, or -1 for none. In `bytes`, a material is named by its
    /// index here.
    std::vector<std::pair<int, int>> uses{};
};

ScreenedMesh screenObj(const QByteArray& file);
struct ObjMaterial {
    std::optional<Vec3> color{}; ///< Linear.
    std::string texture{};
};
/// The materials of an MTL file by name.
std::map<std::string, ObjMaterial> readMaterialLibrary(const QByteArray& file);
ScreenedMesh screenStl(const QByteArray& file);
ScreenedMesh screenPly(const QByteArray& file);

} // namespace tw
