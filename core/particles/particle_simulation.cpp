#include "core/particles/particle_simulation.h"

#include "core/colliders/pressure_impulse.h"
#include "core/particles/body_coupling.h"
#include "core/particles/drains.h"
#include "core/particles/forces.h"
#include "core/particles/sound_detection.h"
#include "core/particles/ventilation.h"

namespace tw {

namespace {

void exchange(double volume, const StepInputs& inputs, StepOutputs& outputs)
{
    outputs.exchange(volume);
    if (inputs.pond && !outputs.inner)
        outputs.inner = InnerWater{};
    if (inputs.pond)
        outputs.inner->taken += volume;
}

} // namespace

ParticleSimulation::ParticleSimulation(ParticleSet& particles, LiquidGrid& grid, CutCells& cut,
                                       float viscosity, float surfaceTension)
    : m_set(particles)
    , m_cutCells(cut)
    , m_projection(grid, cut)
    , m_tension(grid, surfaceTension)
    , m_ownViscosity(viscosity)
    , m_regions(cut.centres(), 1.01f)
    , m_sea(cut)
{
}

bool ParticleSimulation::beginFrame(const StepInputs& inputs, StepOutputs& /*outputs*/,
                                    StageTimes& /*times*/)
{
    m_sleep.meet(inputs);
    if (inputs.freeBodies
        && inputs.freeBodies->speedNear(reachOfLiquid(inputs))
               > Sleep::calmBody * inputs.rippleSpeed(m_cutCells.box))
        m_sleep.pass(0, false);
    m_emitter.beginFrame(inputs);
    m_sea.beginFrame(inputs);
    m_tension.beginFrame(inputs, m_cutCells.box);
    m_blend = blendOf(inputs);
    return !m_sleep.asleep();
}

ParticleSimulation::Blend ParticleSimulation::blendOf(const StepInputs& inputs) const
{
    std::vector<Liquid> liquids = m_set.liquids;
    if (!m_set.hasLiquids() && m_set.count > 0)
        liquids.emplace_back();
    for (const Source& source : inputs.sources)
        liquids.push_back(source.liquid);
    Blend blend{.viscosity = m_ownViscosity};
    for (const Liquid& liquid : liquids) {
        blend.viscosity = std::max(blend.viscosity, liquid.viscosity + m_ownViscosity);
        blend.shearSpeed
            = std::max(blend.shearSpeed, std::sqrt(liquid.elasticity / liquid.density));
        blend.layered |= liquid.density != liquids.front().density;
        blend.isWater &= liquid.density == waterDensity && liquid.viscosity == 0;
    }
    return blend;
}

Vec3 ParticleSimulation::settling(const StepInputs& inputs, float dt) const
{
    const GridBox& box = m_cutCells.box;
    const float ripple = inputs.rippleSpeed(box);
    return m_blend.layered && ripple > 0
               ? normalized(inputs.acceleration.at(box.bounds().middle()))
                     * (ripple / (1 + m_blend.viscosity / (ripple * box.cell)) * dt / box.cell)
               : Vec3{};
}

float ParticleSimulation::meanDensity() const
{
    if (m_blend.isWater || !m_set.hasLiquids() || m_set.count == 0)
        return waterDensity;
    const int samples = std::min(m_set.count, 2000);
    double sum = 0;
    for (int64_t k = 0; k < samples; ++k)
        sum += m_set.liquidOf(int(k * m_set.count / samples)).density;
    return float(sum / samples);
}

float ParticleSimulation::longestSubstep(const StepInputs& inputs)
{
    // Twice over, as the grid sees a body only where it stands.
    const float bodies
        = inputs.freeBodies ? 2 * inputs.freeBodies->speedNear(reachOfLiquid(inputs)) : 0;
    // The limit is for two cells, and particles may cross their stencil's width. A few drops, whose
    // ways are traced, may go three quarters as far again.
    const float water = std::max(m_topSpeed / 1.75f, bulkSpeed(m_set)) * 2 / float(stencilWidth());
    return std::max(std::min(inputs.cflLimit(m_cutCells.box, std::max(water, bodies)),
                             m_tension.longestSubstep()),
                    shortestSubstep);
}

void ParticleSimulation::substep(const StepInputs& inputs, const Substep& step,
                                 StepOutputs& outputs, StageTimes& times)
{
    const CutCells& cut = m_cutCells;
    // The grid rides with the tank, so the tank's motion arrives as forces.
    const Kick kick = m_pending.leap(inputs.acceleration, step.dt);
    const Bounds water = reachOfLiquid(inputs);
    m_step = step;
    if (inputs.freeBodies) {
        inputs.freeBodies->beginStep(step, kick, {.water = water, .ground = inputs.ground.get()});
        times.lap("bodies");
    }
    placeColliders(inputs, step.from, step.to, water);
    times.lap("solids");

    applyCoriolis(m_set, inputs.spin, kick.dt);
    advance(inputs, kick, step.dt, times);
    if (m_tension.acts()) {
        times.lap("collide");
        m_tension.cohere(m_set, kick.dt);
        times.lap("tension");
    }

    const auto nodeOf = [&](Int3 cell) { return cut.layout.index(cell + cut.inside.low); };
    addPressureImpulses(outputs.impulses, m_colliders,
                        {cut.box, [&](Int3 cell) { return pascalsAt(nodeOf(cell)); },
                         [&](Int3 cell, int axis) { return cut.open[axis][nodeOf(cell)]; },
                         inputs.acceleration.at(cut.box.bounds().middle()) * waterDensity},
                        step.dt);
    moveAndDrain(m_set, inputs.drains, cut, outputs.outflow);
    const int before = m_set.count;
    m_emitter.emit(m_set, inputs, step, cut);
    outputs.added += volumeOf(m_set.count - before);
    times.lap("collide");
    if (inputs.sea || inputs.pond) {
        exchange(volumeOf(m_sea.exchange(m_set, step.dt)), inputs, outputs);
        times.lap("sea");
    }
    if (step.to < 1)
        m_topSpeed = measureSpeeds(m_set).top;
    times.lap("collide");
}

bool ParticleSimulation::endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    m_regions.dropUnused();
    if (inputs.pond && inputs.dt > 0) {
        const double taken = outputs.inner ? outputs.inner->taken : 0;
        (outputs.inner = m_sea.report(m_projection.grid))->taken = taken;
    }
    if (inputs.floods) {
        const int before = m_set.count;
        placeColliders(inputs, 1, 1, m_cutCells.box.bounds());
        m_sea.flood(m_set, inputs, inputs.time + inputs.dt);
        exchange(volumeOf(m_set.count - before), inputs, outputs);
    }
    if (!inputs.fills.empty()) {
        const int before = m_set.count;
        placeColliders(inputs, 1, 1, m_cutCells.box.bounds());
        pour(m_set, inputs.fills, m_cutCells);
        outputs.added += volumeOf(m_set.count - before);
    }
    for (const Blast& blast : inputs.blasts)
        for (int i = 0; i < m_set.count; ++i)
            m_set.setVelocity(
                i, m_set.velocityOf(i)
                       + blast.kickAt(m_cutCells.toMetres(m_set.positionOf(i)), inputs.gravity));

    const Speeds speeds = measureSpeeds(m_set);
    m_topSpeed = speeds.top;
    observe(inputs, speeds.rootMeanSquare);
    times.lap("observe");

    m_sleep.pass(inputs.dt, !(inputs.freeBodies && inputs.freeBodies->anyRisesOrSinks)
                                && Sleep::isCalm(inputs, m_cutCells.box, m_blend.viscosity,
                                                 speeds.rootMeanSquare, speeds.top));
    if (m_sleep.asleep()) {
        for (Floats& component : m_set.velocity)
            std::fill(component.begin(), component.end(), 0.0f);
        comeToRest();
        m_topSpeed = m_sounds.kineticEnergy = 0;
        m_sounds.events.clear();
    }
    return true;
}

void ParticleSimulation::observe(const StepInputs& inputs, float meanSpeed)
{
    const GridBox& box = m_cutCells.box;
    m_sounds.mass = meanDensity() * float(volumeOf(m_set.count));
    m_sounds.kineticEnergy = 0.5f * m_sounds.mass * meanSpeed * meanSpeed;
    m_sounds.events.clear();
    if (inputs.dt > 0)
        detectSounds(m_sounds, m_projection.grid, m_cutCells,
                     {inputs.dt, normalized(inputs.acceleration.at(box.bounds().middle())),
                      inputs.rippleSpeed(box), Hasher().add(meanSpeed).value()});
    addSounds(m_sounds);
}

Bounds ParticleSimulation::reachOfLiquid(const StepInputs& inputs) const
{
    const CutCells& cut = m_cutCells;
    if ((inputs.domain && inputs.domain->isOpenWater())
        || (!inputs.freeBodies
            && std::none_of(inputs.colliders.begin(), inputs.colliders.end(),
                            [](const Collider& each) { return each.motion || each.moves(); })))
        return cut.box.bounds();
    Bounds reach = boundsOf(m_set);
    if (!reach.empty())
        reach = {cut.toMetres(reach.low), cut.toMetres(reach.high)};
    for (const Source& source : inputs.sources)
        reach = reach.joined(source.path.swept());
    return reach.grown(4 * cut.box.cell);
}

void ParticleSimulation::placeColliders(const StepInputs& inputs, float from, float to,
                                        const Bounds& water)
{
    m_colliders.clear();
    // One that is left out keeps its place in the list, so that those after it are not cut again.
    static const Region nothing{Shape(std::vector<BrushPath>{}), {}};
    const auto place = [&](const Collider& collider, bool mayGo) {
        m_colliders.push_back(
            mayGo && !collider.swept().overlaps(water) ? Collider{{nothing, nothing}} : collider);
    };
    for (const Collider& collider : inputs.colliders)
        place(collider.during(from, to), collider.motion || collider.moves());
    if (inputs.freeBodies)
        for (const Collider& collider : inputs.freeBodies->colliders)
            place({{collider.end, collider.end}, {}, false, collider.id, false, collider.motion},
                  true);
    m_cutCells.update(m_colliders, (to - from) * inputs.dt);
    m_placedFor = (to - from) * inputs.dt;
}

void ParticleSimulation::moveBodies(const StepInputs& inputs, StageTimes& times)
{
    if (!inputs.freeBodies)
        return;
    tw::moveBodies(*inputs.freeBodies, m_projection, m_cutCells, [&](Vec3 point) {
        // Not from the outermost cells either, whose velocity falls to nothing at the side.
        return m_sea.waves()
                       && !inputs.domain->holdsFromSea(
                           Bounds{point, point}.grown(m_cutCells.box.cell))
                   ? std::optional(
                       m_sea.waves()->at(point, inputs.time + double(m_step.from) * inputs.dt))
                   : std::nullopt;
    });
    times.lap("bodies");
    const std::vector<Collider>& bodies = inputs.freeBodies->colliders;
    for (size_t k = 0; k < bodies.size(); ++k)
        if (Collider& placed = m_colliders[inputs.colliders.size() + k]; placed.motion)
            placed = bodies[k];
    m_cutCells.update(m_colliders, m_placedFor);
    times.lap("solids");
}

void ParticleSimulation::assembleProjection(const StepInputs& inputs, const Kick& kick,
                                            StageTimes& times)
{
    m_held = applyRegions(m_projection, m_cutCells, m_regions, inputs, kick);
    LiquidGrid& grid = m_projection.grid;
    ventilate(m_projection, m_cutCells, kick.dt);
    for (const Region& drain : inputs.drains) { // It holds the pressure of the air.
        const RegionField& field = m_regions.of(drain);
        forEachIn(field.window().low, field.window().high, [&](Int3 cell) {
            if (const int i = grid.layout.index(cell); field.at(cell) < 0)
                grid.wetness[i] = grid.immersion[i] = 0;
        });
    }
    const bool isFull = m_set.count + 1 > m_cutCells.totalOpenVolume * grid.particlesPerCell();
    std::vector<FreeSurfaceProjection::Expansion> expansions = findExpansions(
        grid, m_cutCells, m_regions, isFull ? std::vector<Source>{} : inputs.sources);
    if (inputs.freeBodies) {
        times.lap("pressure");
        const auto seepage = coupleBodies(m_projection, *inputs.freeBodies,
                                          int(inputs.colliders.size()), m_cutCells, kick);
        expansions.insert(expansions.end(), seepage.begin(), seepage.end());
        times.lap("bodies");
    }
    if (inputs.sea || inputs.pond) {
        times.lap("pressure");
        m_sea.steer(grid, inputs, inputs.time + double(m_step.from) * inputs.dt, m_step.dt,
                    expansions);
        times.lap("sea");
    }
    m_projection.assemble(std::move(expansions));
    if (m_tension.acts()) {
        times.lap("pressure");
        m_tension.push(m_projection, m_cutCells, kick.dt);
        times.lap("tension");
    } else {
        m_projection.capillaryPressure.clear();
    }
}

double ParticleSimulation::volumeOf(int particles) const
{
    return particles * m_cutCells.box.cellVolume() / m_projection.grid.particlesPerCell();
}

DomainStatistics ParticleSimulation::statistics() const
{
    return {.particles = m_set.count, .maxSpeed = m_topSpeed, .asleep = m_sleep.asleep()};
}

std::vector<LayerPtr> ParticleSimulation::writeLayers(const StepInputs& inputs)
{
    placeColliders(inputs, 1, 1, reachOfLiquid(inputs));
    const CutCells& cut = m_cutCells;
    const auto pack = [&](std::span<uint8_t> bytes, const auto& byteAt) {
        uint8_t* next = bytes.data();
        cut.inside.forEach([&](Int3 cell) { *next++ = byteAt(cut.layout.index(cell)); });
    };
    float top = 1e-9f;
    for (int node = 0; node < int(cut.layout.size()); ++node)
        top = std::max(top, m_projection.pressureAt(node));

    const std::shared_ptr<Layer> cells = CellLayer::make(cut.box);
    pack(CellLayer::addPressure(*cells, top * waterDensity * cut.box.cell),
         [&, scale = 255 / top](int i) {
             return uint8_t(std::max(m_projection.pressureAt(i), 0.0f) * scale + 0.5f);
         });
    if (cut.hasColliders())
        pack(CellLayer::addShare(*cells, "solid"),
             [&](int i) { return uint8_t(255 * saturate(1 - cut.openVolume[i])); });
    addCellAttributes(*cells);
    return {m_set.writeLayer(cut.box, cut.inside.low.toVec3(), m_topSpeed), cells};
}

void ParticleSimulation::listState(StateList& state)
{
    m_set.list(state);
    m_emitter.list(state);
    m_sleep.list(state);
    m_sea.list(state);
    state.value("pending_kick", m_pending);
    state.field("pressure", m_projection.pressure);
    state.array("capillary_pressure", m_projection.capillaryPressure);
    state.require([this] {
        const Floats& pressure = m_projection.capillaryPressure;
        return pressure.empty() || pressure.size() == m_cutCells.layout.size();
    });
    state.value("top_speed", m_topSpeed).within(0);
    state.sounds(m_sounds);
    state.require([this] {
        for (int axis = 0; axis < m_set.axes; ++axis) {
            const float margin = m_cutCells.wallMargin / 2,
                        low = float(m_cutCells.inside.low[axis]) + margin,
                        high = float(m_cutCells.inside.high[axis]) - margin;
            const float* first = m_set.position[axis].data();
            if (!std::all_of(first, first + m_set.count,
                             [=](float place) { return place >= low && place <= high; }))
                return false;
        }
        return true;
    });
}

void upgradeEmission(StateUpgrade& state, double particleVolume)
{
    state.value("particles.created", 4);
    state.value("sources.tried", 4);
    for (const char* name : {"added", "removed"}) {
        const double volume = double(state.take<uint64_t>()) * particleVolume;
        state.put(name, &volume);
    }
    state.array("owed", 8);
    state.value("pending_kick", 52);
}

} // namespace tw
