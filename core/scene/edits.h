#pragma once

#include "core/scene/scene.h"

// Each edit gives a new scene and leaves the old one alone. They do not check their results: see
// validation.h. The entities that they name must exist.

namespace tw {

Scene withValue(Scene scene, std::string_view name, const std::string& key, const Value& value);

/// Sets the property or, if it is animated, its key at `time`.
Scene withValueAt(Scene scene, std::string_view name, const std::string& key, const Value& value,
                  double time);

/// Adds a key, or changes the value of the one at that time. Starts a track if there is none.
Scene withKey(Scene scene, std::string_view name, const std::string& property, double time,
              const Value& value);

/// With its last key the track goes too, and the property keeps that key's value.
Scene withoutKey(Scene scene, std::string_view name, const std::string& property, double time);

/// Takes the key and its track away, whether or not the entity's kind has it.
Scene withoutValue(Scene scene, std::string_view name, const std::string& key);

/// The property keeps the value that it has apart from its track.
Scene withoutTrack(Scene scene, std::string_view name, const std::string& key);

/// Where it names one of these objects, it names what that has become.
EntityPtr withReferences(EntityPtr entity, const std::map<std::string, std::string>& newNames);
/// Tracks, children and all else that names it follow.
Scene renamed(Scene scene, std::string_view name, const std::string& newName);

/// A name that is taken gets a number; the object is the last in the result.
Scene withObject(Scene scene, Entity object);

/// Removes domains and objects, with their tracks and all that is under them.
Scene without(Scene scene, const std::vector<std::string>& names);

/// Passes the path of each file that it names through `change`.
Scene withPaths(Scene scene, const std::function<std::string(const std::string&)>& change);

/// `wanted` if it is free, and otherwise the same with the next free number at its end.
std::string freeName(const Scene& scene, const std::string& wanted);

/// With the identities that its objects will have once it is saved and opened again.
Scene asReopened(Scene scene);

/// With cells twice as wide, for a quick look.
Scene coarsened(Scene scene);

} // namespace tw
