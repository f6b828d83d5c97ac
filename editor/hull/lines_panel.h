#pragma once

#include "editor/hull/lines_session.h"

#include <QStackedWidget>

class QGridLayout;

namespace tw {

/// The lines drawing of the selected hull: body plan, profile and plan.
class LinesPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit LinesPanel(Document& document);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeControls();

    LinesSession m_session;
    QGridLayout* m_grid;
    QWidgetList m_views;
};

} // namespace tw
