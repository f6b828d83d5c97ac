#include "core/scene/model_instance.h"

namespace tw {
namespace {

// Turns an axis to y.
Mat3 uprightFrom(int axis)
{
    return Mat3::fromAngles({axis == 2 ? -90.0f : 0, 0, axis == 0 ? 90.0f : 0});
}

} // namespace

ModelInstance::ModelInstance(const Entity& object, std::shared_ptr<const Import> file,
                             const std::vector<Claim>& claims)
    : m_file(std::move(file))
    , m_animation(m_file->model, object.text("clip"))
    , m_rest(m_file->model)
    , m_scale(float(object.get<double>("scale")))
    , m_start(object.get<double>("start") + object.get<double>("delay"))
    , m_speed(object.get<double>("speed"))
    , m_loops(object.get<bool>("loop") && m_animation.last() > m_animation.first())
{
    if (const auto& up = object.get<std::string>("up"); up != "auto")
        m_upright = uprightFrom(up[0] - 'x') * uprightFrom(m_file->model.upInFile).transposed();
    m_moves.reserve(m_file->model.nodes.size());
    for (const Model::Node& node : m_file->model.nodes)
        m_moves.push_back(m_animation.drives(int(m_moves.size())) || moves(node.parent));
    findPieces(claims);
}

void ModelInstance::findPieces(const std::vector<Claim>& claims)
{
    const Model& model = m_file->model;
    std::map<int, bool> isRigid{{-1, false}};
    for (const Claim& claim : claims)
        isRigid[claim.node] |= claim.isRigid;
    std::vector<bool> isBone(model.nodes.size());
    for (const Model::Deformer& mesh : model.deformers)
        for (const Model::Bone& bone : mesh.bones)
            isBone[size_t(bone.node)] = true;
    const auto parentOf = [&](int node) { return model.nodes[size_t(node)].parent; };

    std::map<std::tuple<int, bool, int>, std::vector<uint32_t>> groups;
    for (uint32_t i = 0; i < model.primitives.size(); ++i) {
        const auto [end, node, deformer] = model.primitives[i];
        int owner = node, anchor = node;
        while (!isRigid.contains(owner))
            owner = parentOf(owner);
        while (anchor != owner && (isRigid[owner] || !m_animation.drives(anchor)))
            anchor = parentOf(anchor);
        bool deforms = false;
        if (deformer >= 0 && !isRigid[owner]) {
            const Model::Deformer& mesh = model.deformers[size_t(deformer)];
            deforms = m_animation.morphs(node) || (mesh.stretches != 0 && moves(node))
                      || std::any_of(mesh.bones.begin(), mesh.bones.end(),
                                     [&](const Model::Bone& bone) { return moves(bone.node); });
            // A body and its clothes are one surface, so they go by their skeleton.
            anchor = !deforms             ? (mesh.bones.empty() ? anchor : owner)
                     : mesh.bones.empty() ? node
                                          : mesh.bones.front().node;
            while (deforms && !mesh.bones.empty() && parentOf(anchor) >= 0
                   && isBone[size_t(parentOf(anchor))])
                anchor = parentOf(anchor);
        }
        groups[{owner, deforms, anchor}].push_back(i);
    }
    for (const auto& entry : isRigid)
        m_pieces[entry.first];
    for (auto& [key, primitives] : groups) {
        const auto [owner, deforms, anchor] = key;
        Hasher hasher(m_file->digest + m_file->modelDigest);
        for (const uint32_t primitive : primitives)
            hasher.add(primitive);
        m_pieces[owner].push_back({deforms ? -1 : anchor, deforms, std::move(primitives),
                                   hasher.add(anchor, deforms).value()});
    }
}

double ModelInstance::cyclesBy(double time) const
{
    const double first = m_animation.first(), played = (time - m_start) * m_speed;
    return m_loops ? std::max(std::floor((played - first) / (m_animation.last() - first)), 0.0) : 0;
}

float ModelInstance::clipTime(double time) const
{
    return float(std::max(time - m_start, 0.0) * m_speed
                 - cyclesBy(time) * (m_animation.last() - m_animation.first()));
}

Pose ModelInstance::frameOf(int node, double time) const
{
    const Pose own = m_animation.placeOf(node, clipTime(time)).rigid();
    return Pose{{}, m_upright} * Pose{own.position * m_scale, own.rotation};
}

Pose ModelInstance::restOf(int node) const
{
    return m_rest.placeOf(node, 0).rigid();
}

bool ModelInstance::jumps(int node, double from, double to) const
{
    return (node < 0 || moves(node))
           && ((cyclesBy(from) != cyclesBy(to) && !m_animation.isCyclic())
               || m_animation.steps(node, clipTime(from), clipTime(to)));
}

} // namespace tw
