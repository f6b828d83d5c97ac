#pragma once

#include "core/base/bytes.h"
#include "core/sim/validator.h"

#include <deque>
#include <functional>
#include <map>

namespace tw {

/// The parts of a state, each listed once. Saving, restoring, hashing and validation all follow
/// from the list. Parts are stored by name, so a state that lacks a newer part still opens.
class StateList {
public:
    struct Part {
        std::string name;
        std::function<std::string_view()> read;
        /// Is given no bytes if the state lacks the part. May throw InputError.
        std::function<void(std::string_view)> write;
        std::function<void(Validator&, float low, float high)> validate;
        float low = -HUGE_VALF, high = HUGE_VALF;
        bool isHashed = true;

        Part& within(float least, float most = HUGE_VALF)
        {
            return low = least, high = most, *this;
        }
        /// For effects, such as sound, and for labels. Neither is part of the water.
        Part& unhashed() { return isHashed = false, *this; }
    };

    /// `items()` gives a span. `resize(count)` comes before a restore, and may leave another count.
    template <class Items, class Resize>
    Part& custom(std::string name, Items items, Resize resize)
    {
        using Item = typename decltype(items())::value_type;
        return m_parts.emplace_back(
            Part{std::move(name),
                 [items] {
                     return std::string_view(reinterpret_cast<const char*>(items().data()),
                                             items().size_bytes());
                 },
                 [items, resize](std::string_view bytes) {
                     resize(bytes.size() / sizeof(Item));
                     if (!bytes.empty() && bytes.size() != items().size_bytes())
                         throw InputError("a part of it has the wrong size");
                     copyBytes(reinterpret_cast<char*>(items().data()), bytes);
                 },
                 [items](Validator& validator, float low, float high) {
                     validator.each(items().data(), items().size(), low, high);
                 }});
    }
    /// A plain value with no padding.
    template <class Value>
    Part& value(std::string name, Value& value)
    {
        return custom(
            std::move(name), [&value] { return std::span<Value>(&value, 1); }, [](size_t) {});
    }
    /// A vector of any length.
    template <class Vector>
    Part& array(std::string name, Vector& vector)
    {
        return custom(std::move(name), spanOf(vector),
                      [&vector](size_t count) { vector.resize(count); });
    }
    /// A vector that keeps its length.
    template <class Vector>
    Part& field(std::string name, Vector& vector)
    {
        return custom(std::move(name), spanOf(vector), [](size_t) {});
    }
    void sounds(Sounds& sounds);
    /// Something that must hold between parts.
    void require(std::function<bool()> holds) { m_conditions.push_back(std::move(holds)); }

    /// The same bytes on every platform.
    std::string save() const;
    /// The same bytes, as an array.
    void writeTo(ByteWriter& writer) const;
    /// Whether the state has every part. Those that it lacks keep their values in a restore.
    bool isCoveredBy(std::string_view state) const;
    /// Bytes that `save` did not give may throw InputError, and must pass `validate` before use.
    void restore(std::string_view state) const;
    uint64_t digest() const;
    void validate(Validator& validator) const;

private:
    template <class Vector>
    static auto spanOf(Vector& vector)
    {
        return [&vector] {
            return std::span<typename Vector::value_type>(vector.data(), vector.size());
        };
    }

    size_t savedSize() const;
    void writeParts(ByteWriter& writer) const;

    std::deque<Part> m_parts;
    std::vector<std::function<bool()>> m_conditions;
};

/// Gives names to the parts of a state of version 1, which had only their order.
class StateUpgrade {
public:
    explicit StateUpgrade(std::string_view version1)
        : m_reader(version1)
    {
    }

    // Each takes the next part. One that is given a name which nothing lists is thereby dropped.
    std::string& value(const std::string& name, size_t bytes);
    std::string& array(const std::string& name, size_t itemBytes);
    void sounds();
    template <class Value>
    Value take()
    {
        Value next{};
        m_reader.value(next);
        return next;
    }

    template <class Item>
    std::vector<Item> takeArray()
    {
        std::vector<Item> items;
        m_reader.array(items);
        return items;
    }

    template <class Item>
    void put(const std::string& name, const Item* items, size_t count = 1)
    {
        m_records[name].assign(reinterpret_cast<const char*>(items), count * sizeof(Item));
    }
    /// As StateList::restore takes it.
    std::string finish() const;

private:
    ByteReader m_reader;
    std::map<std::string, std::string> m_records;
};

} // namespace tw
