#include "core/base/envelope.h"

#include "core/base/bytes.h"
#include "core/base/hash.h"

namespace tw {

std::string seal(const Envelope& envelope, std::string_view contents)
{
    ByteWriter file;
    file.items(envelope.magic.data(), envelope.magic.size());
    file.value(envelope.version);
    file.value(Hasher().addBytes(contents).value());
    file.array(contents);
    return file.take();
}

uint32_t versionOf(const Envelope& envelope, std::string_view bytes)
{
    uint32_t version = 0;
    ByteReader(bytes.substr(envelope.magic.size())).value(version);
    return version;
}

std::string unseal(const Envelope& envelope, std::string_view bytes)
{
    const std::string noun = envelope.noun;
    if (!bytes.starts_with(envelope.magic))
        throw InputError("this is not a Tidewright " + noun + ": it does not begin with "
                         + std::string(envelope.magic));
    ByteReader file(bytes.substr(envelope.magic.size()));
    uint32_t version = 0;
    try {
        file.value(version);
        if (version >= 1 && version <= envelope.version) {
            uint64_t checksum = 0;
            std::string contents;
            file.value(checksum);
            file.array(contents);
            if (!file.rest().empty() || Hasher().addBytes(contents).value() != checksum)
                throw InputError("its checksum does not match");
            return contents;
        }
    } catch (const InputError& error) {
        throw InputError("the " + noun + " is damaged: " + error.what());
    }
    throw InputError("the " + noun + " is of version " + std::to_string(version)
                     + ", and this Tidewright reads version " + std::to_string(envelope.version));
}

} // namespace tw
