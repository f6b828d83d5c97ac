#pragma once

#include <QByteArray>

#include <string>
#include <vector>

// Assimp keeps only single precision, and reads what there is of a file that has been cut short.
// So each file is looked over first. These throw InputError with the cause.

namespace tw {

struct ScreenedMesh {
    /// A file of the same format, whose points are measured from its first if that gains precision.
    std::string bytes;
    std::vector<std::string> caveats{}; ///< As in RawMesh.
};

ScreenedMesh screenObj(const QByteArray& file);
ScreenedMesh screenStl(const QByteArray& file);
ScreenedMesh screenPly(const QByteArray& file);

} // namespace tw
