#include "editor/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include "core/base/wording.h"

namespace tw {

void installLanguage(const QLocale& locale)
{
    const std::pair<QString, QString> catalogues[]
        = {{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
           {"tidewright", ":/translations"}};
    for (const auto& [name, folder] : catalogues) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
    Wording::translate = [](const char* english) {
        return QCoreApplication::translate("Wording", english).toStdString();
    };
}

} // namespace tw
