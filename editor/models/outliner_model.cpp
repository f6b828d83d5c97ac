#include "editor/models/outliner_model.h"

#include "editor/document/edit.h"
#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/widgets/icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace tw {
namespace {

bool hasOwnName(const Entity& entity)
{
    return entity.kind != &sceneKind() && entity.kind != &tankKind();
}

const char* flagOf(int column)
{
    return column == OutlinerModel::Hidden ? "hidden" : "locked";
}

} // namespace

OutlinerModel::OutlinerModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_rows(document.scene().entities())
{
    connect(&document, &Document::sceneChanged, this, &OutlinerModel::follow);
}

// Rows are inserted and removed where the lists differ, so that views keep their place.
void OutlinerModel::follow()
{
    const std::vector<EntityPtr> rows = m_document.scene().entities();
    const auto sameName = [](const EntityPtr& a, const EntityPtr& b) { return a->name == b->name; };
    const int first
        = int(std::mismatch(rows.begin(), rows.end(), m_rows.begin(), m_rows.end(), sameName).first
              - rows.begin());
    if (const int added = int(rows.size()) - rowCount(); added > 0) {
        beginInsertRows({}, first, first + added - 1);
        m_rows.insert(m_rows.begin() + first, rows.begin() + first, rows.begin() + first + added);
        endInsertRows();
    } else if (added < 0) {
        beginRemoveRows({}, first, first - added - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + first - added);
        endRemoveRows();
    }
    const int top
        = int(std::mismatch(rows.begin(), rows.end(), m_rows.begin()).first - rows.begin());
    const int bottom
        = int(rows.rend() - std::mismatch(rows.rbegin(), rows.rend(), m_rows.rbegin()).first) - 1;
    m_rows = rows;
    if (top <= bottom)
        emit dataChanged(index(top, 0), index(bottom, ColumnCount - 1));
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    const Entity& entity = *m_rows[size_t(index.row())];
    const QString label = translated(entity.kind->label);
    if (index.column() != Name) {
        const Property* property = entity.kind->find(flagOf(index.column()));
        const bool set = property && entity.get<bool>(property->key);
        if (property && role == Qt::DecorationRole)
            return icon(index.column() == Hidden ? (set ? "hidden" : "shown")
                                                 : (set ? "locked" : "unlocked"));
        if (property && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
            return translated(property->label) + ": " + (set ? tr("yes") : tr("no"));
        return property && role == Qt::EditRole ? QVariant(set) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return hasOwnName(entity) ? toQString(entity.name) : label;
    case FilterRole:
        return toQString(entity.name) + ' ' + label;
    case Qt::DecorationRole:
        return icon(toQString(entity.kind->name));
    case Qt::ToolTipRole:
        return label + ": " + translated(entity.kind->description);
    case Qt::ForegroundRole:
        return entity.is(Trait::Object) && entity.get<bool>("hidden")
                   ? QGuiApplication::palette().placeholderText()
                   : QVariant();
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    const EntityPtr entity = m_rows[size_t(index.row())];
    if (index.column() == Name)
        return hasOwnName(*entity)
               && ObjectCommands(m_document)
                      .rename(entity->name, value.toString().trimmed().toStdString());
    if (!entity->kind->find(flagOf(index.column())))
        return false;
    const QString step = index.column() == Hidden
                             ? (value.toBool() ? tr("Hide %1") : tr("Show %1"))
                             : (value.toBool() ? tr("Lock %1") : tr("Unlock %1"));
    Edit edit(m_document, step.arg(toQString(entity->name)));
    edit.set(entity->name, flagOf(index.column()), value.toBool());
    return edit.commit();
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const Entity& entity = *m_rows[size_t(index.row())];
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name && hasOwnName(entity));
    return flags.setFlag(Qt::ItemIsDragEnabled, entity.is(Trait::Object));
}

// Only this window's own selection can be dragged, so the data need not be read.
bool OutlinerModel::dropMimeData(const QMimeData* /*mime*/, Qt::DropAction /*action*/, int row,
                                 int /*column*/, const QModelIndex& /*parent*/)
{
    const int firstObject = rowCount() - int(m_document.scene().objects.size());
    ObjectCommands(m_document)
        .reorder(m_document.selection(),
                 size_t(std::max((row < 0 ? rowCount() : row) - firstObject, 0)));
    return true;
}

} // namespace tw
