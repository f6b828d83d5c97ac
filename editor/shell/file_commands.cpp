
#include "editor/io/import/imports.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"
#include "editor/shell/sample_gallery.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenu>
#include <QSettings>

namespace tw {
namespace {

constexpr int mostRecentFiles = 10;

class FileCommands final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    explicit FileCommands(Workbench& bench)
        : QObject(&bench)
        , m_bench(bench)
        , m_document(bench.document())
    {
        addMenuEntries();
        connect(&m_document, &Document::fileStateChanged, this, &FileCommands::showState);
        connect(&m_document, &Document::wasReset, this,
                [this] { m_bench.banner().withdraw("reload"); });
        connect(&bench.file(), &DocumentFile::changedOnDisk, this, &FileCommands::offerReload);
        connect(&bench, &Workbench::fileDropped, this, [this](const QString& path) {
            if (!isMeshFile(path) && !isHeightFile(path))
                open(path);
        });
        connect(&bench, &Workbench::closing, this,
                [this](QCloseEvent* event) { event->setAccepted(settleUnsavedWork(m_bench)); });
        showState();
    }

private:
    void addMenuEntries()
    {
        QMenu& menu = m_bench.menu(Menu::File);
        m_bench.addCommand(Menu::File, "new", tr("New…"), QKeySequence::New,
                           [this] { startFromSample(); });
        m_bench.addCommand(Menu::File, "new-window", tr("New window"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                           [this] { m_bench.openAnotherWindow(); });
        m_bench.addCommand(Menu::File, "open", tr("Open…"), QKeySequence::Open,
                           [this] { open(askWhatToOpen(m_bench)); });
        QMenu* recent = menu.addMenu(tr("Open recent"));
        recent->setObjectName("recent");
        connect(recent, &QMenu::aboutToShow, this, [this, recent] {
            recent->clear();
            for (const QString& path : QSettings().value("recent").toStringList())
                recent->addAction(QString(path).replace('&', "&&"), this,
                                  [this, path] { open(path); });
            if (recent->isEmpty())
                recent->addAction(tr("None yet"))->setEnabled(false);
        });
        menu.addSeparator();
        m_bench.addCommand(Menu::File, "save", tr("Save"), QKeySequence::Save,
                           [this] { saveScene(m_bench, false); });
        m_bench.addCommand(Menu::File, "save-as", tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                           [this] { saveScene(m_bench, true); });
        menu.addMenu(&m_bench.menu(Menu::Export));
        menu.addSeparator();
        m_bench.addCommand(Menu::File, "close", tr("Close window"), Qt::CTRL | Qt::Key_W,
                           [this] { m_bench.close(); });
        m_bench.addCommand(Menu::File, "quit", tr("Quit"), Qt::CTRL | Qt::Key_Q,
                           [] { QApplication::closeAllWindows(); });
    }

    void showState()
    {
        m_bench.setWindowTitle(documentTitle(m_document).replace("[*]", "[*][*]")
                               + "[*] — Tidewright");
        m_bench.setWindowModified(m_document.isModified());
        if (m_document.path().isEmpty() || m_document.path() == m_remembered)
            return;
        m_remembered = m_document.path();
        QStringList recent = QSettings().value("recent").toStringList();
        recent.removeAll(m_remembered);
        QSettings().setValue("recent",
                             (QStringList{m_remembered} + recent).mid(0, mostRecentFiles));
    }

    void open(const QString& path)
    {
        if (!path.isEmpty() && settleUnsavedWork(m_bench))
            m_bench.attempt(tr("The scene could not be opened."),
                            [&] { m_bench.file().open(path); });
    }

    void startFromSample()
    {
        auto* gallery = new SampleGallery(m_bench);
        connect(gallery, &SampleGallery::chosen, this, [this](const QString& path) {
            if (settleUnsavedWork(m_bench))
                m_bench.file().openCopyOf(path);
        });
        gallery->open();
    }

    void offerReload()
    {
        const auto reload = [this] {
            m_bench.attempt(tr("The scene could not be reloaded."),
                            [this] { m_bench.file().reload(); });
        };
        m_bench.banner().post("reload",
                              tr("%1 has been changed by another program. Reloading can be undone.")
                                  .arg(documentTitle(m_document)),
                              {{tr("Reload"), reload}});
    }

    Workbench& m_bench;
    Document& m_document;
    QString m_remembered;
};

} // namespace

void installFileCommands(Workbench& bench)
{
    new FileCommands(bench);
}

} // namespace tw
