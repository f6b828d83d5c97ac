#include "core/bodies/constraints.h"

namespace tw {
namespace {

// Notes each change of impulse. Returns the largest change of speed.
float sweep(std::span<Constraint> rows, std::vector<Twist>& velocities, std::vector<float>& changes)
{
    float most = 0;
    const auto wanted = [&](const Constraint& row) {
        return row.impulse + (row.target - row.speedIn(velocities)) * row.effectiveMass;
    };
    const auto set = [&](size_t k, float impulse) {
        Constraint& row = rows[k];
        changes[k] = impulse - row.impulse;
        if (changes[k] == 0)
            return;
        row.apply(velocities, changes[k]);
        row.impulse = impulse;
        most = std::max(most, std::abs(changes[k]) / std::max(row.effectiveMass, 1e-30f));
    };
    for (size_t k = 0; k < rows.size(); ++k) {
        set(k, std::clamp(wanted(rows[k]), rows[k].low, rows[k].high));
        if (rows[k].friction == 0)
            continue;
        const float limit = rows[k].friction * rows[k].impulse;
        const float first = limit > 0 ? wanted(rows[k + 1]) : 0,
                    second = limit > 0 ? wanted(rows[k + 2]) : 0;
        const float kept = std::min(1.0f, limit / std::max(length(first, second), 1e-30f));
        set(++k, first * kept);
        set(++k, second * kept);
    }
    return most;
}

} // namespace

void Constraint::prepare(const std::vector<RigidBody>& bodies)
{
    movesA = twistOf(bodies[size_t(a)].inverseMass * toEigen(onA));
    movesB = b < 0 ? Twist{} : twistOf(bodies[size_t(b)].inverseMass * toEigen(onB));
    // One that pushes out of a 2D domain's plane can do nothing.
    const RigidBody& body = bodies[size_t(a)];
    const Twist within = body.withinPlane(onA);
    const bool acts = length(within.linear) > 0.01f * length(onA.linear)
                      || (onA.linear == Vec3{} && length(within.angular) > 0.01f);
    effectiveMass = acts ? 1 / (dot(onA, movesA) + dot(onB, movesB)) : 0;
    impulse = acts ? impulse : 0;
}

void solve(std::span<Constraint> constraints, std::vector<Twist>& velocities, float tolerance)
{
    // A large pile goes on converging in later steps.
    const int iterations = std::clamp(20000 / int(constraints.size() + 1), 20, 200);
    std::vector<float> changes(constraints.size()), directions(constraints.size());
    double before = 0;
    for (int iteration = 1;
         sweep(constraints, velocities, changes) > tolerance && iteration < iterations;
         ++iteration) {
        double squares = 0;
        for (size_t k = 0; k < changes.size(); ++k)
            squares
                += double(changes[k]) * changes[k] / std::max(constraints[k].effectiveMass, 1e-30f);
        const auto beta = float(squares < before ? squares / before : 0); // Fletcher and Reeves's.
        before = squares;
        for (size_t k = 0; k < changes.size(); ++k) {
            if (const float more = beta * directions[k]; more != 0) {
                constraints[k].apply(velocities, more);
                constraints[k].impulse += more;
            }
            directions[k] = beta * directions[k] + changes[k];
        }
    }
}

std::array<Vec3, 2> tangentsOf(Vec3 normal)
{
    const Vec3 first
        = normalized(cross(std::abs(normal.z) < 0.9f ? Vec3{0, 0, 1} : Vec3{0, 1, 0}, normal));
    return {first, cross(normal, first)};
}

} // namespace tw
