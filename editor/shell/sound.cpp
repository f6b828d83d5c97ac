#include "editor/shell/features.h"
#include "editor/sound/sound_commands.h"

#include <QMenu>
#include <QSlider>
#include <QStatusBar>
#include <QToolButton>

namespace tw {
namespace {

class Sound {
    Q_DECLARE_TR_FUNCTIONS(Sound)
};

} // namespace

void installSound(Workbench& bench)
{
    auto* sound = new PlayerSound(bench.player());
    const QList<QAction*> commands = addSoundCommands(*sound, bench.viewport());
    bench.menu(Menu::Playback).addSeparator();
    bench.menu(Menu::Playback).addActions(commands);

    auto* mute = new QToolButton;
    mute->setDefaultAction(commands.front());
    mute->setAutoRaise(true);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("volume");
    slider->setAccessibleName(Sound::tr("Volume"));
    slider->setToolTip(slider->accessibleName());
    slider->setRange(0, 100);
    slider->setFixedWidth(80);
    slider->setValue(sound->volume());
    QObject::connect(slider, &QSlider::valueChanged, sound, &PlayerSound::setVolume);
    QObject::connect(sound, &PlayerSound::volumeChanged, slider, &QSlider::setValue);
    bench.statusBar()->addPermanentWidget(mute);
    bench.statusBar()->addPermanentWidget(slider);
}

} // namespace tw
