#include "editor/panels/outliner_panel.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/widgets/icons.h"

namespace tw {
namespace {

// The eye and the lock act on a press, and leave the selection alone. Only what the user does here
// may change the document's selection: rows that come and go do not.
class OutlinerView final : public QTreeView {
public:
    std::function<void()> userActed;
    std::function<void(QPoint)> arrowPressed;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QModelIndex index = indexAt(event->pos());
        if (index.column() > OutlinerModel::Name && index.data(Qt::EditRole).isValid())
            model()->setData(index, !index.data(Qt::EditRole).toBool());
        else if (index.column() == OutlinerModel::Hidden
                 && index.data(Qt::DecorationRole).isValid())
            arrowPressed(event->pos());
        else
            heeded([&] { QTreeView::mousePressEvent(event); });
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        indexAt(event->pos()).column() > OutlinerModel::Name
            ? mousePressEvent(event)
            : QTreeView::mouseDoubleClickEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        heeded([&] { QTreeView::mouseMoveEvent(event); });
    }
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        heeded([&] { QTreeView::mouseReleaseEvent(event); });
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        heeded([&] { QTreeView::keyPressEvent(event); });
    }

private:
    template <class Handle>
    void heeded(Handle handle)
    {
        const QItemSelection before = selectionModel()->selection();
        handle();
        if (selectionModel()->selection() != before)
            userActed();
    }
};

} // namespace

OutlinerPanel::OutlinerPanel(Document& document)
    : m_document(document)
    , m_model(document)
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Filter"));
    search->setAccessibleName(tr("Filter the outliner"));
    search->setClearButtonEnabled(true);
    m_filter.setSourceModel(&m_model);
    m_filter.setFilterRole(OutlinerModel::FilterRole);
    m_filter.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter.setRecursiveFilteringEnabled(true);

    auto* view = new OutlinerView;
    view->userActed = [this] { takeSelection(); };
    view->arrowPressed = [this](QPoint point) { showMenu(point, false); };
    m_view = view;
    view->setObjectName("outliner");
    view->setAccessibleName(tr("Outliner"));
    view->setModel(&m_filter);
    view->setIndentation(13);
    view->setAutoExpandDelay(700);
    view->setExpandsOnDoubleClick(false);
    view->setUniformRowHeights(true);
    view->setIconSize({18, 18});
    view->setFrameShape(QFrame::NoFrame);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setEditTriggers(QAbstractItemView::DoubleClicked);
    view->setDragDropMode(QAbstractItemView::DragDrop);
    view->setDefaultDropAction(Qt::MoveAction);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    view->setHeaderHidden(true);
    view->header()->setStretchLastSection(false);
    view->header()->setMinimumSectionSize(24);
    view->header()->setDefaultSectionSize(24);
    view->header()->setSectionResizeMode(OutlinerModel::Name, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(3);
    layout->addWidget(search);
    layout->addWidget(view);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.setFilterFixedString(text);
        const QSignalBlocker quiet(m_view);
        text.isEmpty() ? unfold() : m_view->expandAll();
        showSelection();
    });
    connect(&document, &Document::selectionChanged, this, &OutlinerPanel::showSelection);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { showMenu(point, true); });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(view, signal, this, [this](const QModelIndex& index) {
            m_isOpen[index.data(OutlinerModel::KeyRole).toString()] = m_view->isExpanded(index);
        });
    connect(&m_filter, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scrolled = m_view->verticalScrollBar()->value(); });
    connect(&m_filter, &QAbstractItemModel::modelReset, this, [this] {
        const QSignalBlocker quiet(m_view);
        m_view->header()->setSectionResizeMode(OutlinerModel::Name, QHeaderView::Stretch);
        unfold();
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(m_scrolled);
        showSelection();
    });
    unfold();
}

void OutlinerPanel::unfold(const QModelIndex& parent)
{
    constexpr int fewRows = 8;
    for (int row = 0; row < m_filter.rowCount(parent); ++row)
        if (const QModelIndex index = m_filter.index(row, 0, parent); m_filter.hasChildren(index)) {
            const auto chosen = m_isOpen.find(index.data(OutlinerModel::KeyRole).toString());
            m_view->setExpanded(index, chosen != m_isOpen.end()
                                           ? chosen->second
                                           : m_filter.rowCount(index) <= fewRows);
            unfold(index);
        }
}

bool OutlinerPanel::addUses(QMenu& menu, const QModelIndex& index)
{
    if (!index.isValid())
        return false;
    const Entity& entity = m_model.entityAt(index);
    const bool isTaken = m_model.partAt(index).empty();
    if (isTaken && !isPart(entity))
        return false;
    const auto add
        = [&](const char* id, const QString& text, const ObjectType* type, bool isSolid) {
              QAction* use = menu.addAction(
                  icon(id), text, this,
                  [this, type, isSolid, model = isTaken ? entity.text("parent") : entity.name,
                   part = isTaken ? entity.text("part") : m_model.partAt(index)] {
                      ObjectCommands(m_document).usePartAs(model, part, type, isSolid);
                  });
              use->setObjectName(QString("use-as-") + id);
          };
    const Catalogue& types = m_document.catalogue();
    menu.addSection(tr("Use this part as"));
    if (isTaken)
        add("part", tr("Plain part of the model"), nullptr, true);
    add("wall", tr("Solid"), types.objectType("wall"), true);
    add("shown", tr("Scenery only"), types.objectType("wall"), false);
    for (const char* name : {"body", "water", "inflow", "opening", "force", "ink"})
        add(name, translated(types.objectType(name)->label), types.objectType(name), true);
    menu.addSeparator();
    return true;
}

void OutlinerPanel::showMenu(QPoint point, bool withCommands)
{
    auto* menu = new QMenu(this);
    menu->setObjectName("outliner-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QModelIndex index = m_filter.mapToSource(m_view->indexAt(point));
    // The commands would be about the whole model.
    if ((!addUses(*menu, index) || m_model.partAt(index).empty()) && withCommands)
        menu->addActions(m_view->actions());
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

void OutlinerPanel::addObjectActions(const QList<QAction*>& actions)
{
    m_view->addActions(actions);
}

void OutlinerPanel::showSelection()
{
    if (m_following)
        return;
    QItemSelection rows;
    for (const EntityPtr& entity : m_document.selected()) {
        const QModelIndex index = m_filter.mapFromSource(m_model.indexOf(entity->name));
        if (!index.isValid())
            continue;
        const bool continues = !rows.empty() && rows.back().parent() == index.parent()
                               && rows.back().bottom() == index.row() - 1;
        const QModelIndex first = continues ? QModelIndex(rows.takeLast().topLeft()) : index;
        rows.select(first, index.siblingAtColumn(OutlinerModel::ColumnCount - 1));
    }
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty() && !rows.contains(m_view->currentIndex()))
        m_view->selectionModel()->setCurrentIndex(rows.front().topLeft(),
                                                  QItemSelectionModel::NoUpdate);
}

void OutlinerPanel::takeSelection()
{
    Selection names;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows())
        names.push_back(m_model.entityAt(m_filter.mapToSource(index)).name);
    const QScopedValueRollback following(m_following, true);
    m_document.select(names);
}

void OutlinerPanel::renameSelection()
{
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    if (!rows.empty() && rows.front().flags().testFlag(Qt::ItemIsEditable))
        m_view->edit(rows.front());
}

} // namespace tw
