#include "editor/document/preferences.h"
#include "editor/io/bake/bake_folder.h"
#include "editor/shell/background_job.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"
#include "editor/viewport/kept_take_view.h"

#include <QMenu>
#include <QPointer>
#include <QStandardPaths>

namespace tw {
namespace {

// The cache on disk, bakes, the preview's resolution and the comparison of two takes.
class Takes : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Takes)

public:
    explicit Takes(Workbench& bench)
        : QObject(&bench)
        , m_bench(bench)
    {
        if (const qint64 budget = qint64(Preferences::load().diskCacheGiB) << 30; budget > 0)
            m_cache = std::make_shared<FrameFolder>(
                QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/frames",
                FrameFolder::Use::Cache, FrameFolder::Warn{}, budget);
        bench.menu(Menu::Playback).addSeparator();
        bench
            .addToggle(Menu::Playback, "preview", tr("Preview resolution"), Qt::SHIFT | Qt::Key_Z,
                       [this](bool set) { preview(set); })
            ->setStatusTip(tr("Plays with cells twice as wide. Bakes, renders and exports keep the "
                              "scene's own."));
        bench
            .addCommand(Menu::Playback, "bake", tr("Bake"), Qt::CTRL | Qt::Key_B,
                        [this] { bake(); })
            ->setStatusTip(tr("Simulates the whole scene into a folder beside its file."));
        bench
            .addToggle(Menu::Playback, "compare", tr("Compare with this take"), {},
                       [this](bool set) { compare(set); })
            ->setStatusTip(
                tr("Keeps the water as it is now beside the viewport, while you go on editing."));
        connect(&bench.file(), &DocumentFile::saved, this, &Takes::findBake);
        connect(&bench.document(), &Document::wasReset, this, &Takes::findBake);
        findBake();
    }

private:
    // Frames are known by what they depend on, so earlier bakes do no harm, and outlive a Save As.
    void findBake()
    {
        if (const QString path = m_bench.document().path(); !path.isEmpty())
            m_bakes << bakeBeside(path);
        m_bakes.removeDuplicates();
        m_bakes = m_bakes.mid(std::max<qsizetype>(m_bakes.size() - 4, 0));
        Archives archives;
        for (const QString& bake : m_bakes)
            archives.push_back(framesOfBake(bake));
        if (m_cache)
            archives.push_back(m_cache);
        m_bench.player().setArchives(archives);
    }

    void preview(bool isOn)
    {
        m_bench.setPreviews(isOn);
        if (!m_mark)
            m_mark = new ViewCaption(tr("Preview resolution"), m_bench.viewport());
        m_mark->setVisible(isOn);
    }

    void bake()
    {
        Document& document = m_bench.document();
        document.endEdit();
        if (document.path().isEmpty() && !saveScene(m_bench, true))
            return;
        document.forgetRenames();
        QObject* job = writeInBackground(m_bench, bakeBeside(document.path()),
                                         {0, document.scene().timing().lastFrame()}, {},
                                         [](const ExportJob& own) { bakeScene(own); });
        connect(job, &QObject::destroyed, this, &Takes::findBake, Qt::QueuedConnection);
    }

    void compare(bool isOn)
    {
        delete m_kept;
        if (isOn && m_bench.player().evaluator())
            m_bench.showBesideViewport(m_kept
                                       = new KeptTakeView(m_bench.player(), m_bench.viewport()));
    }

    Workbench& m_bench;
    std::shared_ptr<FrameFolder> m_cache;
    QStringList m_bakes;
    QPointer<QWidget> m_mark, m_kept;
};

} // namespace

void installTakes(Workbench& bench)
{
    new Takes(bench);
}

} // namespace tw
