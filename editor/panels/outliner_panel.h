#pragma once

#include "editor/models/outliner_model.h"

#include <QSortFilterProxyModel>
#include <QWidget>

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

    Document& m_document;
    OutlinerModel m_model;
    QSortFilterProxyModel m_filter;
    QTreeView* m_view;
    bool m_following = false;
};

} // namespace tw
