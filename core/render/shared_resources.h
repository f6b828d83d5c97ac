#pragma once

#include "core/render/lines.h"
#include "core/render/textures.h"

#include <map>

namespace tw::render {

/// The meshes of props, kept on the graphics card from one picture to the next.
class MeshStore {
public:
    const Geometry& of(const std::shared_ptr<const Mesh>& mesh);
    /// Forgets those that have not been asked for since the last call.
    void dropUnused();

    /// Sets `placement` and `stretch` in a program that is in use.
    void draw(Program& program, const Prop& prop);
    void drawBox(Program& program, const Bounds& box);

private:
    struct Entry {
        std::shared_ptr<const Mesh> mesh;
        bool used = false;
        Geometry geometry{{3}, {3}, {1, GL_UNSIGNED_INT}};
    };

    std::map<const Mesh*, Entry> m_entries;
};

/// What several passes draw with.
struct SharedResources {
    explicit SharedResources(const Picture& brushPicture = paintBrushes());

    Texture brushes, canvas, backdrop;
    Target scene{Target::Holds::Both}; ///< Its alpha is how sharp the lens should leave it.
    Target sunDepth{Target::Holds::Depth};
    MeshStore meshes;
    LinePass lines;
    Quad quad;
};

} // namespace tw::render
