#include "editor/shell/sample_gallery.h"

#include "core/playback/run.h"
#include "core/scene/scene_file.h"
#include "editor/document/text.h"
#include "editor/io/files.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QVBoxLayout>

namespace tw {
namespace {

constexpr QSize pictureSize(220, 165);
constexpr double pictureTime = 2; // Seconds: long enough for the water to be doing something.

} // namespace

SampleGallery::SampleGallery(Workbench& bench)
    : QDialog(&bench)
{
    setWindowTitle(tr("New scene"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_pool.setMaxThreadCount(1);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Samples"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(pictureSize);
    list->setGridSize(pictureSize + QSize(20, 44));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(4 * list->gridSize().width() + 56, 3 * list->gridSize().height() + 70);

    QPixmap blank(pictureSize);
    blank.fill(palette().color(QPalette::AlternateBase));
    for (const QFileInfo& file : QDir(":/samples").entryInfoList()) {
        const Scene scene
            = readScene(readFile(file.filePath()).toStdString(), bench.document().catalogue());
        auto* item = new QListWidgetItem(blank, translated(scene.timing().name.c_str()));
        item->setData(Qt::UserRole, file.filePath());
        list->insertItem(scene.objects.empty() ? 0 : list->count(), item);
        m_pool.start([this, &bench, scene, item] {
            FrameSource source(Evaluator(scene, bench.player().bakes()), {},
                               [this](int) { return !m_closing; });
            const FramePtr frame = source.frame(scene.timing().frameAt(pictureTime));
            if (!frame)
                return;
            QMetaObject::invokeMethod(this, [this, &bench, item, frame,
                                             scenery = source.evaluator().scenery(pictureTime)] {
                QIcon picture(QPixmap::fromImage(
                    bench.viewport().snapshot(scenery, *frame, pictureSize * devicePixelRatioF())));
                picture.addPixmap(picture.pixmap(pictureSize), QIcon::Selected);
                item->setIcon(picture);
            });
        });
    }
    list->setCurrentRow(0);

    connect(list, &QListWidget::itemActivated, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this, list] { emit chosen(list->currentItem()->data(Qt::UserRole).toString()); });
}

} // namespace tw
