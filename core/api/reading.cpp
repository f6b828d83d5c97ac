// The calls that tell of the present frame.
#include "core/api/instance.h"
#include "core/base/exact_math.h"
#include "core/scene/solver_type.h"

using namespace tw;
using namespace tw::api;

namespace {

template <class To, class Items>
const To* pointTo(const Items& items)
{
    static_assert(sizeof items[0] % sizeof(To) == 0);
    return items.empty() ? nullptr : reinterpret_cast<const To*>(items.data());
}

static_assert(int(TW_FLOAT) == int(Attribute::Scalar::Float)
              && offsetof(tw_particle, id) == offsetof(PointLayer::Point, id)
              && offsetof(tw_column, flow) == offsetof(SurfaceLayer::Column, flow)
              && offsetof(tw_drop, id) == offsetof(SprayDrop, id)
              && offsetof(tw_vertex, foam) == offsetof(ColoredMesh::Vertex, foam));

size_t checkedIndex(int index, size_t count, const std::string& noun)
{
    if (index < 0 || size_t(index) >= count)
        throw InputError("there is no " + noun + ' ' + std::to_string(index) + " among "
                         + std::to_string(count));
    return size_t(index);
}

tw_mesh viewOf(const ColoredMesh& mesh)
{
    return {pointTo<tw_vertex>(mesh.vertices), mesh.vertices.size(),
            pointTo<uint32_t>(mesh.triangles), mesh.triangles.size()};
}

// The share of a ball that is less than `depth` above its middle.
float capShare(float depth, float radius)
{
    const float height = radius > 0 ? saturate(0.5f + 0.5f * depth / radius) : float(depth > 0);
    return height * height * (3 - 2 * height);
}

} // namespace

tw_status tw_get_info(tw_instance* instance, tw_info* info)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const SceneSettings timing = session.evaluator().timing();
        *required(info, "info") = {timing.rate,
                                   timing.duration,
                                   session.time(),
                                   session.frameIndex(),
                                   int32_t(session.scene().domains.size()),
                                   int32_t(session.scenery().props.size()),
                                   int32_t(session.probeNames().size()),
                                   as<tw_pose>(session.frame().tank)};
    });
}

tw_status tw_get_hash(tw_instance* instance, uint64_t* hash)
{
    return guarded(instance, [&] { *required(hash, "hash") = instance->session().hash(); });
}

tw_status tw_get_layers(tw_instance* instance, int domain, tw_layers* layers)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const size_t index = checkedIndex(domain, session.scene().domains.size(), "domain");
        const Entity& entity = *session.scene().domains[index];
        const DomainFrame& water = session.frame().domains[index];
        const GridBox box = gridOf(entity);
        tw_layers& out = *required(layers, "layers") = {};
        out.name = entity.name.c_str();
        out.solver = entity.kind->name.c_str();
        out.low = as<tw_vec3>(box.bounds().low);
        out.high = as<tw_vec3>(box.bounds().high);
        for (int axis = 0; axis < 3; ++axis)
            out.cells[axis] = box.cells[axis];
        const PointLayer points(water, water.find(PointLayer::particles) ? PointLayer::particles
                                                                         : PointLayer::sparkles);
        if (points) {
            out.particles = pointTo<tw_particle>(points.points);
            out.particle_count = points.points.size();
            out.particle_low = as<tw_vec3>(points.bounds.low);
            out.particle_high = as<tw_vec3>(points.bounds.high);
            out.top_speed = points.topSpeed;
            out.particle_spacing = points.spacing;
        }
        out.dye = pointTo<uint8_t>(DyeLayer(water).texels);
        out.columns = pointTo<tw_column>(SurfaceLayer(water).columns);
        out.spray = pointTo<tw_drop>(sprayOf(water));
        out.spray_count = sprayOf(water).size();
    });
}

tw_status tw_get_attributes(tw_instance* instance, int domain, const tw_attribute** attributes,
                            size_t* count)
{
    return guarded(instance, [&] {
        const std::vector<DomainFrame>& domains = instance->session().frame().domains;
        const DomainFrame& water = domains[checkedIndex(domain, domains.size(), "domain")];
        std::vector<tw_attribute>& list = instance->attributes = {};
        for (const LayerPtr& layer : water.layers)
            for (const AttributeArray& array : layer->arrays)
                for (const Attribute& each : array.attributes)
                    list.push_back({layer->name.c_str(), each.name.c_str(), layer->revision,
                                    layer->count > 0 ? array.data.data() + each.offset : nullptr,
                                    layer->count, array.stride, tw_scalar(each.scalar),
                                    int32_t(each.components), each.scale});
        *required(attributes, "attributes") = list.data();
        *required(count, "count") = list.size();
    });
}

tw_status tw_get_water_mesh(tw_instance* instance, int domain, tw_mesh* mesh)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const size_t index = checkedIndex(domain, session.scene().domains.size(), "domain");
        *required(mesh, "mesh") = viewOf(instance->meshes.water(session, index));
    });
}

tw_status tw_get_water_velocities(tw_instance* instance, const tw_vec3** velocities, size_t* count)
{
    return guarded(instance, [&] {
        *required(velocities, "velocities") = pointTo<tw_vec3>(instance->meshes.velocities());
        *required(count, "count") = instance->meshes.velocities().size();
    });
}

tw_status tw_get_ground_mesh(tw_instance* instance, int domain, tw_mesh* mesh)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const size_t index = checkedIndex(domain, session.scene().domains.size(), "domain");
        *required(mesh, "mesh") = viewOf(instance->meshes.ground(session, index));
    });
}

tw_status tw_get_mesh_revisions(tw_instance* instance, int domain, uint64_t* water,
                                uint64_t* ground)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const size_t index = checkedIndex(domain, session.scene().domains.size(), "domain");
        if (water)
            *water = MeshCache::waterRevision(session, index);
        if (ground)
            *ground = MeshCache::groundRevision(session, index);
    });
}

tw_status tw_get_pond(tw_instance* instance, int domain, tw_pond* pond)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const size_t index = checkedIndex(domain, session.scene().domains.size(), "domain");
        const DomainFrame& water = session.frame().domains[index];
        if (!SurfaceLayer(water))
            throw InputError("domain " + std::to_string(domain) + " is not a pond");
        tw_pond& out = *required(pond, "pond");
        out = instance->ponds[index].update(water);
    });
}

tw_status tw_get_prop(tw_instance* instance, int index, tw_prop* prop, tw_mesh* mesh)
{
    return guarded(instance, [&] {
        const std::vector<Prop>& props = instance->session().scenery().props;
        const Prop& found = props[checkedIndex(index, props.size(), "prop")];
        *required(prop, "prop") = {found.name.c_str(), as<tw_pose>(found.region.pose),
                                   found.role == Role::Solid, found.body != 0};
        if (mesh)
            *mesh = viewOf(instance->meshes.prop(found, instance->session().scenery()));
    });
}

tw_status tw_get_probe(tw_instance* instance, int index, const char** name, double* value)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const size_t column = checkedIndex(index, session.probeNames().size(), "probe");
        if (name)
            *name = session.probeNames()[column].c_str();
        if (value)
            *value = session.frame().probes[column];
    });
}

tw_status tw_sample_water(tw_instance* instance, const tw_vec3* points, size_t count, float radius,
                          tw_sample* samples)
{
    return guarded(instance, [&] {
        if (!(radius >= 0 && radius < 1e6f))
            throw InputError("the radius must be from 0 to a million");
        std::vector<Vec3> places(count);
        for (size_t i = 0; i < count; ++i)
            places[i] = as<Vec3>(required(points, "points")[i]);
        Session& session = instance->session();
        const std::vector<WaterSample> found = session.sample(places);
        const float mass = waterDensity * float(4 * pi / 3) * radius * radius * radius;
        for (size_t i = 0; i < count; ++i) {
            const WaterSample& water = found[i];
            const float wet = water.depth > 0 ? capShare(water.level - places[i].y, radius) : 0;
            required(samples, "samples")[i]
                = {water.level, water.depth, as<tw_vec3>(water.flow), wet,
                   as<tw_vec3>(session.gravity().at(places[i]) * (-mass * wet))};
        }
    });
}
