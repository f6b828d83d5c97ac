#pragma once

#include "core/scene/traits.h"
#include "core/scene/value.h"

#include <functional>
#include <map>
#include <string_view>

namespace tw {

/// What a change to a property does to a run.
enum class Effect {
    Look, ///< Nothing: the water stays as it is.
    Dynamics, ///< Running water can carry on with the new value.
    Restart, ///< The water must be poured again.
};

struct Entity;
struct Surroundings;

/// Something that must hold for a key to have any effect. See applicability.h.
struct Condition {
    const char* reason; ///< A sentence for the user whose key does nothing.
    std::function<bool(const Entity&, const Surroundings&)> holds;
};

/// One row of a property table. Reading, writing, checking, the inspector, tracks, `--set` and the
/// reference page all come from these.
struct Property {
    std::string key;
    const char* label = "";
    const char* tooltip = "";
    const char* unit = "";
    const char* section = nullptr; ///< Its heading in the inspector, if it has a special one.
    Value fallback{}; ///< The default, which also gives the type.
    bool whole = false;
    double low = -1e6, high = 1e6; ///< For a number, or for each component of a vector.
    std::vector<std::string> choices{};
    Effect effect = Effect::Dynamics;
    bool animates = false;
    bool isPath = false; ///< It names a file, which reaches the core among the scene's imports.
    bool isReference = false; ///< It names another object, and follows when that is renamed.
    std::vector<Condition> conditions{}; ///< The key applies where all of these hold.
    std::function<void(void* settings, const Value&)> assign{};

    // These describe the row while a table is built.
    Property& in(const char* newUnit) { return unit = newUnit, *this; }
    Property& range(double newLow, double newHigh) { return low = newLow, high = newHigh, *this; }
    Property& animated(bool can = true) { return animates = can, *this; }
    Property& path() { return isPath = true, *this; }
    Property& under(const char* heading) { return section = heading, *this; }
    Property& namesObject() { return isReference = true, *this; }
    Property& lookOnly() { return effect = Effect::Look, *this; }
    Property& restarts() { return effect = Effect::Restart, *this; }
    Property& onlyIf(const Condition& condition) { return conditions.push_back(condition), *this; }

    /// Throws InputError, with the cause alone, unless `value` is of this type and within limits.
    void check(const Value& value) const;
};

/// What the scene, the tank, a solver or a type of object is, and the properties that it has.
struct Kind {
    std::string name;
    const char* label = "";
    const char* description = "";
    std::vector<Property> properties{};
    Traits traits{};
    /// The key of a choice that decides the defaults of other keys, and those for each choice.
    std::string presetKey{};
    std::map<std::string, std::map<std::string, Value, std::less<>>> presets{};

    bool is(Trait trait) const { return traits.has(trait); }
    const Property* find(std::string_view key) const;
    std::vector<std::string> keys() const;
};

/// Builds the rows for the members of `Settings`. Their initial values are the defaults.
template <class Settings>
class Table {
public:
    template <class Member, class Owner>
    Property& add(const char* key, Member Owner::*member, const char* label, const char* tooltip)
    {
        Property& row = m_rows.emplace_back(Property{key, label, tooltip}).under(m_section);
        row.fallback = toValue(m_defaults.*member);
        row.whole = std::is_same_v<Member, int>;
        row.assign = [member](void* settings, const Value& value) {
            fromValue(static_cast<Settings*>(settings)->*member, value);
        };
        return row;
    }

    /// `names` are in the order of the enumeration.
    template <class Enum, class Owner>
    Property& addChoice(const char* key, Enum Owner::*member, const std::vector<std::string>& names,
                        const char* label, const char* tooltip)
    {
        Property& row = m_rows.emplace_back(Property{key, label, tooltip}).under(m_section);
        row.fallback = names[size_t(m_defaults.*member)];
        row.choices = names;
        row.assign = [member, names](void* settings, const Value& value) {
            const auto found = std::find(names.begin(), names.end(), std::get<std::string>(value));
            static_cast<Settings*>(settings)->*member = Enum(found - names.begin());
        };
        return row;
    }

    /// For the rows that follow. Null ends it.
    void beginSection(const char* heading) { m_section = heading; }

    void remove(std::string_view key)
    {
        std::erase_if(m_rows, [&](const Property& row) { return row.key == key; });
    }

    /// For what moves by itself: none of the rows so far can be animated.
    void holdStill()
    {
        for (Property& row : m_rows)
            row.animates = false;
    }

    /// Adds a condition to rows that are there already.
    void onlyIf(const Condition& condition, std::initializer_list<std::string_view> keys)
    {
        for (Property& row : m_rows)
            if (std::find(keys.begin(), keys.end(), row.key) != keys.end())
                row.onlyIf(condition);
    }

    std::vector<Property> rows() { return std::move(m_rows); }

private:
    template <class T>
    static Value toValue(const T& member)
    {
        if constexpr (std::is_same_v<T, float> || std::is_same_v<T, int>)
            return tidy(member);
        else if constexpr (std::is_same_v<T, Vec3>)
            return toTriple(member);
        else
            return member;
    }

    template <class T>
    static void fromValue(T& member, const Value& value)
    {
        if constexpr (std::is_same_v<T, float> || std::is_same_v<T, int>)
            member = T(std::get<double>(value));
        else if constexpr (std::is_same_v<T, Vec3>)
            member = toVec3(std::get<Triple>(value));
        else
            member = std::get<T>(value);
    }

    Settings m_defaults{};
    const char* m_section = nullptr;
    std::vector<Property> m_rows;
};

} // namespace tw
