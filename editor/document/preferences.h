#pragma once

#include <QKeySequence>
#include <QMap>

namespace tw {

/// What a user has chosen for the editor, whatever the scene.
struct Preferences {
    enum class Navigation { Blender, Maya, Trackpad };
    static constexpr int mostCacheMiB = 1 << 20, mostAutosaveSeconds = 600;

    /// A value that is missing or out of range comes back as its default or its limit.
    static Preferences load();
    void save() const;

    QString language; ///< A code such as "de", or empty for the system's.
    bool lightTheme = false;
    int cacheMiB = 0; ///< For each window.
    int diskCacheGiB = 0; ///< For all windows together. 0 is none.
    int autosaveSeconds = 0;
    int threads = 0; ///< Of the live simulation. 0 is one for each core.
    Navigation navigation = Navigation::Blender;
    QMap<QString, QKeySequence> shortcuts; ///< Only those that were changed, by command.
};

} // namespace tw
