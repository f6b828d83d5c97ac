#include "core/objects/model_piece.h"

#include "core/geometry/deforming_mesh.h"
#include "core/geometry/excerpt.h"

namespace tw {
namespace {

float finestCell(const LoweringContext& context)
{
    float cell = 1e6f;
    for (const Domain& domain : context.domains)
        cell = std::min(cell, domain.cell);
    return cell;
}

// An estimate of memory gives stand-ins for bakes, so this may be null.
std::shared_ptr<const Import> meshOfPiece(const LoweringContext& context)
{
    const ModelInstance::Piece& piece = *context.piece;
    const std::shared_ptr<const Import>& file = context.model->file();
    if (piece.anchor < 0 && piece.primitives.size() == file->model.primitives.size())
        return file;
    const BakePtr baked = context.bake(piece.digest + file->coatDigest, [&] {
        return Bake{.field = {},
                    .mesh = {},
                    .goesInPacks = false,
                    .excerpt = std::make_shared<Import>(
                        excerptOf(*file, piece.primitives, context.model->restOf(piece.anchor)))};
    });
    return {baked, baked->excerpt.get()};
}

void lowerDeforming(Lowered& lowered, const Pose& pose, MeshFill fill,
                    const LoweringContext& context)
{
    const ModelInstance& model = *context.model;
    const float cell = 0.7f * finestCell(context); // Tuned: its cost goes with the cube of this.
    const BakePtr baked = context.bake(
        Hasher(context.piece->digest)
            .add(model.file()->coatDigest, model.scale(), cell, fill)
            .value(),
        [&] {
            return Bake{.field = {},
                        .mesh = {},
                        .goesInPacks = false,
                        .deforming = std::make_shared<DeformingMesh>(
                            model.file(), context.piece->primitives, model.scale(), cell, fill)};
        });
    if (!baked->deforming)
        return;
    const double before = context.time - context.frameSeconds;
    const Posture now = model.postureAt(context.time);
    Prop& prop = lowered.prop;
    prop.region = {baked->deforming->shapeAt(
                       now, model.jumps(-1, before, context.time) ? now : model.postureAt(before)),
                   pose};
    prop.model = {baked, &baked->deforming->coat()};
    if (context.isDrawn)
        prop.mesh = baked->deforming->meshAt(now);
    if (const float kept = prop.region.shape.deformation()->cell(); kept > 2 * cell)
        lowered.caveats.push_back(
            Wording::tr("a mesh that changes its shape is too large for the domain's cell, so "
                        "parts of it finer than %1 m are lost",
                        {numberText(kept)}));
}

} // namespace

Lowered lowerPiece(const Pose& pose, Role role, MeshFill fill, const LoweringContext& context)
{
    Lowered lowered;
    lowered.prop.region = {Shape(std::vector<BrushPath>{}), pose};
    if (!context.piece)
        return lowered;
    const ModelInstance& model = *context.model;
    const ModelInstance::Piece& piece = *context.piece;
    const Pose anchor
        = context.node >= 0 && piece.anchor == context.node
              ? pose
              : pose
                    * (context.node < 0 ? Pose{}
                                        : model.frameOf(context.node, context.time).inverse())
                    * model.frameOf(piece.anchor, context.time);
    if (piece.deforms) {
        lowerDeforming(lowered, anchor, fill, context);
    } else if (const std::shared_ptr<const Import> mesh = meshOfPiece(context)) {
        // A model may have many small pieces, which need not be finer than the water.
        const Vec3 size = mesh->size * model.scale();
        const float resolution = std::clamp(8 * std::ceil(largest(size) / finestCell(context) / 2),
                                            32.0f, meshResolution);
        lowered
            = lowerMesh({mesh, size, anchor * Pose{mesh->middle * model.scale()}, fill, resolution},
                        role, context);
    }
    lowered.prop.role = role;
    lowered.movesByItself = piece.deforms || piece.anchor != context.node;
    return lowered;
}

} // namespace tw
