#include "editor/hull/lines_panel.h"

#include "editor/hull/hull_presets.h"
#include "editor/hull/lines_view.h"
#include "editor/tools/overlay_style.h"
#include "editor/widgets/icons.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tw {

LinesPanel::LinesPanel(Document& document)
    : m_session(document)
    , m_grid(new QGridLayout)
{
    auto* nothing = new QLabel(tr("Select a hull to shape its lines."));
    nothing->setAlignment(Qt::AlignCenter);
    nothing->setForegroundRole(QPalette::PlaceholderText);
    addWidget(nothing);

    m_views = {new LinesView(m_session, LinesPlane::Body, tr("Body plan")),
               new LinesView(m_session, LinesPlane::Profile, tr("Profile")),
               new LinesView(m_session, LinesPlane::Plan, tr("Plan"))};
    m_grid->setSpacing(2);
    for (int i = 0; i < 3; ++i)
        m_grid->addWidget(m_views[i], 0, i);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeControls());
    layout->addLayout(m_grid, 1);
    addWidget(page);
    connect(&m_session, &LinesSession::changed, this,
            [this] { setCurrentIndex(m_session.drawing() ? 1 : 0); });
}

QWidget* LinesPanel::makeControls()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* presets = new QMenu(this);
    for (size_t i = 0; i < hullPresets().size(); ++i)
        presets->addAction(hullPresets()[i].name, this, [this, i] { m_session.applyPreset(i); })
            ->setObjectName(QString("hull-preset-%1").arg(i));
    QAction* start = bar->addAction(icon("hull"), tr("Start from"));
    start->setMenu(presets);
    static_cast<QToolButton*>(bar->widgetForAction(start))->setPopupMode(QToolButton::InstantPopup);
    bar->addAction(icon("add"), tr("Add station"), this,
                   [this] { m_session.addStationAt(m_session.drawing()->widestGap()); })
        ->setToolTip(
            tr("In the widest gap. Double-click the profile or the plan to choose the place."));
    QAction* remove = bar->addAction(icon("delete"), tr("Remove station"), &m_session,
                                     &LinesSession::removeStation);

    auto* figures = new QLabel;
    figures->setObjectName("hullFigures");
    figures->setIndent(12);
    figures->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(figures);
    const auto show = [this, figures, remove](const QString& reason) {
        if (!m_session.drawing())
            return;
        remove->setEnabled(m_session.canRemoveStation());
        const double tonnes = m_session.drawing()->lines().displacement(m_session.draft());
        const QString mass = tonnes < 1 ? locale().toString(1000 * tonnes, 'g', 3) + " kg"
                                        : locale().toString(tonnes, 'f', 1) + " t";
        figures->setText(
            reason.isEmpty()
                ? tr("Displaces %1 at a draught of %2").arg(mass, lengthText(m_session.draft()))
                : reason);
    };
    connect(&m_session, &LinesSession::changed, figures, [show] { show({}); });
    connect(&m_session, &LinesSession::explained, figures, show);
    return bar;
}

// Side by side in a strip, and as on a drawing board when there is the height for it.
void LinesPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const bool strip = width() > 3.4 * height();
    m_grid->addWidget(m_views[0], 0, 0, 2, 1);
    m_grid->addWidget(m_views[1], 0, 1, strip ? 2 : 1, 1);
    m_grid->addWidget(m_views[2], strip ? 0 : 1, strip ? 2 : 1, strip ? 2 : 1, 1);
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 3);
    m_grid->setColumnStretch(2, strip ? 3 : 0);
}

} // namespace tw
