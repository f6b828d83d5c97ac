#pragma once

#include "core/base/hash.h"
#include "core/scene/property.h"

#include <map>
#include <memory>

namespace tw {

/// A domain, an object, the tank or the scene's own settings.
struct Entity {
    const Kind* kind = nullptr;
    std::string name;
    /// Only what was given. The rest take their defaults.
    std::map<std::string, Value, std::less<>> values{};

    /// Its identity, once that no longer follows from its name. It is neither saved nor compared.
    uint64_t keptIdentity = 0;

    bool operator==(const Entity& other) const
    {
        return kind == other.kind && name == other.name && values == other.values;
    }

    bool is(Trait trait) const { return kind->is(trait); }
    /// Tells it from all others in its scene, and stays the same when it is edited or renamed.
    uint64_t identity() const
    {
        return keptIdentity != 0 ? keptIdentity : Hasher().addBytes(name).value();
    }

    /// The kind must have this key.
    const Value& get(std::string_view key) const
    {
        const auto found = values.find(key);
        return found != values.end() ? found->second : fallback(key);
    }
    /// What it has if nothing is given: its preset's value, or else the property's default.
    const Value& fallback(std::string_view key) const
    {
        const auto* given = preset();
        return given && given->contains(key) ? given->find(key)->second : kind->find(key)->fallback;
    }
    /// Null unless one with values of its own is chosen.
    const decltype(values)* preset() const
    {
        const auto choice = values.find(kind->presetKey);
        const auto found = choice == values.end()
                               ? kind->presets.end()
                               : kind->presets.find(std::get<std::string>(choice->second));
        return found == kind->presets.end() ? nullptr : &found->second;
    }
    template <class T>
    const T& get(std::string_view key) const
    {
        return std::get<T>(get(key));
    }

    /// Empty if it has none, or its kind has no such key. For keys whose default is empty.
    const std::string& text(std::string_view key) const
    {
        static const std::string none;
        const auto found = values.find(key);
        return found == values.end() ? none : std::get<std::string>(found->second);
    }

    /// The keys that name a file just now.
    std::vector<std::string> pathKeys() const
    {
        std::vector<std::string> keys;
        for (const auto& entry : values)
            if (const Property* row = kind->find(entry.first);
                row && row->isPath && entry.second != row->fallback)
                keys.push_back(entry.first);
        return keys;
    }

    /// `Settings` must be the struct that the kind's table was built for.
    template <class Settings>
    Settings read() const
    {
        Settings settings{};
        for (const auto* group : {preset(), &values})
            if (group)
                for (const auto& entry : *group)
                    if (const Property* row = kind->find(entry.first))
                        row->assign(&settings, entry.second);
        return settings;
    }
};

using EntityPtr = std::shared_ptr<const Entity>;

} // namespace tw
