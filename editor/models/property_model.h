#pragma once

#include "editor/document/edit.h"

#include <QAbstractTableModel>

namespace tw {

/// The properties that everything selected has in common, or the scene's if nothing is: one to a
/// row, with a vector's components in three columns. Values that differ read as an invalid variant.
class PropertyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Keyed { No, Elsewhere, Here };

    explicit PropertyModel(Document& document, QObject* parent = nullptr);

    const std::vector<EntityPtr>& subjects() const { return m_subjects; }
    const Property& propertyAt(int row) const { return *m_rows[size_t(row)]; }
    bool isDefault(int row) const;
    Keyed keyed(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : 3;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Makes each subject's own number factor × number + offset.
    void shift(int row, int column, double factor, double offset);
    /// One component, or with -1 the whole row.
    void resetToDefault(int row, int column = -1);
    /// Adds a key at the playhead, or removes the one that is there.
    void toggleKey(int row);

    /// Between these, `setData` only previews, and all of it is one undo step.
    void beginDrag(int row);
    void endDrag(bool keep);

    /// Call when the playhead has moved.
    void refreshAnimated();

private:
    void follow();
    QString stepName(const QString& pattern, int row) const;
    bool change(int row, const QString& name,
                const std::function<Value(const Entity&, Value)>& newValue);

    Document& m_document;
    std::vector<EntityPtr> m_subjects;
    std::vector<const Property*> m_rows;
    std::optional<Edit> m_drag;
};

} // namespace tw
