#include "core/bodies/flotation.h"

namespace tw {
namespace {

// Physical.
constexpr float addedMass = 0.5f; // Of the water displaced: a sphere's (Lamb 1932).
constexpr float boxDrag = 1.05f, ballDrag = 0.47f, hullDrag = 0.1f; // Coefficients (Hoerner 1965).
// The damping ratio of heave from the waves that it makes. Kramer and others (2021) found about 0.1
// for a sphere, and flat bottoms have more.
constexpr float waveDamping = 0.25f;

// Tuned by eye.
constexpr float floatSurge = 0.5f, hullSurge = 0.04f; // Of that damping, along the surface.
constexpr float ballFriction = 0.02f; // Of a round ball's drag, against its spin.
constexpr float skegArea = 0.1f, skegLift = 2.5f; // Of the length times the beam; for each radian.
constexpr float splashSpeed = 2.5f; // m/s
// A hollow body's buoyancy when wholly under water, in its own weights: at first, and once flooded.
constexpr float firstBuoyancy = 1.6f, floodedBuoyancy = 0.15f, secondsToFlood = 4;

bool isBall(const RigidBody& rigid)
{
    return rigid.body.region.shape.kind() == Shape::Kind::Sphere;
}

// Half of the drag coefficient times the area, for each m³, toward a direction in its own frame.
// `wetSize` is that of the box round its wet part.
float bluntnessOf(const RigidBody& rigid, Vec3 wetSize, Vec3 direction)
{
    const Vec3 coefficients = rigid.body.boat ? Vec3{hullDrag, boxDrag, boxDrag}
                              // A ball is two thirds of the cylinder round it.
                              : isBall(rigid) ? Vec3::all(1.5f * ballDrag)
                                              : Vec3::all(boxDrag);
    return 0.5f * length(direction * coefficients / wetSize);
}

float heightOfPieces(const RigidBody& rigid, Vec3 ownUp)
{
    return std::max(dot(abs(ownUp), rigid.model.pieceSize), 0.5f * smallest(rigid.model.pieceSize));
}

} // namespace

float sealedShare(const RigidBody& rigid)
{
    if (!rigid.body.hollow)
        return 1;
    // It fills more slowly as the levels inside and outside come together.
    const float gone = saturate(rigid.state.wetSeconds / secondsToFlood);
    const float weights = waterDensity * rigid.model.volume * rigid.scale / rigid.mass;
    return mix(std::min(weights, firstBuoyancy), std::min(weights, floodedBuoyancy),
               gone * (1.2f - 0.2f * gone))
           / weights;
}

Flotation::Flotation(const RigidBody& rigid, const Domain& domain, FreeBodies::Medium medium,
                     const Kick& kick, float dt)
    : m_dt(dt)
{
    const BodyState& state = rigid.state;
    const Vec3 centre = state.pose().position, fall = kick.change.at(centre);
    const bool isSmall = rigid.model.radius < domain.cell;
    const LocalWater atCentre = isSmall ? medium(centre) : LocalWater{};
    if (isSmall && atCentre.depth < -rigid.model.radius)
        return;
    m_up = normalized(isSmall && atCentre.thrust != Vec3{} && fall == Vec3{} ? atCentre.thrust
                                                                             : -fall);
    const float height = heightOfPieces(rigid, state.rotation.transposeTimes(m_up)),
                sealed = sealedShare(rigid);

    // In shallow water its own wave pushes back like a spring, but a step late. This is the drag
    // that makes up for the energy which that would give it.
    const float wake = 3 * length(fall) * smallest(rigid.model.size)
                       / (rigid.model.radius * rigid.model.radius + domain.cell * domain.cell);

    float inertia = rigid.mass, seen = 0;
    std::vector<std::pair<const BodyModel::Piece*, LocalWater>> immersed;
    Bounds wetBox;
    for (const BodyModel::Piece& piece : rigid.model.pieces) {
        const Vec3 arm = state.rotation * piece.middle;
        LocalWater water = isSmall ? atCentre : medium(centre + arm);
        water.depth -= isSmall ? dot(arm, m_up) : 0;
        if (water.column > 0) {
            m_height += water.depth + dot(arm, m_up);
            m_column += water.column;
            ++seen;
        }
        if (water.depth > -0.5f * height) {
            immersed.emplace_back(&piece, water);
            wetBox = wetBox.joined(piece.middle);
        }
    }
    const Vec3 wetSize = min(wetBox.size() + rigid.model.pieceSize, rigid.model.size);
    // Pressure on a round ball acts through its middle, so it cannot roll away over the water.
    const bool isRound = isBall(rigid) && smallest(rigid.model.size) == largest(rigid.model.size)
                         && domain.has(Capability::FreeSurface);
    for (const auto& [piece, water] : immersed) {
        const float share = saturate(0.5f + water.depth / height);
        const Vec3 arm
            = isRound ? Vec3{} : state.rotation * piece->middle - m_up * (height * (1 - share) / 2);
        const float whole = water.density * piece->volume * rigid.scale, displaced = whole * share;
        const Vec3 slip = water.velocity - state.velocity.at(arm);
        Piece& wet = m_pieces.emplace_back(Piece{arm, slip, {}, 0, 0});
        if (!domain.has(Capability::FreeSurface)) { // It takes what the fluid within it has gained.
            // One that is lighter than that fluid would overshoot it, and so just goes with it.
            wet.resistance
                = displaced
                  * saturate(1 - rigid.mass / (water.density * rigid.model.volume * rigid.scale));
            wet.push = slip * displaced;
            continue;
        }
        // As it goes in, the water that it picks up must be set moving: slamming (von Kármán 1929).
        const float entering
            = share < 1 ? addedMass * whole
                              * std::min(std::max(dot(slip, m_up), 0.0f) * dt / height, share)
                        : 0;
        const float drag = entering
                           + displaced
                                 * (bluntnessOf(rigid, wetSize, state.rotation.transposeTimes(slip))
                                    + (water.column > 0 ? wake : 0))
                                 * dt;
        wet.resistance = addedMass * displaced + drag;
        wet.push = (water.thrust * kick.dt + fall) * (addedMass * displaced) + slip * drag;
        wet.stiffness = share < 1 ? whole * length(water.thrust) / height : 0;
        impulse += Twist::ofPush(arm, water.thrust * (displaced * sealed * kick.dt));
        m_stiffness += wet.stiffness;
        inertia += addedMass * displaced;
    }
    m_height /= std::max(seen, 1.0f);
    m_column /= std::max(seen, 1.0f);
    sumPieces(rigid, inertia, isRound);
}

void Flotation::sumPieces(const RigidBody& rigid, float inertia, bool isRound)
{
    const float dt = m_dt;
    const float damping
        = m_stiffness > 0 ? 2 * waveDamping * std::sqrt(inertia / m_stiffness) * dt : 0;
    const float surge = rigid.body.boat ? hullSurge : floatSurge;
    float total = 0;
    Vec3 moment;
    Eigen::Matrix3f spread = Eigen::Matrix3f::Zero();
    for (Piece& piece : m_pieces) {
        if (const float waves = damping * piece.stiffness; waves > 0) {
            piece.resistance += waves * surge;
            piece.push += mix(m_up * dot(piece.slip, m_up), piece.slip, surge) * waves;
            const Vector6 heave = toEigen(Twist::ofPush(piece.arm, m_up));
            resistance
                += heave * heave.transpose() * (waves * (1 - surge) + piece.stiffness * dt * dt);
        }
        impulse += Twist::ofPush(piece.arm, piece.push);
        total += piece.resistance;
        moment += piece.arm * piece.resistance;
        spread += toEigen(piece.arm) * toEigen(piece.arm * piece.resistance).transpose();
    }
    if (rigid.body.boat
        && !m_pieces.empty()) { // Its skeg lifts like a wing, and keeps it straight.
        const Mat3& axes = rigid.state.rotation;
        const Vec3 size = rigid.model.size, arm = axes.x * (-0.45f * size.x);
        const Piece& piece = m_pieces[m_pieces.size() / 2];
        const Vec3 slip = piece.slip + cross(rigid.state.velocity.angular, piece.arm - arm);
        const float grip = 0.5f * waterDensity * skegLift * skegArea * size.x * size.z
                           * std::abs(dot(slip, axes.x)) * dt;
        const Twist across = Twist::ofPush(arm, axes.z);
        impulse += across * (grip * dot(slip, axes.z));
        resistance += toEigen(across) * toEigen(across).transpose() * grip;
    }
    if (const float friction = ballFriction * total * rigid.model.radius * rigid.model.radius;
        isRound) {
        impulse.angular -= rigid.state.velocity.angular * friction;
        resistance.bottomRightCorner<3, 3>().diagonal().array() += friction;
    }
    const Eigen::Matrix3d lever = toEigen(Mat3::crossWith(moment)).cast<double>(),
                          unit = Eigen::Matrix3d::Identity();
    resistance
        += (Matrix6() << unit * total, -lever, lever, unit * spread.trace() - spread.cast<double>())
               .finished();
}

void Flotation::finish(RigidBody& rigid, const Domain& domain, const Twist& before, bool isFirst,
                       std::vector<Displacement>& displacements, std::vector<Blast>& splashes) const
{
    BodyState& state = rigid.state;
    const BodyModel& model = rigid.model;
    const Vec3 centre = state.pose().position;
    const size_t first = displacements.size();
    // Pieces much smaller than a cell are lumped together.
    const float width
        = std::max(largest(model.pieceSize), std::min(0.7f * domain.cell, 2 * model.radius));
    const Int3 lumps
        = Int3::floorWithin(Vec3::all(2 * model.radius / width + 1), {}, Int3::all(64));
    std::vector<int> slots(lumps.product(), -1);
    std::vector<float> weights;
    const auto add = [&](Vec3 arm, float volume, Vec3 push) {
        const Vec3 own = state.rotation.transposeTimes(arm) + Vec3::all(model.radius);
        int& slot = slots[size_t(
            lumps.offsetOf(Int3::floorWithin(own / width, {}, lumps - Int3::all(1))))];
        if (slot < 0) {
            slot = int(weights.size());
            weights.push_back(0);
            displacements.push_back({{}, {}, 0, width});
        }
        Displacement& lump = displacements[first + size_t(slot)];
        const float weight = volume + 1e-6f * model.volume;
        lump.position += arm * weight;
        weights[size_t(slot)] += weight;
        lump.volume += volume;
        lump.push += push;
    };
    for (const Piece& piece : m_pieces)
        add(piece.arm, 0, (state.velocity - before).at(piece.arm) * piece.resistance - piece.push);

    if (domain.has(Capability::Bed)) {
        const float most = 1.1f * model.radius,
                    crossing
                    = (model.radius + 2 * domain.cell)
                      / std::sqrt(standardGravity * std::min(m_column, 2 * model.radius) + 1e-6f);
        const float follows
            = isWet() && !isFirst ? m_dt / (m_dt + std::min(4 * crossing, 4.0f)) : 1;
        state.waterNormal = mix(state.waterNormal, state.rotation.transposeTimes(m_up),
                                state.isWet != 0 ? follows : 1);
        // It aims for the draught that its load would give at rest. If it followed the one that
        // waves give it, it would feed those waves.
        Vec3 excess = (state.velocity - before).linear * rigid.mass;
        for (size_t k = first; k < displacements.size(); ++k)
            excess += displacements[k].push;
        const float atRest = m_height
                             - (m_stiffness > 0 && !isFirst
                                    ? dot(excess, m_up) / (m_stiffness * sealedShare(rigid) * m_dt)
                                    : 0);
        state.waterHeight = mix(state.waterHeight,
                                isWet() ? std::clamp(atRest, -most, most)
                                        : -0.5f * dot(abs(state.waterNormal), model.size),
                                follows);
        const float height = heightOfPieces(rigid, state.waterNormal), sealed = sealedShare(rigid);
        for (const BodyModel::Piece& piece : model.pieces)
            if (const float share = saturate(
                    0.5f + (state.waterHeight - dot(piece.middle, state.waterNormal)) / height);
                share > 0 && isWet())
                add(state.rotation * piece.middle, piece.volume * share * sealed, {});
    }
    for (size_t k = 0; k < weights.size(); ++k) {
        Displacement& lump = displacements[first + k];
        const Vec3 arm = lump.position / weights[k];
        lump.position = centre + arm;
        lump.velocity = state.velocity.at(arm);
    }

    if (const float arrival = length(before.linear);
        isWet() && state.isWet == 0 && arrival > splashSpeed && domain.has(Capability::Bed)) {
        Vec3 place;
        for (const Piece& piece : m_pieces)
            place += piece.arm / float(m_pieces.size());
        splashes.push_back({state.key, centre + Vec3{place.x, m_height, place.z},
                            0.8f * model.radius, std::min(arrival / 20, 1.0f), arrival});
    }
}

} // namespace tw
