#include "editor/panels/outliner_panel.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

#include <set>

namespace tw {
namespace {

// The eye and the lock act on a press, and leave the selection alone. Only what the user does here
// may change the document's selection: rows that come and go do not.
class OutlinerView final : public QTreeView {
public:
    std::function<void()> userActed;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QModelIndex index = indexAt(event->pos());
        if (index.column() > OutlinerModel::Name && index.data(Qt::EditRole).isValid())
            model()->setData(index, !index.data(Qt::EditRole).toBool());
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

    auto* view = new OutlinerView;
    view->userActed = [this] { takeSelection(); };
    m_view = view;
    view->setObjectName("outliner");
    view->setAccessibleName(tr("Outliner"));
    view->setModel(&m_filter);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setIconSize({18, 18});
    view->setFrameShape(QFrame::NoFrame);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setEditTriggers(QAbstractItemView::DoubleClicked);
    view->setDragDropMode(QAbstractItemView::InternalMove);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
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
        showSelection();
    });
    connect(&document, &Document::selectionChanged, this, &OutlinerPanel::showSelection);
    connect(&m_model, &OutlinerModel::dataChanged, this, &OutlinerPanel::showSelection);
}

void OutlinerPanel::addObjectActions(const QList<QAction*>& actions)
{
    m_view->addActions(actions);
}

void OutlinerPanel::showSelection()
{
    if (m_following)
        return;
    const std::set<std::string> names(m_document.selection().begin(), m_document.selection().end());
    QItemSelection rows;
    for (int row = 0; row < m_filter.rowCount(); ++row) {
        if (!names.contains(m_model.nameAt(m_filter.mapToSource(m_filter.index(row, 0)).row())))
            continue;
        const bool continues = !rows.empty() && rows.back().bottom() == row - 1;
        const QModelIndex first = m_filter.index(continues ? rows.takeLast().top() : row, 0);
        rows.select(first, m_filter.index(row, OutlinerModel::ColumnCount - 1));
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
        names.push_back(m_model.nameAt(m_filter.mapToSource(index).row()));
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
