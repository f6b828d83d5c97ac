#pragma once

#include "editor/preview/tank_driver.h"
#include "editor/viewport/scene_view.h"

namespace tw {

/// Gives the view the keys that slide, tilt and spin the tank, and returns their actions. Null
/// stands between groups.
QList<QAction*> addTankKeys(SceneView& view, TankDriver& driver);

} // namespace tw
