#pragma once

#include "core/base/input_error.h"
#include "core/scene/scene.h"

namespace tw {

/// Throws InputError, naming the place and the cause, if the scene cannot be run or saved.
/// Values of entities that it shares with `checked`, a valid scene, are not looked at again.
void validate(const Scene& scene, const Scene& checked = {});

/// The part of that which can be asked before anything is read.
void checkCounts(size_t domains, size_t objects);

/// How messages name an entity, such as `boulder "Rock"`.
std::string placeOf(const Entity& entity);
std::string placeOfKey(std::string_view key);
std::string placeOf(const Entity& entity, std::string_view key);

/// The property that a track animates. Throws InputError if it cannot.
const Property& animatedProperty(const Entity& target, const std::string& key);

/// Runs `work`, and puts `place` in front of any complaint that it makes.
template <class Work>
auto at(const std::string& place, Work work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

} // namespace tw
