#include "core/numerics/rigid_coupling.h"

#include <numeric>

namespace tw {
namespace {

using Six = RigidCoupling::Six;

float inner(const Six& a, const Six& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0f);
}

// In doubles, since the pressures on its two sides nearly cancel.
Six impulseOf(const RigidCoupling::Body& body, const float* pressure, float scale)
{
    std::array<double, 6> sum{};
    for (const RigidCoupling::Entry& entry : body.entries)
        for (size_t k = 0; k < 6; ++k)
            sum[k] += double(entry.outflow[k]) * pressure[entry.cell];
    Six impulse;
    for (size_t k = 0; k < 6; ++k)
        impulse[k] = float(sum[k] * scale);
    return impulse;
}

} // namespace

void RigidCoupling::add(Six& sum, const Six& more)
{
    for (size_t k = 0; k < 6; ++k)
        sum[k] += more[k];
}

std::vector<Six> RigidCoupling::respond(const std::vector<Six>& impulses) const
{
    std::vector<Six> changes(bodies.size());
    for (const Group& group : groups) {
        const float* entry = group.mobility.data();
        for (const int moved : group.bodies)
            for (float& change : changes[size_t(moved)])
                for (const int pushed : group.bodies)
                    for (const float impulse : impulses[size_t(pushed)])
                        change += *entry++ * impulse;
    }
    return changes;
}

void RigidCoupling::push(const float* pressure, float scale)
{
    give([&](const Body& body) { return impulseOf(body, pressure, scale); });
}

double RigidCoupling::subtractOutflow(float* inflow) const
{
    double squares = 0;
    for (const Body& body : bodies)
        for (const Entry& entry : body.entries) {
            const float outflow = inner(entry.outflow, body.change);
            inflow[entry.cell] -= outflow;
            squares += double(outflow) * outflow;
        }
    return squares;
}

double RigidCoupling::addProduct(const float* x, float* y, float sign) const
{
    std::vector<Six> impulses;
    impulses.reserve(bodies.size());
    for (const Body& body : bodies)
        impulses.push_back(impulseOf(body, x, 1));
    const std::vector<Six> changes = respond(impulses);
    double energy = 0;
    for (size_t i = 0; i < bodies.size(); ++i) {
        energy += inner(impulses[i], changes[i]);
        for (const Entry& entry : bodies[i].entries)
            y[entry.cell] += sign * inner(entry.outflow, changes[i]);
    }
    return energy;
}

} // namespace tw
