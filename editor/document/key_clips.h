#pragma once

#include "core/scene/scene.h"

// Keys apart from their scene, to be copied, repeated and stretched.

namespace tw {

/// Tracks that hold only some of their keys.
using KeyClip = std::vector<Track>;

/// The times of its first and last keys. It must not be empty.
std::pair<double, double> spanOf(const KeyClip& clip);

/// With its first key at `start`, and its times stretched from there. They fall on frames.
KeyClip retimed(KeyClip clip, double start, double stretch, const SceneSettings& timing);

/// Keys at the same times are replaced. Tracks that the scene cannot have are left out.
Scene withClip(Scene scene, const KeyClip& clip);
Scene withoutClip(Scene scene, const KeyClip& clip);

} // namespace tw
