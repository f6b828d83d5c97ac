#include "core/sim/state_list.h"

namespace tw {
namespace {

std::map<std::string_view, std::string_view> partsIn(std::string_view state)
{
    std::map<std::string_view, std::string_view> stored;
    for (ByteReader reader(state); !reader.rest().empty();) {
        const std::string_view name = reader.bytes();
        stored[name] = reader.bytes();
    }
    return stored;
}

} // namespace

void StateList::sounds(Sounds& sounds)
{
    value("sound.energy", sounds.kineticEnergy).unhashed();
    value("sound.middle", sounds.middle).unhashed();
    value("sound.mass", sounds.mass).unhashed();
    array("sound.events", sounds.events).unhashed();
}

size_t StateList::savedSize() const
{
    size_t total = 0;
    for (const Part& part : m_parts)
        total += 2 * sizeof(uint64_t) + part.name.size() + part.read().size();
    return total;
}

void StateList::writeParts(ByteWriter& writer) const
{
    for (const Part& part : m_parts) {
        writer.array(part.name);
        writer.array(part.read());
    }
}

std::string StateList::save() const
{
    ByteWriter writer;
    writer.reserve(savedSize());
    writeParts(writer);
    return writer.take();
}

void StateList::writeTo(ByteWriter& writer) const
{
    writer.value(uint64_t(savedSize()));
    writeParts(writer);
}

bool StateList::isCoveredBy(std::string_view state) const
{
    const std::map<std::string_view, std::string_view> stored = partsIn(state);
    return std::all_of(m_parts.begin(), m_parts.end(),
                       [&](const Part& part) { return stored.contains(part.name); });
}

void StateList::restore(std::string_view state) const
{
    std::map<std::string_view, std::string_view> stored = partsIn(state);
    for (const Part& part : m_parts)
        part.write(stored[part.name]);
}

uint64_t StateList::digest() const
{
    Hasher hasher;
    for (const Part& part : m_parts)
        if (part.isHashed)
            hasher.addBytes(part.read());
    return hasher.value();
}

void StateList::validate(Validator& validator) const
{
    for (const Part& part : m_parts)
        part.validate(validator, part.low, part.high);
    for (const std::function<bool()>& holds : m_conditions)
        validator.require(validator.holds() && holds());
}

std::string& StateUpgrade::value(const std::string& name, size_t bytes)
{
    m_reader.require(bytes, 1);
    std::string& record = m_records[name] = std::string(bytes, 0);
    m_reader.items(record.data(), bytes);
    return record;
}

std::string& StateUpgrade::array(const std::string& name, size_t itemBytes)
{
    const auto count = take<uint64_t>();
    m_reader.require(count, itemBytes);
    return value(name, size_t(count) * itemBytes);
}

void StateUpgrade::sounds()
{
    value("sound.energy", 4);
    value("sound.middle", 12);
    value("sound.mass", 4);
    array("sound.events", 24);
}

std::string StateUpgrade::finish() const
{
    ByteWriter writer;
    for (const auto& record : m_records) {
        writer.array(record.first);
        writer.array(record.second);
    }
    return writer.take();
}

} // namespace tw
