#pragma once

#include "editor/sound/player_sound.h"
#include "editor/viewport/scene_view.h"

namespace tw {

/// Makes the sound follow the view's camera, gives the view the keys that mute it and change its
/// volume, and returns their actions, with Mute first.
QList<QAction*> addSoundCommands(PlayerSound& sound, SceneView& view);

} // namespace tw
