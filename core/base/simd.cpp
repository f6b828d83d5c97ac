#include "core/base/simd.h"

#include <hwy/highway.h>

namespace tw {

#ifdef __EMSCRIPTEN__

bool chooseSimd(std::string_view name)
{
    return name == "best";
}

std::string simdName()
{
    return "wasm";
}

#else

namespace {

struct NamedTarget {
    std::string_view name;
    int64_t bits;
};

// Best first.
constexpr NamedTarget namedTargets[] = {{"avx512", HWY_AVX3},
                                        {"avx2", HWY_AVX2},
                                        {"sse4", HWY_SSE4},
                                        {"scalar", HWY_SCALAR | HWY_EMU128}};

int64_t usableTargets()
{
    return hwy::SupportedTargets() & HWY_TARGETS;
}

} // namespace

bool chooseSimd(std::string_view name)
{
    const int64_t before = usableTargets();
    hwy::SetSupportedTargetsForTest(0);
    int64_t wanted = name == "best" ? usableTargets() : 0;
    for (const NamedTarget& target : namedTargets)
        if (target.name == name)
            wanted = target.bits & usableTargets();
    hwy::SetSupportedTargetsForTest(wanted != 0 ? wanted : before);
    return wanted != 0;
}

std::string simdName()
{
    for (const NamedTarget& target : namedTargets)
        if ((usableTargets() & target.bits) != 0)
            return std::string(target.name);
    return "other";
}

#endif

} // namespace tw
