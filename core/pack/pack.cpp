#include "core/pack/pack.h"

#include "core/base/bytes.h"
#include "core/base/envelope.h"
#include "core/base/platform.h"
#include "core/scene/validation.h"

#include <zstd.h>

namespace tw {
namespace {

constexpr Envelope packEnvelope{"pack", "TIDEPACK", 1};
constexpr uint64_t largestContents = uint64_t(4) << 30;
constexpr uint64_t bestRatio = 32768; // Four bytes of zstd give at most 128 KiB.
constexpr int compressionLevel = 9;

std::string compress(const std::string& contents)
{
    std::string packed(ZSTD_compressBound(contents.size()), '\0');
    const size_t size = ZSTD_compress(packed.data(), packed.size(), contents.data(),
                                      contents.size(), compressionLevel);
    if (ZSTD_isError(size))
        throw std::runtime_error(ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string decompress(std::string_view packed)
{
    const uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    // The library's codes for an unknown size and an error are too large as well.
    if (size > std::min(largestContents, usableMemory() / 2) || size / bestRatio > packed.size())
        throw InputError("its contents have no sensible size");
    std::string contents(size, '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), packed.data(), packed.size()) != size)
        throw InputError("its contents do not decompress");
    return contents;
}

} // namespace

bool looksLikePack(std::string_view bytes)
{
    return bytes.starts_with(packEnvelope.magic);
}

bool packIsNewer(std::string_view bytes)
{
    uint32_t version = 0;
    if (looksLikePack(bytes) && bytes.size() >= packEnvelope.magic.size() + sizeof version)
        ByteReader(bytes.substr(packEnvelope.magic.size())).value(version);
    return version > packEnvelope.version;
}

std::string writePack(const Scene& scene, BakeCache& bakes)
{
    return seal(packEnvelope, compress(writePackContents(scene, bakes)));
}

Pack readPack(std::string_view bytes, const Catalogue& catalogue, BakeCache& bakes)
{
    const std::string packed = unseal(packEnvelope, bytes);
    return readPackContents(at("the pack is damaged", [&] { return decompress(packed); }),
                            catalogue, bakes);
}

} // namespace tw
