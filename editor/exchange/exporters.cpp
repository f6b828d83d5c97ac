#include "editor/exchange/exporters.h"

namespace tw {

const std::vector<const Exporter*>& exporters()
{
    static const std::vector<const Exporter*> all{&packExporter(), &wavExporter()};
    return all;
}

} // namespace tw
