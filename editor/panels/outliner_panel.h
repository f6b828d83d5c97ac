#pragma once

#include "editor/models/outliner_model.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QMenu;
class QTreeView;

namespace tw {

class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Document& document);

    /// Starts typing over the name of what is selected.
    void renameSelection();
    /// For its context menu.
    void addObjectActions(const QList<QAction*>& actions);

private:
    void showSelection();
    void takeSelection();
    /// Opens and closes the rows as they were before the model's reset.
    void unfold(const QModelIndex& parent = {});
    /// For a part of a model, or an object that has taken one over. Returns whether it is.
    bool addUses(QMenu& menu, const QModelIndex& index);
    void showMenu(QPoint point, bool withCommands);

    Document& m_document;
    OutlinerModel m_model;
    QSortFilterProxyModel m_filter;
    QTreeView* m_view;
    bool m_following = false;
    std::map<QString, bool>
        m_isOpen; ///< Of the rows that the user has opened or closed, by their keys.
    int m_scrolled = 0;
};

} // namespace tw
