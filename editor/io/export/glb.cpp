#include "editor/io/export/glb.h"

#include "core/base/input_error.h"

#include <sstream>

namespace tw {

namespace {

template <class Item>
int added(std::vector<Item>& list, Item item)
{
    list.push_back(std::move(item));
    return int(list.size()) - 1;
}

} // namespace

Glb::Glb()
{
    model.asset.version = "2.0";
    model.asset.generator = "Tidewright";
    model.scenes.emplace_back().nodes = {0};
    model.defaultScene = 0;
}

int Glb::addView(const void* bytes, size_t size, int target)
{
    model.buffers.resize(1);
    std::vector<unsigned char>& data = model.buffers[0].data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = size;
    view.target = target;
    if (data.size() + size > 4000000000)
        throw InputError("it would be larger than the 4 GB that a .glb file can hold");
    data.resize(data.size() + (size + 3) / 4 * 4);
    std::memcpy(&data[view.byteOffset], bytes, size);
    return added(model.bufferViews, view);
}

int Glb::addFloats(const std::vector<float>& numbers, size_t width, bool ofVertices)
{
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(numbers.data(), numbers.size() * sizeof(float),
                                  ofVertices ? TINYGLTF_TARGET_ARRAY_BUFFER : 0);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = std::array{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3,
                               TINYGLTF_TYPE_VEC4}[width - 1];
    accessor.count = numbers.size() / width;
    accessor.minValues.assign(numbers.begin(), numbers.begin() + ptrdiff_t(width));
    accessor.maxValues = accessor.minValues;
    for (size_t i = 0; i < numbers.size(); ++i) {
        accessor.minValues[i % width] = std::min<double>(accessor.minValues[i % width], numbers[i]);
        accessor.maxValues[i % width] = std::max<double>(accessor.maxValues[i % width], numbers[i]);
    }
    return added(model.accessors, accessor);
}

int Glb::addMesh(const std::string& name, const std::vector<Triangle>& triangles,
                 const std::map<std::string, int>& attributes, int material)
{
    tinygltf::Accessor indices;
    indices.bufferView = addView(triangles.data(), triangles.size() * sizeof(Triangle),
                                 TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    indices.type = TINYGLTF_TYPE_SCALAR;
    indices.count = 3 * triangles.size();
    tinygltf::Mesh mesh;
    mesh.name = name;
    tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
    primitive.attributes = attributes;
    primitive.indices = added(model.accessors, indices);
    primitive.material = material;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    return added(model.meshes, mesh);
}

int Glb::addMesh(const std::string& name, const ColoredMesh& mesh, int material)
{
    const ColoredMesh used = withoutLooseVertices(mesh);
    std::vector<float> positions, normals, colors;
    for (const ColoredMesh::Vertex& vertex : used.vertices) {
        append(positions, vertex.position);
        append(normals, length(vertex.normal) > 0.5f ? normalized(vertex.normal) : Vec3{0, 1, 0});
        append(colors, clamp(vertex.color, {}, Vec3::all(1)));
    }
    return addMesh(name, used.triangles,
                   {{"POSITION", addFloats(positions, 3, true)},
                    {"NORMAL", addFloats(normals, 3, true)},
                    {"COLOR_0", addFloats(colors, 3, true)}},
                   material);
}

int Glb::addMaterial(const std::string& name, double roughness, double opacity)
{
    tinygltf::Material material;
    material.name = name;
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.roughnessFactor = roughness;
    material.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, opacity};
    material.alphaMode = opacity < 1 ? "BLEND" : "OPAQUE";
    return added(model.materials, material);
}

int Glb::addPngTexture(std::string_view png)
{
    tinygltf::Image image;
    image.mimeType = "image/png";
    image.bufferView = addView(png.data(), png.size(), 0);
    tinygltf::Sampler sampler;
    sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    tinygltf::Texture texture;
    texture.source = added(model.images, image);
    texture.sampler = added(model.samplers, sampler);
    return added(model.textures, texture);
}

int Glb::addNode(const std::string& name, int parent, int mesh)
{
    tinygltf::Node node;
    node.name = name;
    node.mesh = mesh;
    if (parent >= 0)
        model.nodes[size_t(parent)].children.push_back(int(model.nodes.size()));
    return added(model.nodes, node);
}

std::string Glb::bytes()
{
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr); // The images are in the buffer already.
    if (!writer.WriteGltfSceneToStream(&model, stream, false, true))
        throw std::runtime_error("the glTF could not be encoded");
    return stream.str();
}

} // namespace tw
