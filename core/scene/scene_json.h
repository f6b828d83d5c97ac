#pragma once

#include "core/scene/json_values.h"
#include "core/scene/scene_file.h"

namespace tw {

Json sceneToJson(const Scene& scene);
Scene sceneFromJson(const Json& json, const Catalogue& catalogue);

} // namespace tw
