#include "editor/sound/sound_commands.h"

#include "editor/widgets/icons.h"

#include <QAction>
#include <QCoreApplication>

namespace tw {
namespace {

class SoundCommands {
    Q_DECLARE_TR_FUNCTIONS(SoundCommands)
};

constexpr int volumeStep = 10;

} // namespace

QList<QAction*> addSoundCommands(PlayerSound& sound, SceneView& view)
{
    const auto followCamera = [&sound, &view] { sound.setRight(view.camera().pose().rotation.x); };
    QObject::connect(&view, &SceneView::cameraChanged, &sound, followCamera);
    followCamera();

    QAction* mute = view.addAction(SoundCommands::tr("Mute"), Qt::Key_M);
    mute->setObjectName("mute");
    mute->setIcon(icon(sound.isMuted() ? "muted" : "sound"));
    mute->setCheckable(true);
    mute->setChecked(sound.isMuted());
    QObject::connect(mute, &QAction::toggled, &sound, [&sound, mute](bool muted) {
        sound.setMuted(muted);
        mute->setIcon(icon(muted ? "muted" : "sound"));
    });
    const auto addStep = [&](const QString& text, Qt::Key key, int step) {
        QAction* action = view.addAction(
            text, key, &sound, [&sound, step] { sound.setVolume(sound.volume() + step); });
        action->setObjectName(step > 0 ? "louder" : "quieter");
        return action;
    };
    return {mute, addStep(SoundCommands::tr("Louder"), Qt::Key_Plus, volumeStep),
            addStep(SoundCommands::tr("Quieter"), Qt::Key_Minus, -volumeStep)};
}

} // namespace tw
