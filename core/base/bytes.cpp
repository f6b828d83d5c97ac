#include "core/base/bytes.h"

#include "core/base/parallel.h"

namespace tw {

void copyBytes(char* to, std::string_view from)
{
    parallelForRanges(from.size(), 1 << 17,
                      [&](size_t first, size_t end) { from.copy(to + first, end - first, first); });
}

} // namespace tw
