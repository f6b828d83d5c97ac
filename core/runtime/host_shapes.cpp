#include "core/runtime/host_shapes.h"

#include <set>

namespace tw {
namespace {

constexpr std::string_view hostPrefix = "host-mesh-";
constexpr size_t mostHostTriangles = 2000000;

template <class Item>
std::string_view bytesIn(const std::vector<Item>& items)
{
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

uint64_t digestOf(const Import& mesh)
{
    return Hasher().addBytes(bytesIn(mesh.points)).addBytes(bytesIn(mesh.triangles)).value();
}

void checkMesh(std::span<const Vec3> points, std::span<const Triangle> triangles, float reach)
{
    if (triangles.empty() || triangles.size() > mostHostTriangles)
        throw InputError("a mesh must have from 1 to " + std::to_string(mostHostTriangles)
                         + " triangles");
    for (const Triangle& triangle : triangles)
        for (const uint32_t corner : triangle) {
            if (corner >= points.size())
                throw InputError("the mesh has no point " + std::to_string(corner) + " among "
                                 + std::to_string(points.size()));
            if (!(length(points[corner]) < reach))
                throw InputError("point " + std::to_string(corner)
                                 + " of the mesh is too far away, or is not a number");
        }
}

} // namespace

Vec3 giveShape(Entity& object, Scene& scene, const HostShape& shape)
{
    if (shape.kind != Shape::Kind::Field) {
        if (!(smallest(shape.size) >= 1e-4f && length(shape.size) <= 1e4f))
            throw InputError("the size of a shape must be from 0.0001 to 10000 m");
        object.values["shape"] = std::string(shape.kind == Shape::Kind::Box      ? "box"
                                             : shape.kind == Shape::Kind::Sphere ? "sphere"
                                                                                 : "cylinder");
        object.values["size"] = toTriple(shape.size);
        return {};
    }
    checkMesh(shape.points, shape.triangles, 1e6f);
    Bounds bounds;
    for (const Triangle& triangle : shape.triangles)
        for (const uint32_t corner : triangle)
            bounds = bounds.joined(shape.points[corner]);
    if (largest(bounds.size()) < 1e-4f)
        throw InputError("the mesh has no size");
    const Vec3 size = max(bounds.size(), Vec3::all(1e-4f * std::max(largest(bounds.size()), 1.0f)));
    Import mesh;
    PointWelder welder(mesh.points, shape.points.size());
    mesh.triangles.assign(shape.triangles.begin(), shape.triangles.end());
    for (Triangle& triangle : mesh.triangles)
        for (uint32_t& corner : triangle)
            corner = welder.indexOf(clamp((shape.points[corner] - bounds.middle()) / size,
                                          Vec3::all(-0.5f), Vec3::all(0.5f)));
    mesh.digest = digestOf(mesh);
    const std::string name = std::string(hostPrefix) + hexDigest(mesh.digest);
    scene.imports.emplace(name, std::make_shared<Import>(std::move(mesh)));
    object.values["shape"] = std::string("mesh");
    object.values["file"] = name;
    object.values["size"] = toTriple(size);
    return bounds.middle();
}

bool hasHostMesh(const Entity& object)
{
    return object.text("file").starts_with(hostPrefix);
}

void writeHostMeshes(ByteWriter& writer, const Scene& scene)
{
    std::set<std::string> names;
    for (const EntityPtr& object : scene.objects)
        if (hasHostMesh(*object) && scene.imports.contains(object->text("file")))
            names.insert(object->text("file"));
    writer.value(uint64_t(names.size()));
    for (const std::string& name : names) {
        writer.array(name);
        writer.array(bytesIn(scene.imports.at(name)->points));
        writer.array(bytesIn(scene.imports.at(name)->triangles));
    }
}

void readHostMeshes(ByteReader& reader, Imports& imports, const Imports& known)
{
    uint64_t count = 0;
    for (reader.value(count); count > 0; --count) {
        const std::string name(reader.bytes());
        const std::string_view points = reader.bytes(), triangles = reader.bytes();
        if (known.contains(name)) {
            imports[name] = known.at(name);
            continue;
        }
        Import mesh;
        mesh.points.resize(points.size() / sizeof(Vec3));
        mesh.triangles.resize(triangles.size() / sizeof(Triangle));
        ByteReader(points).items(mesh.points.data(), mesh.points.size());
        ByteReader(triangles).items(mesh.triangles.data(), mesh.triangles.size());
        checkMesh(mesh.points, mesh.triangles, 1);
        mesh.digest = digestOf(mesh);
        imports[name] = std::make_shared<Import>(std::move(mesh));
    }
}

} // namespace tw
