#include "core/base/envelope.h"

#include "core/base/bytes.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"

// With that macro xxHash 0.8.2 and later include arm_neon.h, which is broken in Debian's
// Emscripten.
#pragma push_macro("__wasm_simd128__")
#undef __wasm_simd128__
#define XXH_INLINE_ALL
#include <xxhash.h>
#pragma pop_macro("__wasm_simd128__")

#include <vector>

namespace tw {
namespace {

uint64_t checksumOf(const Envelope& envelope, uint32_t version, std::string_view contents)
{
    if (version < envelope.firstWithXxh3)
        return Hasher().addBytes(contents).value();
    constexpr size_t block = 1 << 16;
    std::vector<uint64_t> sums(contents.size() / block + 1);
    parallelForRanges(sums.size(), 2, [&](size_t first, size_t end) {
        for (size_t i = first; i < end; ++i) {
            const std::string_view part = contents.substr(i * block, block);
            sums[i] = XXH3_64bits(part.data(), part.size());
        }
    });
    return XXH3_64bits(sums.data(), sums.size() * sizeof(uint64_t));
}

} // namespace

std::string seal(const Envelope& envelope, std::string_view contents)
{
    std::string file(Envelope::headerSize, 0);
    sealInPlace(envelope, file.append(contents));
    return file;
}

void sealInPlace(const Envelope& envelope, std::string& file)
{
    const std::string_view contents = std::string_view(file).substr(Envelope::headerSize);
    ByteWriter header;
    header.items(envelope.magic.data(), envelope.magic.size());
    header.value(envelope.version);
    header.value(checksumOf(envelope, envelope.version, contents));
    header.value(uint64_t(contents.size()));
    header.take().copy(file.data(), Envelope::headerSize);
}

uint32_t versionOf(const Envelope& envelope, std::string_view bytes)
{
    uint32_t version = 0;
    ByteReader(bytes.substr(envelope.magic.size())).value(version);
    return version;
}

std::string_view unseal(const Envelope& envelope, std::string_view bytes)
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
            file.value(checksum);
            const std::string_view contents = file.bytes();
            if (!file.rest().empty() || checksumOf(envelope, version, contents) != checksum)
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
