#pragma once

#include "core/surface/colored_mesh.h"

#include <tiny_gltf.h>

namespace tw {

/// A binary glTF file under construction. Its one scene has the first node as its root.
class Glb {
public:
    Glb();

    tinygltf::Model model;

    // These return the index of what they add.
    /// Items of `width` floats each, for the attributes of vertices or else for an animation.
    int addFloats(const std::vector<float>& numbers, size_t width, bool ofVertices);
    int addMesh(const std::string& name, const std::vector<Triangle>& triangles,
                const std::map<std::string, int>& attributes, int material);
    /// Without the vertices that no triangle uses. It must have a triangle.
    int addMesh(const std::string& name, const ColoredMesh& mesh, int material);
    int addMaterial(const std::string& name, double roughness, double opacity = 1);
    int addPngTexture(std::string_view png);
    /// A parent of -1 is for the root.
    int addNode(const std::string& name, int parent, int mesh = -1);

    std::string bytes();

private:
    int addView(const void* bytes, size_t size, int target);
};

/// Makes a list of floats for `addFloats`.
inline void append(std::vector<float>& numbers, Vec3 vector)
{
    numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
}

} // namespace tw
