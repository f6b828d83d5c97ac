#pragma once

#include "core/scene/catalogue.h"
#include "core/scene/scene.h"

namespace tw {

constexpr std::string_view sceneFormat = "tidewright-scene";
constexpr int sceneVersion = 1;
constexpr size_t longestSceneText = size_t(64) << 20; ///< Bytes.

/// Reads and validates a `.tide` file. Throws InputError, naming the place and the cause.
Scene readScene(std::string_view text, const Catalogue& catalogue);

/// One entry of a scene's "objects". It has not been checked against a scene.
Entity readObject(std::string_view text, const Catalogue& catalogue);

/// For text that `readScene` accepts.
bool sceneHasComments(std::string_view text);

/// Whether it says that it is a scene, of any version.
bool looksLikeScene(std::string_view text);

/// Whether it is a scene that only a later Tidewright can read.
bool sceneIsNewer(std::string_view text);

/// The same scene always gives the same bytes, with each object and each key on a line of its own.
std::string writeScene(const Scene& scene);

/// Applies assignments of the form NAME.KEY=JSON, all at once. One replaces any track on its key.
Scene withOverrides(const Scene& scene, const std::vector<std::string>& assignments,
                    const Catalogue& catalogue);

/// As a scene's "tracks". Those that are read have not been checked against a scene.
std::string writeTracks(const std::vector<Track>& tracks);
std::vector<Track> readTracks(std::string_view text);

/// A value as it is written in a scene file.
std::string valueText(const Value& value);
/// The reverse, with the property's checks.
Value readValue(std::string_view text, const Property& property);

} // namespace tw
