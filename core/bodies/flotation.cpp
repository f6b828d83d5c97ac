#include "core/bodies/flotation.h"

#include "core/base/eigen.h"

namespace tw {
namespace {

constexpr int ringPoints = 16;
constexpr float splashSpeed = 2.5f; // m/s. Tuned by eye, as is the flooding below.
// A hollow body's buoyancy when wholly under water, in its own weights: at first, and once flooded.
constexpr float firstBuoyancy = 1.6f, floodedBuoyancy = 0.15f, secondsToFlood = 4;

// The share of its volume that keeps water out.
float sealedShare(const RigidBody& rigid)
{
    if (!rigid.body.hollow)
        return 1;
    // It fills more slowly as the levels inside and outside come together.
    const float gone = saturate(rigid.state.wetSeconds / secondsToFlood);
    const float weights = waterDensity * rigid.model.volume / rigid.model.mass;
    return mix(std::min(weights, firstBuoyancy), std::min(weights, floodedBuoyancy),
               gone * (1.4f - 0.4f * gone))
           / weights;
}

} // namespace

Flotation::Flotation(const RigidBody& rigid)
{
    const WaterFields& water = rigid.water;
    const GridBox& box = water.box;
    const Vec3 centre = rigid.state.now.position;
    std::vector<Vec3> wet;
    std::vector<float> dryLevels;
    for (int k = 0; k < ringPoints && rigid.domain.has(Capability::FreeSurface);
         k += box.isSlice() ? ringPoints / 2 : 1) {
        const Vec3 outward = Mat3::fromAngles({0, 360.0f * float(k) / ringPoints, 0}).x;
        const Vec3 own = rigid.state.now.rotation.transposeTimes(outward);
        float reach = 0;
        for (const Vec3 point : rigid.model.skin)
            reach = std::max(reach, dot(point, own));
        const Vec3 place = clamp(centre + outward * (1.15f * reach + 2 * box.cell),
                                 box.bounds().low, box.bounds().high);
        const WaterColumn column = water.column(box.cellAt(place));
        const auto level = float(column.level);
        if (column.depth < (rigid.domain.has(Capability::Bed) ? 0.02f : 0.5f) * box.cell) {
            dryLevels.push_back(level);
            continue;
        }
        wet.push_back({place.x, level, place.z});
        m_depth += float(column.depth);
        const Int3 cell = box.cellAt({place.x, std::min(centre.y, level - box.cell), place.z});
        m_current += water.velocity[box.cells.offsetOf(cell)];
    }
    if (wet.empty())
        return;
    const auto count = float(wet.size());
    m_current = m_current / count;
    m_depth /= count;
    for (const Vec3 point : wet)
        m_point += point / count;
    m_share = count
              / (count + float(std::count_if(dryLevels.begin(), dryLevels.end(), [&](float level) {
                     return level < m_point.y - box.cell;
                 })));

    // Least squares, leaning a little toward level so that two points are enough.
    const float bias = 0.02f * count * rigid.model.radius * rigid.model.radius + 1e-12f;
    Eigen::Matrix2f squares = bias * Eigen::Matrix2f::Identity();
    Eigen::Vector2f rises = Eigen::Vector2f::Zero();
    for (const Vec3 point : wet) {
        const Eigen::Vector2f across(point.x - m_point.x, point.z - m_point.z);
        squares += across * across.transpose();
        rises += across * (point.y - m_point.y);
    }
    const Eigen::Vector2f slope = squares.inverse() * rises;
    m_slope = clamp({slope.x(), 0, slope.y()}, Vec3::all(-1), Vec3::all(1));
}

Flotation::Waterline Flotation::waterlineOf(const RigidBody& rigid) const
{
    const Vec3 normal = normalized(Vec3{0, 1, 0} - m_slope);
    const float most = 1.1f * rigid.model.radius;
    return {rigid.state.now.rotation.transposeTimes(normal),
            m_share > 0 ? std::clamp(dot(m_point - rigid.state.now.position, normal), -most, most)
                        : -most};
}

template <class Visit>
void Flotation::forWetPieces(const RigidBody& rigid, const Waterline& waterline, Visit visit) const
{
    const float height = std::max(dot(abs(waterline.normal), rigid.model.pieceSize), 1e-9f);
    for (const BodyModel::Piece& piece : rigid.model.pieces)
        if (const float share
            = saturate(0.5f + (waterline.height - dot(piece.middle, waterline.normal)) / height);
            share * m_share > 0)
            visit(rigid.state.now.rotation * piece.middle, piece.volume * share * m_share,
                  share < 1 ? piece.volume / height : 0);
}

void Flotation::act(RigidBody& rigid, Vec3 gravity, float dt) const
{
    float volume = 0, leverage = 0, waterline = 0;
    Vec3 moment;
    forWetPieces(rigid, waterlineOf(rigid), [&](Vec3 arm, float wet, float area) {
        waterline += area;
        volume += wet;
        moment += arm * wet;
        leverage += dot(arm, arm) * wet;
    });
    if (volume == 0)
        return;
    const BodyModel& model = rigid.model;
    BodyState& state = rigid.state;
    const Vec3 arm = moment / volume;
    const float displaced = waterDensity * volume;
    // Pressure pushes square to the surface, so a body slides down a wave.
    const Vec3 upthrust = gravity.y < 0 ? (Vec3{0, 1, 0} - m_slope) * -gravity.y : -gravity;
    rigid.push(arm, upthrust * (displaced * sealedShare(rigid) * dt));

    // Bobbing makes waves, which carry its energy off. This is twice what they take, since they
    // come by the ring late and would otherwise give as much back.
    const float beam
        = rigid.domain.isSlice() ? waterline / model.size.z / 2 : std::sqrt(waterline) / 4;
    const float radiated = 2 * waterDensity * waterline * sealedShare(rigid) * beam
                           * std::sqrt(length(gravity) / std::min(m_depth, 4 * beam + 1e-6f))
                           / model.mass;

    // Drag is implicit.
    const Vec3 slip = m_current - rigid.velocityAt(arm),
               own = abs(state.now.rotation.transposeTimes(normalized(slip)));
    const float waves = 0.45f * std::sqrt(length(gravity) / smallest(model.size));
    const float rate
        = (rigid.body.boat ? 0.15f : 0.5f) * length(slip) * dot(own, Vec3::all(1) / model.size);
    const auto caught = [&](float perSecond) { return perSecond * dt / (1 + perSecond * dt); };
    const float heave = caught((rate + waves) * displaced / model.mass + radiated);
    // However little of it is wet, it does not skate.
    const float drift = caught(rate * displaced / model.mass + (rigid.body.boat ? 0.15f : 1.5f));
    rigid.push({0, 0.3f * arm.y, 0}, slip * Vec3{drift, heave, drift} * model.mass);
    const float turning
        = (waves + length(state.spin)) * waterDensity * leverage / model.greatestInertia;
    state.spin = state.spin * (1 - caught(turning + 0.3f + 0.5f * radiated));
}

void Flotation::finish(RigidBody& rigid, StepInputs& inputs, float arrival) const
{
    BodyState& state = rigid.state;
    const float sealed = sealedShare(rigid), width = largest(rigid.model.pieceSize);
    float volume = 0;
    Vec3 moment;
    forWetPieces(rigid, waterlineOf(rigid), [&](Vec3 arm, float wet, float) {
        volume += wet;
        moment += arm * wet;
    });
    const Waterline real = waterlineOf(rigid);
    const float crossing = (rigid.model.radius + 2 * rigid.domain.cell)
                           / std::sqrt(standardGravity * m_depth + 1e-6f);
    const float follows = volume > 0 ? inputs.dt / (inputs.dt + std::min(4 * crossing, 4.0f)) : 1;
    state.waterNormal = mix(state.waterNormal, real.normal, state.touching ? follows : 1);
    state.waterHeight = mix(state.waterHeight, real.height, follows);
    if (rigid.domain.has(Capability::Bed) && volume > 0)
        forWetPieces(
            rigid, {state.waterNormal, state.waterHeight}, [&](Vec3 arm, float wet, float) {
                inputs.displacements.push_back(
                    {state.now.position + arm, rigid.velocityAt(arm), wet * sealed, width});
            });
    if (volume > 0 && state.touching == 0 && arrival > splashSpeed) {
        Vec3 place = state.now.position + moment / volume;
        place.y = m_point.y;
        inputs.blasts.push_back(
            {state.key, place, 0.8f * rigid.model.radius, std::min(arrival / 20, 1.0f), arrival});
    }
    state.touching = volume > 0 ? 1 : 0;
    state.wetSeconds += volume > 0 || state.wetSeconds > 0 ? inputs.dt : 0;
}

} // namespace tw
