#include "editor/document/preferences.h"

#include "core/playback/timeline.h"
#include "editor/document/autosave.h"

#include <QSettings>
#include <QThread>

namespace tw {

Preferences Preferences::load()
{
    QSettings settings;
    const auto number = [&](const char* key, int usual, int least, int most) {
        bool isNumber = false;
        const int stored = settings.value(key).toInt(&isNumber);
        return isNumber ? std::clamp(stored, least, most) : usual;
    };
    Preferences loaded{
        .language = settings.value("language").toString(),
        .lightTheme = settings.value("lightTheme").toBool(),
        .cacheMiB = number("cacheMiB", int(Timeline::defaultBudget >> 20), 1, mostCacheMiB),
        .diskCacheGiB = number("diskCacheGiB", 4, 0, mostCacheMiB),
        .autosaveSeconds
        = number("autosaveSeconds", int(Autosave::defaultDelay.count()), 1, mostAutosaveSeconds),
        .threads = number("threads", 0, 0, QThread::idealThreadCount()),
        .navigation = Navigation(number("navigation", 0, 0, int(Navigation::Trackpad))),
        .shortcuts = {}};
    settings.beginGroup("shortcuts");
    for (const QString& command : settings.childKeys())
        loaded.shortcuts[command]
            = QKeySequence(settings.value(command).toString(), QKeySequence::PortableText);
    return loaded;
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("language", language);
    settings.setValue("lightTheme", lightTheme);
    settings.setValue("cacheMiB", cacheMiB);
    settings.setValue("diskCacheGiB", diskCacheGiB);
    settings.setValue("autosaveSeconds", autosaveSeconds);
    settings.setValue("threads", threads);
    settings.setValue("navigation", int(navigation));
    settings.remove("shortcuts");
    settings.beginGroup("shortcuts");
    for (const auto& [command, key] : shortcuts.asKeyValueRange())
        settings.setValue(command, key.toString(QKeySequence::PortableText));
}

} // namespace tw
