#include "core/pack/compression.h"

#include "core/base/input_error.h"
#include "core/base/platform.h"

#include <memory>

#ifdef __EMSCRIPTEN__

// Debian has no zstd for WebAssembly, so the module's script decompresses: see
// resources/module/imports.js.
extern "C" {
/// Returns the size of the contents, or -1.
int beginUnzstd(const char* packed, size_t size);
void endUnzstd(char* contents);
}

std::string tw::compress(std::string_view /*contents*/, int /*level*/)
{
    throw std::logic_error("WebAssembly does not write packs");
}

std::string tw::decompress(std::string_view packed)
{
    const int size = beginUnzstd(packed.data(), packed.size());
    if (size < 0)
        throw InputError("its contents do not decompress");
    std::string contents(size_t(size), '\0');
    endUnzstd(contents.data());
    return contents;
}

#else

#include <zstd.h>

namespace tw {
namespace {

constexpr uint64_t largestContents = uint64_t(4) << 30;
constexpr uint64_t bestRatio = 32768; // Four bytes of zstd give at most 128 KiB.

} // namespace

std::string compress(std::string_view contents, int level)
{
    // Left unwritten, since only the part that is used then takes memory.
    const size_t most = ZSTD_compressBound(contents.size());
    const std::unique_ptr<char[]> packed(new char[most]);
    const size_t size = ZSTD_compress(packed.get(), most, contents.data(), contents.size(), level);
    if (ZSTD_isError(size))
        throw std::runtime_error(ZSTD_getErrorName(size));
    return {packed.get(), size};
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

} // namespace tw

#endif
