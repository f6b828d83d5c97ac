#include "core/sim/layer.h"

#include <atomic>

namespace tw {

Layer::Layer(std::string_view layerName, Kind layerKind, const GridBox& grid, size_t items)
    : name(layerName)
    , kind(layerKind)
    , box(grid)
    , count(uint32_t(items))
{
    static std::atomic<uint64_t> made = 0;
    revision = ++made;
}

float Layer::scaleOf(std::string_view attribute) const
{
    for (const AttributeArray& array : arrays)
        for (const Attribute& each : array.attributes)
            if (each.name == attribute)
                return each.scale;
    return 0;
}

size_t Layer::bytes() const
{
    size_t total = 0;
    for (const AttributeArray& array : arrays)
        total += array.data.size();
    return total;
}

} // namespace tw
