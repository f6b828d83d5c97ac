#include "core/sim/state_list.h"

namespace tw {

void StateList::sounds(Sounds& sounds)
{
    value("sound.energy", sounds.kineticEnergy).unhashed();
    value("sound.middle", sounds.middle).unhashed();
    value("sound.mass", sounds.mass).unhashed();
    array("sound.events", sounds.events).unhashed();
}

std::string StateList::save() const
{
    size_t total = 0;
    for (const Part& part : m_parts)
        total += 2 * sizeof(uint64_t) + part.name.size() + part.read().size();
    ByteWriter writer;
    writer.reserve(total);
    for (const Part& part : m_parts) {
        writer.array(part.name);
        writer.array(part.read());
    }
    return writer.take();
}

void StateList::restore(std::string_view state) const
{
    std::map<std::string_view, std::string_view> stored;
    for (ByteReader reader(state); !reader.rest().empty();) {
        const std::string_view name = reader.bytes();
        stored[name] = reader.bytes();
    }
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
