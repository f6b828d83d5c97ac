#include "editor/models/outliner_model.h"

#include "editor/document/edit.h"
#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/widgets/icons.h"

#include <QGuiApplication>
#include <QMimeData>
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

// Those that have triangles of their own or under them, and that no object has taken over.
std::vector<bool> findParts(const Hierarchy& hierarchy, size_t object)
{
    const Model& model = hierarchy.modelOf(object)->file()->model;
    std::vector<bool> isPartOfIt(model.nodes.size());
    for (const Model::Primitive& primitive : model.primitives)
        for (int node = primitive.node; node >= 0 && !isPartOfIt[size_t(node)];
             node = model.nodes[size_t(node)].parent)
            isPartOfIt[size_t(node)] = true;
    for (const size_t child : hierarchy.childrenOf(object))
        if (hierarchy.nodeOf(child) >= 0 && isPart(*hierarchy.scene().objects[child]))
            isPartOfIt[size_t(hierarchy.nodeOf(child))] = false;
    return isPartOfIt;
}

QByteArray tokenOf(const Document& document)
{
    return QByteArray::number(QCoreApplication::applicationPid()) + ' '
           + QByteArray::number(quintptr(&document));
}

} // namespace

OutlinerModel::OutlinerModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent)
    , m_document(document)
    , m_rows(listRows())
{
    connect(&document, &Document::sceneChanged, this, &OutlinerModel::follow);
}

std::vector<OutlinerModel::Row> OutlinerModel::listRows() const
{
    const Hierarchy& hierarchy = m_document.hierarchy();
    const std::vector<EntityPtr> entities = m_document.scene().entities();
    const size_t count = m_document.scene().objects.size(), first = entities.size() - count + 1;
    std::vector<Row> rows(1);
    rows.reserve(entities.size() + 1);
    for (const EntityPtr& entity : entities)
        rows.push_back({entity});
    for (size_t i = 0; i < count; ++i) {
        rows[first + i].parent
            = hierarchy.parentOf(i) == Hierarchy::none ? 0 : first + hierarchy.parentOf(i);
        if (!hierarchy.modelOf(i))
            continue;
        const Model& model = hierarchy.modelOf(i)->file()->model;
        const std::vector<bool> isShown = findParts(hierarchy, i);
        std::vector<size_t> places(model.nodes.size());
        for (size_t node = 0; node < places.size(); ++node) {
            const int over = model.nodes[node].parent;
            places[node] = over < 0 ? first + i : places[size_t(over)];
            if (isShown[node]) {
                rows.push_back({entities[first - 1 + i], model.names[node], places[node]});
                places[node] = rows.size() - 1;
            }
        }
    }
    for (size_t i = 1; i < rows.size(); ++i) {
        std::vector<size_t>& siblings = rows[rows[i].parent].children;
        rows[i].place = int(siblings.size());
        siblings.push_back(i);
    }
    return rows;
}

void OutlinerModel::follow()
{
    std::vector<Row> rows = listRows();
    const auto isAlike = [](const Row& a, const Row& b) {
        return a.parent == b.parent && a.part == b.part
               && (a.entity == b.entity || a.entity->identity() == b.entity->identity());
    };
    if (!std::equal(rows.begin(), rows.end(), m_rows.begin(), m_rows.end(), isAlike)) {
        beginResetModel();
        m_rows = std::move(rows);
        m_places.clear();
        endResetModel();
        return;
    }
    m_rows.swap(rows);
    // A drag changes many objects in every step, and nothing that is shown of them.
    for (size_t i = 1; i < rows.size(); ++i) {
        const Entity &now = *m_rows[i].entity, &old = *rows[i].entity;
        if (&now == &old
            || (now.name == old.name && now.is(Trait::Object) && now.kind == old.kind
                && now.get("hidden") == old.get("hidden")
                && now.get("locked") == old.get("locked")))
            continue;
        m_places.clear();
        emit dataChanged(indexOfRow(i), indexOfRow(i, ColumnCount - 1));
    }
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? indexOfRow(rowAt(parent).children[size_t(row)], column)
                                         : QModelIndex();
}

QModelIndex OutlinerModel::indexOf(const std::string& name) const
{
    if (m_places.empty())
        for (size_t i = 1; i < m_rows.size(); ++i)
            m_places.emplace(m_rows[i].entity->name, i);
    const auto found = m_places.find(name);
    return indexOfRow(found == m_places.end() ? 0 : found->second);
}

QVariant OutlinerModel::dataOfPart(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole)
        return tr("A part of the model. Click its arrow to make it scenery, a body or a region.");
    if (role == Qt::DecorationRole && index.column() != Locked)
        return icon(index.column() == Name ? "part" : "choose");
    return index.column() == Name && (role == Qt::DisplayRole || role == FilterRole)
               ? toQString(partAt(index))
               : QVariant();
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entity& entity = entityAt(index);
    if (role == KeyRole)
        return QString::number(entity.identity()) + ' ' + toQString(partAt(index));
    if (!partAt(index).empty())
        return dataOfPart(index, role);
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
    if (!index.isValid() || role != Qt::EditRole || !partAt(index).empty())
        return false;
    const EntityPtr entity = rowAt(index).entity;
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
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (!partAt(index).empty())
        return flags;
    const Entity& entity = entityAt(index);
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name && hasOwnName(entity));
    flags.setFlag(Qt::ItemIsDropEnabled, entity.is(Trait::Object));
    return flags.setFlag(Qt::ItemIsDragEnabled,
                         entity.is(Trait::Object) || entity.kind == &sceneKind());
}

// It is the selection that is dragged, so the data only says whose.
QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    auto* mime = new QMimeData;
    mime->setData(selectionType, tokenOf(m_document));
    return mime;
}

bool OutlinerModel::isSelectionOf(const QMimeData& mime, const Document& document)
{
    return mime.data(selectionType) == tokenOf(document);
}

bool OutlinerModel::canDropMimeData(const QMimeData* mime, Qt::DropAction /*action*/, int /*row*/,
                                    int /*column*/, const QModelIndex& parent) const
{
    return isSelectionOf(*mime, m_document) && flags(parent).testFlag(Qt::ItemIsDropEnabled);
}

bool OutlinerModel::dropMimeData(const QMimeData* mime, Qt::DropAction action, int row, int column,
                                 const QModelIndex& parent)
{
    if (!canDropMimeData(mime, action, row, column, parent))
        return false;
    const QModelIndex next = index(row, 0, parent.siblingAtColumn(0));
    size_t position = SIZE_MAX;
    if (next.isValid() && partAt(next).empty())
        position = entityAt(next).is(Trait::Object)
                       ? m_document.hierarchy().indexOf(entityAt(next).name)
                       : 0;
    ObjectCommands(m_document)
        .reparent(Selection(m_document.selection()),
                  parent.isValid() ? std::string(entityAt(parent).name) : std::string(), position);
    return true;
}

} // namespace tw
