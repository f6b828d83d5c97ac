#include "editor/exchange/exporters.h"

namespace tw {

const std::vector<const Exporter*>& exporters()
{
    static const std::vector<const Exporter*> all{&packExporter()};
    return all;
}

} // namespace tw
