#pragma once

#include "editor/dialogs/shortcut_table.h"
#include "editor/document/preferences.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace tw {

/// Shows preferences and lets them be changed. It neither saves nor applies them.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Preferences& shown, const QList<ShortcutTable::Command>& commands,
                      QWidget* parent);

    Preferences chosen() const;

private:
    QWidget* makeGeneralPage(const Preferences& shown);

    QComboBox *m_language = nullptr, *m_theme = nullptr, *m_navigation = nullptr;
    QSpinBox *m_diskCache = nullptr, *m_cache = nullptr, *m_autosave = nullptr,
             *m_threads = nullptr;
    ShortcutTable* m_shortcuts;
};

} // namespace tw
