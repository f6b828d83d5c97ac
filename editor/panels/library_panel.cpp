#include "editor/panels/library_panel.h"

#include "editor/models/outliner_model.h"
#include "editor/widgets/icons.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace tw {
namespace {

class Shelf final : public QListWidget {
public:
    Shelf(const Document& document, std::function<void()> selectionDropped)
        : m_document(document)
        , m_selectionDropped(std::move(selectionDropped))
    {
    }

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        auto* mime = new QMimeData;
        mime->setData(LibraryPanel::itemType,
                      items.front()->data(Qt::UserRole).toString().toUtf8());
        return mime;
    }
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
    void dragEnterEvent(QDragEnterEvent* event) override { takes(*event); }
    void dragMoveEvent(QDragMoveEvent* event) override { takes(*event); }
    void dropEvent(QDropEvent* event) override
    {
        if (takes(*event))
            m_selectionDropped();
    }

    void paintEvent(QPaintEvent* event) override
    {
        QListWidget::paintEvent(event);
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (count() == 0)
            painter.drawText(
                viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                LibraryPanel::tr("Drag objects here from the outliner to keep them, or the scene's "
                                 "row to keep its look. Drag them out into any scene."));
    }

private:
    bool takes(QDropEvent& event) const
    {
        event.setDropAction(Qt::CopyAction);
        event.setAccepted(OutlinerModel::isSelectionOf(*event.mimeData(), m_document));
        return event.isAccepted();
    }

    const Document& m_document;
    std::function<void()> m_selectionDropped;
};

} // namespace

LibraryPanel::LibraryPanel(const Document& document)
    : m_list(new Shelf(document, [this] { emit keepWanted(); }))
    , m_where(new QLabel)
{
    m_list->setObjectName("library");
    m_list->setAccessibleName(tr("Library"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMovement(QListView::Static);
    m_list->setDragDropMode(QAbstractItemView::DragDrop);
    m_list->viewport()->setAcceptDrops(true);
    m_list->setIconSize(pictureSize);
    m_list->setGridSize(pictureSize + QSize(14, 28));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumHeight(30);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    // Scenes that were given the item still use its files, so those stay.
    m_list->addAction(icon("delete"), tr("Move to the trash"), this, [this] {
        for (const QListWidgetItem* item : m_list->selectedItems())
            if (const QString path = item->data(Qt::UserRole).toString(); QFile::moveToTrash(path))
                QFile::moveToTrash(Library::pictureOf(path));
    });
    m_where->setTextFormat(Qt::PlainText);
    m_where->setForegroundRole(QPalette::PlaceholderText);
    m_where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *keep = new QPushButton(tr("Keep the selection")),
         *choose = new QPushButton(tr("Folder…"));
    keep->setObjectName("keep-selection");
    keep->setToolTip(tr("With nothing selected, it keeps the scene's look."));
    choose->setObjectName("library-folder");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_list, 0, 0, 1, 3);
    layout->addWidget(keep, 1, 0);
    layout->addWidget(choose, 1, 1);
    layout->addWidget(m_where, 1, 2);
    layout->setColumnStretch(2, 1);

    connect(keep, &QPushButton::clicked, this, &LibraryPanel::keepWanted);
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Library"), m_folder);
            !folder.isEmpty()) {
            QSettings().setValue("library", folder);
            setFolder(folder);
        }
    });
    connect(m_list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        emit itemChosen(item->data(Qt::UserRole).toString());
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        refresh(m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString()
                                      : QString());
    });
    setFolder(
        QSettings()
            .value("library",
                   QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library")
            .toString());
}

void LibraryPanel::setFolder(const QString& folder)
{
    if (!m_watcher.directories().empty())
        m_watcher.removePaths(m_watcher.directories());
    m_folder = folder;
    m_where->setText(QDir::toNativeSeparators(folder));
    refresh();
}

void LibraryPanel::refresh(const QString& current)
{
    if (m_watcher.directories().empty() && QFileInfo::exists(m_folder))
        m_watcher.addPath(m_folder);
    m_list->clear();
    for (const QString& path : library().items()) {
        const QString picture = Library::pictureOf(path);
        QIcon shown = QFileInfo::exists(picture) ? QIcon(picture) : icon("scene");
        shown.addFile(picture, {}, QIcon::Selected);
        auto* item = new QListWidgetItem(shown, QFileInfo(path).completeBaseName(), m_list);
        item->setData(Qt::UserRole, path);
        if (path == current)
            m_list->setCurrentItem(item);
    }
}

} // namespace tw
