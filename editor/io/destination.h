#pragma once

#include "core/base/input_error.h"
#include "core/scene/scene.h"

#include <QStringList>

// Decides what an output may replace, for the command line and the editor alike.

namespace tw {

/// The file or folder that an output goes to.
struct Destination {
    QString path;
    QStringList inputs{}; ///< Files that are never replaced or removed. See `inputsOf`.
    bool force = false; ///< Whether it may replace what would otherwise be ForeignFiles.
};

/// An output would replace files that the user did not name, and that no earlier export left as
/// they now are.
class ForeignFiles : public InputError {
public:
    ForeignFiles(const QString& folder, const QStringList& fileNames);

    QStringList names;
};

/// The scene's own file, every file that the scene names, and the files that belong to those.
/// `sceneFile` is empty for a scene that has never been saved.
QStringList inputsOf(const Scene& scene, const QString& sceneFile);

/// By identity, so that links and other spellings count.
bool isAmong(const QString& path, const QStringList& files);

/// What is to be written. Only a scene replaces a scene, and only a pack replaces a pack.
enum class Contents { Scene, Pack, Other };

/// Returns the path. Throws InputError if writing a file there would destroy an input, a scene, a
/// pack, or anything from a newer version.
QString checkedPath(const Destination& destination, Contents contents = Contents::Other);

} // namespace tw
