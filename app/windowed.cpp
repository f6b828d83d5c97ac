#include "app/windowed.h"

#include "editor/shell/language.h"
#include "editor/viewport/scene_view.h"

#include "editor/document/preferences.h"
#include <QMessageBox>

namespace tw {

WindowedApplication::WindowedApplication(Launch launch)
{
    prepareOpenGl();
    m_application.emplace(launch.argc, launch.argv);
    const QString language = Preferences::load().language;
    installLanguage(language.isEmpty() ? QLocale() : QLocale(language));
    try {
        requireOpenGl();
    } catch (const std::runtime_error& error) {
        // For whoever started it from a menu. It goes by itself, so that a script does not hang.
        QMessageBox notice(QMessageBox::Critical, "Tidewright", QString::fromUtf8(error.what()));
        QTimer::singleShot(6000, &notice, &QDialog::reject);
        if (QGuiApplication::platformName() != "offscreen")
            notice.exec();
        throw;
    }
}

} // namespace tw
