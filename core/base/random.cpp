#include "core/base/random.h"

namespace tw {

// Not inline: Emscripten 3.1.6 then miscompiles evenPoint(counter++), giving y and z the new count.
Vec3 evenPoint(uint32_t n)
{
    const auto along
        = [n](uint32_t step) { return float((n * step + 0x80000000) >> 8) * 0x1p-24f; };
    return {along(0xd1b54a33), along(0xabc98389), along(0x8cb92ba7)};
}

} // namespace tw
