#include "editor/io/export/staged_glb.h"

#include <QtMath>

namespace tw {

StagedGlb::StagedGlb(const std::string& name, const Staging& staging)
    : tank(addNode("tank", addNode(name, -1)))
    , m_times(staging.times)
{
    // Importers rename what they must, so Blender's add-on goes by these marks.
    const auto mark = [this](const char* key, int value) {
        model.nodes.back().extras
            = tinygltf::Value(tinygltf::Value::Object{{key, tinygltf::Value(value)}});
    };
    mark("tidewright_tank", 1);
    place(tank, staging.tank);
    const int material = staging.solids.empty() ? -1 : addMaterial("Solid", 0.85);
    for (const Staging::Solid& solid : staging.solids)
        place(addNode(solid.name, tank, addMesh(solid.name, solid.mesh, material)), solid.path);
    for (const Staging::Lens& lens : staging.cameras) {
        place(addNode(lens.name, 0), lens.path);
        mark("tidewright_camera", model.nodes.back().camera = int(model.cameras.size()));
        tinygltf::Camera& camera = model.cameras.emplace_back();
        camera.name = lens.name;
        camera.type = "perspective";
        camera.perspective.yfov = qDegreesToRadians(lens.fieldsOfView.front());
        camera.perspective.znear = lens.nearest;
        camera.perspective.zfar = lens.farthest;
    }
}

void StagedGlb::place(int node, const Staging::Path& path)
{
    model.nodes[size_t(node)].translation = animate(node, "translation", path.positions, 3);
    model.nodes[size_t(node)].rotation = animate(node, "rotation", path.turns, 4);
    model.nodes[size_t(node)].scale = animate(node, "scale", path.scales, 3);
}

// Returns the last value.
std::vector<double> StagedGlb::animate(int node, const char* property,
                                       const std::vector<float>& values, ptrdiff_t width)
{
    if (!std::equal(values.begin() + width, values.end(), values.begin())) {
        if (model.animations.empty()) {
            model.animations.emplace_back().name = "Scene";
            m_clock = addFloats(m_times, 1, false);
        }
        tinygltf::Animation& animation = model.animations.front();
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = int(animation.samplers.size());
        channel.target_node = node;
        channel.target_path = property;
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        sampler.input = m_clock;
        sampler.output = addFloats(values, size_t(width), false);
        const bool comesOrGoes
            = channel.target_path == "scale" && std::count(values.begin(), values.end(), 0.0f) > 0;
        sampler.interpolation = comesOrGoes ? "STEP" : "LINEAR";
    }
    return {values.end() - width, values.end()};
}

} // namespace tw
