#pragma once

#include "core/scene/catalogue.h"
#include "core/scene/scene.h"

#include <QDir>

namespace tw {

/// A folder of scene files, each of which holds some objects or else a look. An item's picture has
/// its name and .png, and the files that it uses are in a folder of its name and .files.
class Library {
public:
    explicit Library(const QString& folder)
        : m_folder(folder)
    {
    }

    /// The paths of its items, by name.
    QStringList items() const;
    /// Returns the new item's path. A name that is taken gets a number. Throws InputError or
    /// OutputError.
    QString keep(const QString& name, const Scene& item) const;

    /// Throws InputError.
    static Scene read(const QString& item, const Catalogue& catalogue);
    static QString pictureOf(const QString& item);

private:
    QDir m_folder;
};

/// The middle of the first domain's floor, on which an item's objects stand.
Vec3 footOf(const Scene& item);

/// With the look of another scene.
Scene withLookOf(Scene scene, const Scene& source);

} // namespace tw
