#include "editor/panels/timeline_panel.h"

#include "editor/panels/key_editor.h"
#include "editor/panels/time_ruler.h"

#include "editor/widgets/number_field.h"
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

    auto* frame = new NumberField(0, HUGE_VAL, 1, true);
    frame->setObjectName("playhead");
    frame->setAccessibleName(tr("Frame"));
    frame->setFixedWidth(fontMetrics().averageCharWidth() * 10);
    connect(frame, &NumberField::edited, this, [&player](double index) {
        player.setPlaying(false);
        player.seek(int(std::clamp(std::round(index), 0.0, double(player.timing().lastFrame()))));
    });
    auto *name = new QLabel(tr("Frame")), *clock = new QLabel;
    name->setContentsMargins(14, 0, 5, 0);
    clock->setIndent(5);
    // So that its ticking moves nothing.
    clock->setMinimumWidth(fontMetrics().averageCharWidth() * 24);
    for (QWidget* part : std::initializer_list<QWidget*>{name, frame, clock})
        bar->addWidget(part);
    connect(&player, &Player::statusChanged, clock, [this, &player, frame, clock] {
        if (!frame->hasFocus() || !player.isPlaying()) // Or its text could not stay selected.
            frame->setValue(player.playhead());
        clock->setText(tr("of %1    %2 s")
                           .arg(player.timing().lastFrame())
                           .arg(locale().toString(player.time(), 'f', 2)));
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
