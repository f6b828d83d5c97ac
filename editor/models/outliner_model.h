#pragma once

#include "editor/document/document.h"

#include <QAbstractItemModel>
#include <unordered_map>

namespace tw {

/// The scene's settings, the tank, the domains, and the objects as a tree. Under a model are the
/// parts of its file that no object has taken over.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Hidden, Locked, ColumnCount };
    /// FilterRole gives the name and the type together, and KeyRole what a row keeps when it is
    /// renamed.
    enum Role { FilterRole = Qt::UserRole, KeyRole };
    static constexpr const char* selectionType = "application/x-tidewright-selection";

    explicit OutlinerModel(Document& document, QObject* parent = nullptr);

    /// For a part, that is its model.
    const Entity& entityAt(const QModelIndex& index) const { return *rowAt(index).entity; }
    /// Empty unless it is a part that its model still has.
    const std::string& partAt(const QModelIndex& index) const { return rowAt(index).part; }
    QModelIndex indexOf(const std::string& name) const;
    /// Whether it is this document's selection that is being dragged.
    static bool isSelectionOf(const QMimeData& mime, const Document& document);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override
    {
        return indexOfRow(rowAt(index).parent);
    }
    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.column() > 0 ? 0 : int(rowAt(parent).children.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    QStringList mimeTypes() const override { return {selectionType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDropActions() const override
    {
        return Qt::MoveAction | Qt::CopyAction;
    }
    bool canDropMimeData(const QMimeData* mime, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* mime, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    /// The first is the root.
    struct Row {
        EntityPtr entity{};
        std::string part{};
        size_t parent = 0;
        int place = 0; ///< Among its parent's children.
        std::vector<size_t> children{};
    };

    const Row& rowAt(const QModelIndex& index) const
    {
        return m_rows[index.isValid() ? index.internalId() : 0];
    }
    QModelIndex indexOfRow(size_t row, int column = 0) const
    {
        return row == 0 ? QModelIndex() : createIndex(m_rows[row].place, column, quintptr(row));
    }
    std::vector<Row> listRows() const;
    void follow();
    QVariant dataOfPart(const QModelIndex& index, int role) const;

    Document& m_document;
    std::vector<Row> m_rows;
    mutable std::unordered_map<std::string, size_t>
        m_places; ///< By name, once it has been asked for.
};

} // namespace tw
