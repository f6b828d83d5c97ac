#include "core/objects/shaped.h"

#include "core/geometry/distances.h"
#include "core/geometry/mesh_detail.h"
#include "core/geometry/stencil.h"
#include "core/geometry/unit_meshes.h"
#include "core/objects/model_piece.h"
#include "core/scene/hierarchy.h"

namespace tw {
namespace {

// A mesh that is left over from another shape is no picture, and no mistake either.
std::optional<Shape> pictureOf(const Shaped& shaped, Lowered& lowered,
                               const LoweringContext& context)
{
    const auto found = context.imports.find(shaped.file);
    if (found == context.imports.end() || !found->second->triangles.empty()
        || !importOf(shaped.file, FileUse::Paint, lowered, context))
        return std::nullopt;
    const uint64_t key = Hasher().add(found->second->digest, shaped.size).value();
    const BakePtr baked
        = context.bake(key, [&] { return bakeStencil(found->second->map, shaped.size); });
    return stencilShape({baked, &baked->field}, shaped.size, key);
}

// Bakes a mesh again at half the cell of the finest domain, if its own field is coarser than that.
void refine(Lowered& lowered, const FittedMesh& shaped, const LoweringContext& context)
{
    const Import& mesh = *shaped.file;
    const Region& region = lowered.prop.region;
    const Pose back = region.pose.inverse();
    Bounds wanted;
    float cell = HUGE_VALF;
    for (const Domain& domain : context.domains) {
        wanted = wanted.joined(back.toParent(domain.reach()));
        cell = std::min(cell, domain.cell / 2);
    }
    if (largest(shaped.size) / shaped.resolution < 1.2f * cell)
        return;
    const DetailPlan plan = planDetail(mesh, shaped.size, wanted, cell);
    if (plan.cell > 2 * cell)
        lowered.caveats.push_back(Wording::tr(
            "the mesh has too much surface in the domains for their cell, so parts of it finer "
            "than %1 m are lost",
            {numberText(std::min(plan.cell, largest(shaped.size) / shaped.resolution))}));
    if (plan.area.empty())
        return;
    const uint64_t key = Hasher(region.shape.digest()).add(plan).value();
    const BakePtr baked = context.bake(key, [&] {
        return Bake{.field = {},
                    .mesh = {},
                    .detail
                    = bakeDetail(mesh, shaped.size, shaped.fill, *region.shape.denseField(), plan),
                    .goesInPacks = false};
    });
    if (!baked->detail.empty())
        lowered.fineShape = region.shape.refined({baked, &baked->detail}, key);
}

// A solid that moves is cut into a 3D grid in every substep, and a field is several times faster to
// read than strokes are. One that would be too coarse for them, or too large, is not made.
void bakeStrokes(Lowered& lowered, const std::vector<Stroke>& strokes,
                 const LoweringContext& context)
{
    const Shape& shape = lowered.prop.region.shape;
    float cell = HUGE_VALF;
    for (const Domain& domain : context.domains)
        cell = domain.isTank()
                   ? std::min({cell, domain.cell / 3, std::max(shape.thickness(), domain.cell / 4)})
                   : cell;
    const Vec3 cells = shape.bounds().size() / cell + Vec3::all(6);
    if (cell == HUGE_VALF || double(cells.x) * cells.y * cells.z > 4e6 || largest(cells) < 16
        || std::any_of(strokes.begin(), strokes.end(), [&](const Stroke& stroke) {
               return !stroke.erase && stroke.radius < 0.9 * cell;
           }))
        return;
    const uint64_t key = Hasher(shape.digest()).add(cell).value();
    const BakePtr baked = context.bake(key, [&] {
        const auto sample = [&](Vec3 point) {
            return ShapeSample{shape.distance(point), Material::Plain};
        };
        return Bake{.field = sampleField(sample, shape.bounds(), int(largest(cells)) - 5),
                    .mesh = {},
                    .goesInPacks = false};
    });
    lowered.fineShape = Shape({baked, &baked->field}, key);
}

} // namespace

Condition shapeUsesFile()
{
    return {"A file is read only for the shape \"mesh\", or as the picture of a \"painted\" one.",
            [](const Entity& entity, const Surroundings&) {
                return entity.get<std::string>("shape") == "mesh"
                       || (isPainted(entity) && !isMeshName(entity.get<std::string>("file")));
            }};
}

Condition shapeHasSize()
{
    return {"A part of a model has its own size, and paint without a picture is as large as its "
            "strokes.",
            [](const Entity& entity, const Surroundings&) {
                return (!isPainted(entity) && !isPart(entity)) || !entity.text("file").empty();
            }};
}

// Water meets the shape itself, so that no stroke is too thin.
std::shared_ptr<const Mesh> drawnMesh(const Shape& shape, const LoweringContext& context)
{
    const BakePtr baked = context.bake(shape.digest(), [&] {
        const int resolution
            = int(std::clamp(3 * largest(shape.bounds().size()) / shape.thickness(), 16.0f, 96.0f));
        Bake made = bake(
            [&](Vec3 point) {
                return ShapeSample{shape.distance(point), Material::Plain};
            },
            shape.bounds(), resolution);
        for (Vertex& vertex : made.mesh.vertices) // Glass shows every flaw of a normal.
            if (const Vec3 exact = shape.normal(vertex.position); dot(exact, vertex.normal) > 0.9f)
                vertex.normal = exact;
        return made;
    });
    return {baked, &baked->mesh};
}

Shape paintedShape(const std::vector<Stroke>& strokes, double time, const Shape* undercoat)
{
    std::vector<BrushPath> paths;
    for (const Stroke& stroke : strokes) {
        if (time < stroke.start || time >= stroke.stop)
            continue;
        BrushPath& path = paths.emplace_back(BrushPath{{}, float(stroke.radius), stroke.erase});
        for (const Triple& point : stroke.points)
            path.points.push_back(toVec3(point));
    }
    return Shape(paths, undercoat);
}

Lowered Shaped::lower(Role role, const LoweringContext& context) const
{
    if (context.model)
        return lowerPiece(pose(), role, fill, context);
    Lowered lowered;
    Prop& prop = lowered.prop;
    prop.role = role;
    if (shape == Shape::Kind::Painted) {
        const std::optional<Shape> picture = pictureOf(*this, lowered, context);
        prop.region = {paintedShape(strokes, context.time, picture ? &*picture : nullptr), pose()};
        if (!prop.region.shape.bounds().empty()) {
            prop.mesh = drawnMesh(prop.region.shape, context);
            if (role == Role::Solid && context.moves)
                bakeStrokes(lowered, strokes, context);
        }
        lowered.changesByItself
            = std::any_of(strokes.begin(), strokes.end(), [](const Stroke& stroke) {
                  return stroke.start > 0 || stroke.stop != never;
              });
    } else if (shape == Shape::Kind::Field) {
        const Import* mesh = importOf(file, FileUse::Mesh, lowered, context);
        prop.region = {Shape(std::vector<BrushPath>{}), pose()};
        if (mesh) {
            const std::vector<std::string> caveats = lowered.caveats;
            lowered = lowerMesh({context.imports.at(file), size, pose(), fill}, role, context);
            lowered.caveats.insert(lowered.caveats.begin(), caveats.begin(), caveats.end());
        }
    } else {
        prop.region = {Shape(shape, size), pose()};
        prop.mesh = unitMesh(shape);
        prop.meshScale = size;
    }
    return lowered;
}

Lowered lowerMesh(const FittedMesh& mesh, Role role, const LoweringContext& context)
{
    Hasher key;
    key.add(mesh.file->digest, mesh.size, mesh.fill);
    if (mesh.resolution != meshResolution) // Packs hold bakes by the key without it.
        key.add(mesh.resolution);
    Lowered lowered = lowerBaked(
        {}, key.value(),
        [&] { return bakeMesh(*mesh.file, mesh.size, mesh.fill, mesh.resolution); }, {}, context);
    lowered.solid.reset();
    lowered.prop.region.pose = mesh.pose;
    lowered.prop.role = role;
    if (lowered.prop.mesh->triangles.size() == 2 * mesh.file->triangles.size())
        lowered.prop.model = mesh.file;
    if (role != Role::Gauge)
        refine(lowered, mesh, context);
    return lowered;
}

const Import* importOf(const std::string& file, FileUse use, Lowered& lowered,
                       const LoweringContext& context)
{
    const bool wantsMesh = use == FileUse::Mesh || use == FileUse::Model;
    const auto found = context.imports.find(file);
    if (found == context.imports.end())
        lowered.failure = file.empty() ? Wording::tr("no file is named")
                                       : Wording::tr("%1 has not been read", {file});
    else if (!found->second->failure.empty())
        lowered.failure = found->second->failure;
    else if (!found->second->panorama.texels.empty())
        lowered.failure = Wording::tr("%1 is the scene's sky", {file});
    else if (wantsMesh == found->second->triangles.empty())
        lowered.failure = wantsMesh ? Wording::tr("%1 is a picture, not a mesh", {file})
                                    : Wording::tr("%1 is a mesh, not a picture", {file});
    else if (use == FileUse::Model && found->second->model.primitives.empty())
        lowered.failure = Wording::tr("%1 has not been read", {file});
    if (!lowered.failure.empty())
        return nullptr;
    const Import& import = *found->second;
    if (use != FileUse::Paint)
        lowered.caveats.insert(lowered.caveats.end(), import.caveats.begin(), import.caveats.end());
    if (use == FileUse::Mesh && !import.model.clips.empty())
        lowered.caveats.push_back(
            Wording::tr("%1 has animation, which only a model plays", {file}));
    return &import;
}

std::vector<Blast> blastsAgainst(Lowered& lowered, Hasher& key, const Pose& pose, Vec3 halfSize,
                                 const LoweringContext& context)
{
    std::vector<Blast> near;
    for (const auto& entry : context.blasts) {
        Blast blast = entry.second;
        blast.position = pose.toLocal(blast.position);
        if (blast.strength == 0 || boxDistance(blast.position, halfSize) >= blast.radius)
            continue;
        lowered.changesByItself = true;
        if (entry.first <= context.time)
            key.add(near.emplace_back(blast).position, blast.radius);
    }
    return near;
}

std::shared_ptr<const Mesh> keptMesh(uint64_t key, FunctionRef<std::shared_ptr<const Mesh>()> make,
                                     const LoweringContext& context)
{
    const BakePtr baked = context.bake(key, [&] {
        return Bake{{{}, 1, Int3::all(2), std::vector<float>(8, 1)}, *make()};
    });
    return {baked, &baked->mesh};
}

Lowered lowerBaked(const Placed& placed, uint64_t key, FunctionRef<Bake()> make,
                   const Finish& finish, const LoweringContext& context)
{
    const BakePtr baked = context.bake(key, make);
    Lowered lowered;
    Prop& prop = lowered.prop;
    prop.region = {Shape({baked, &baked->field}, key), placed.pose()};
    prop.mesh = {baked, &baked->mesh};
    prop.finish = finish;
    lowered.solid = Collider{{prop.region, prop.region}};
    return lowered;
}

} // namespace tw
