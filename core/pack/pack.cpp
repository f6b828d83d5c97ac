#include "core/pack/pack.h"

#include "core/base/bytes.h"
#include "core/base/envelope.h"
#include "core/pack/compression.h"
#include "core/scene/validation.h"

namespace tw {
namespace {

constexpr Envelope packEnvelope{"pack", "TIDEPACK", 1};
constexpr int compressionLevel = 9;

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
    return seal(packEnvelope, compress(writePackContents(scene, bakes), compressionLevel));
}

Pack readPack(std::string_view bytes, const Catalogue& catalogue, BakeCache& bakes)
{
    const std::string_view packed = unseal(packEnvelope, bytes);
    return readPackContents(at("the pack is damaged", [&] { return decompress(packed); }),
                            catalogue, bakes);
}

} // namespace tw
