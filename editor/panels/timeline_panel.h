#pragma once

#include "editor/document/document.h"
#include "editor/panels/time_axis.h"

#include <QWidget>

namespace tw {

class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// `transport` are the actions for its buttons; null stands between groups.
    TimelinePanel(Document& document, Player& player, const QList<QAction*>& transport);

private:
    TimeAxis m_axis;
};

} // namespace tw
