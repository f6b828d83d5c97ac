#include "core/bodies/mobility.h"

namespace tw {

std::vector<float> constrainedMobility(const std::vector<RigidBody>& bodies,
                                       const std::vector<int>& members,
                                       const std::vector<const Constraint*>& constraints,
                                       std::vector<Twist>& velocities)
{
    const auto size = Eigen::Index(6 * members.size());
    Eigen::MatrixXd mobility = Eigen::MatrixXd::Zero(size, size);
    Eigen::VectorXd velocity(size);
    for (Eigen::Index k = 0; k < size; k += 6) {
        mobility.block<6, 6>(k, k) = bodies[size_t(members[size_t(k / 6)])].inverseMass;
        velocity.segment<6>(k) = toEigen(velocities[size_t(k / 6)]);
    }
    const Eigen::MatrixXd free = mobility;

    for (const bool holding : {false, true}) {
        for (const Constraint* constraint : constraints) {
            Eigen::VectorXd row = Eigen::VectorXd::Zero(size), moves = row;
            double alone = 0;
            int found = constraint->b < 0 ? 1 : 0;
            for (const auto& side :
                 {std::pair(constraint->a, constraint->onA), {constraint->b, constraint->onB}}) {
                const auto k = 6
                               * Eigen::Index(std::find(members.begin(), members.end(), side.first)
                                              - members.begin());
                if (k == size)
                    continue;
                ++found;
                const Vector6 part = row.segment<6>(k) = toEigen(side.second);
                moves += mobility.middleCols<6>(k).lazyProduct(part);
                alone += part.dot(free.block<6, 6>(k, k) * part);
            }
            if (holding != (constraint->holds && found == 2) || constraint->effectiveMass == 0)
                continue;
            if (!holding) {
                velocity += moves * constraint->impulse;
            } else if (const double left = row.dot(moves);
                       left > 1e-4 * alone) { // Or others imply it.
                velocity += moves * ((constraint->target - row.dot(velocity)) / left);
                mobility -= moves.lazyProduct(moves.transpose()) / left;
            }
        }
    }
    for (Eigen::Index k = 0; k < size; k += 6)
        velocities[size_t(k / 6)] = twistOf(velocity.segment<6>(k));
    return {mobility.data(), mobility.data() + mobility.size()};
}

} // namespace tw
