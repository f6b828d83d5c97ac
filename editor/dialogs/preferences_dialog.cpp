#include "editor/dialogs/preferences_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>
#include <QThread>

namespace tw {

PreferencesDialog::PreferencesDialog(const Preferences& shown,
                                     const QList<ShortcutTable::Command>& commands, QWidget* parent)
    : QDialog(parent)
    , m_shortcuts(new ShortcutTable(commands, shown.shortcuts))
{
    setObjectName("preferences-dialog");
    setWindowTitle(tr("Preferences"));
    auto* pages = new QTabWidget;
    pages->addTab(makeGeneralPage(shown), tr("General"));
    pages->addTab(m_shortcuts, tr("Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    resize(520, 440);
}

QWidget* PreferencesDialog::makeGeneralPage(const Preferences& shown)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    const auto addChoice
        = [form](const char* name, const QString& label, const QStringList& choices, int chosen) {
              auto* field = new QComboBox;
              field->setObjectName(name);
              field->addItems(choices);
              field->setCurrentIndex(chosen);
              form->addRow(label, field);
              return field;
          };
    const auto addNumber = [form](const char* name, const QString& label, const char* unit, int low,
                                  int high, int value) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(low, high);
        field->setValue(value);
        field->setSuffix(unit);
        form->addRow(label, field);
        return field;
    };
    const auto remark = [](const QString& text) {
        auto* label = new QLabel(text);
        label->setWordWrap(true);
        return label;
    };

    m_theme = addChoice("theme", tr("&Theme"), {tr("Dark"), tr("Bright")}, int(shown.lightTheme));
    m_navigation = addChoice("navigation", tr("&Navigation"), {"Blender", "Maya", tr("Trackpad")},
                             int(shown.navigation));
    const QStringList ways{
        tr("The middle button orbits. With Shift it pans, and with Ctrl it zooms."),
        tr("With Alt, the left button orbits, the middle one pans and the right one zooms."),
        tr("Two fingers orbit. With Shift they pan, and with Ctrl they zoom.")};
    QLabel* way = remark(ways[m_navigation->currentIndex()]);
    connect(m_navigation, &QComboBox::currentIndexChanged, way,
            [way, ways](int index) { way->setText(ways[index]); });
    form->addRow(QString(), way);

    m_language = addChoice("language", tr("&Language"), {tr("As the system")}, 0);
    for (const auto& [name, code] :
         {std::pair("English", "en"), {"Deutsch", "de"}, {"Español", "es"}})
        m_language->addItem(name, code);
    m_language->setCurrentIndex(std::max(m_language->findData(shown.language), 0));
    m_cache = addNumber("cache", tr("&Cache for each window"), " MiB", 1, Preferences::mostCacheMiB,
                        shown.cacheMiB);
    m_cache->setSingleStep(256);
    m_diskCache = addNumber("disk-cache", tr("Cache on &disk"), " GiB", 0,
                            Preferences::mostCacheMiB, shown.diskCacheGiB);
    m_diskCache->setSpecialValueText(tr("None"));
    m_autosave = addNumber("autosave", tr("&Autosave within"), " s", 1,
                           Preferences::mostAutosaveSeconds, shown.autosaveSeconds);
    m_threads = addNumber("threads", tr("T&hreads for the live water"), "", 0,
                          QThread::idealThreadCount(), shown.threads);
    m_threads->setSpecialValueText(tr("One for each core"));
    form->addRow(QString(), remark(tr("These five apply from the next launch.")));
    return page;
}

Preferences PreferencesDialog::chosen() const
{
    return {m_language->currentData().toString(),
            m_theme->currentIndex() == 1,
            m_cache->value(),
            m_diskCache->value(),
            m_autosave->value(),
            m_threads->value(),
            Preferences::Navigation(m_navigation->currentIndex()),
            m_shortcuts->changed()};
}

} // namespace tw
