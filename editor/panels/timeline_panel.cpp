#include "editor/panels/timeline_panel.h"

#include "editor/panels/key_editor.h"
#include "editor/panels/time_ruler.h"

#include <QComboBox>
#include <QLabel>
#include <QLocale>
#include <QScrollArea>
#include <QToolBar>
#include <QVBoxLayout>

namespace tw {

TimelinePanel::TimelinePanel(Document& document, Player& player, const QList<QAction*>& transport)
    : m_axis(player)
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    for (QAction* action : transport)
        action ? bar->addAction(action) : void(bar->addSeparator());

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Playback speed"));
    speed->setToolTip(speed->accessibleName());
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speed->addItem(locale().toString(factor) + "×", factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [&player, speed] { player.setSpeed(speed->currentData().toDouble()); });
    bar->addWidget(speed);

    auto* clock = new QLabel;
    clock->setIndent(14);
    clock->setMinimumWidth(fontMetrics().averageCharWidth()
                           * 36); // So that its ticking moves nothing.
    bar->addWidget(clock);
    connect(&player, &Player::statusChanged, clock, [this, &player, clock] {
        clock->setText(tr("%1 s    frame %2 of %3")
                           .arg(locale().toString(player.time(), 'f', 2))
                           .arg(player.playhead())
                           .arg(player.timing().lastFrame()));
    });

    auto* tracks = new QScrollArea;
    tracks->setWidget(new KeyEditor(document, player, m_axis));
    tracks->setWidgetResizable(true);
    tracks->setFrameShape(QFrame::NoFrame);
    tracks->setFocusPolicy(Qt::NoFocus);
    tracks->setMinimumHeight(KeyEditor::rowHeight);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(new TimeRuler(player, m_axis));
    layout->addWidget(tracks, 1);
}

} // namespace tw
