#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace tw {

/// The scene's settings, the tank, the domains and the objects, one to a row.
class OutlinerModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Hidden, Locked, ColumnCount };
    /// The name and the type together.
    static constexpr int FilterRole = Qt::UserRole;

    explicit OutlinerModel(Document& document, QObject* parent = nullptr);

    const std::string& nameAt(int row) const { return m_rows[size_t(row)]->name; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool dropMimeData(const QMimeData* mime, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void follow();

    Document& m_document;
    std::vector<EntityPtr> m_rows;
};

} // namespace tw
