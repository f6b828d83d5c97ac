#include "core/playback/flow_shares.h"

#include "core/base/random.h"

namespace tw {
namespace {

// What is in no domain counts for nothing, so that the others get the whole flow between them.
double shareOf(const Source& source, const std::vector<const Domain*>& reached, const Domain& taker)
{
    constexpr uint32_t points = 512;
    const Bounds own = source.path.start.shape.bounds();
    double all = 0, taken = 0;
    for (uint32_t n = 0; n < points; ++n) {
        // In pairs about the middle, so that a source on a border is shared exactly.
        const Vec3 t = evenPoint(n / 2),
                   local = own.low + own.size() * (n % 2 ? Vec3::all(1) - t : t);
        const Vec3 point = source.region.pose.toParent(local);
        const auto holds = [&](const Domain* domain) { return domain->bounds().contains(point); };
        const auto holders = std::count_if(reached.begin(), reached.end(), holds);
        if (holders > 0 && source.path.start.shape.distance(local) <= 0) {
            all += 1;
            taken += holds(&taker) ? 1 / double(holders) : 0;
        }
    }
    return all > 0 ? taken / all : 1 / double(reached.size());
}

} // namespace

void takeShareOfFlow(std::vector<Source>& sources, const std::vector<Domain>& domains, size_t taker)
{
    for (Source& source : sources) {
        std::vector<const Domain*> reached;
        for (const Domain& domain : domains)
            if (source.flow > 0 && domain.has(Capability::FreeSurface) && domain.within < 0
                && source.path.swept().overlaps(domain.reach()))
                reached.push_back(&domain);
        if (reached.size() > 1 && domains[taker].within < 0)
            source.flow *= float(shareOf(source, reached, domains[taker]));
    }
}

} // namespace tw
