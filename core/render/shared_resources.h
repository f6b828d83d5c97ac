#pragma once

#include "core/render/host_layers.h"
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
    /// The same for one that wears a coat. It sets `coat` too.
    void drawCoated(Program& program, const Prop& prop);
    void drawBox(Program& program, const Bounds& box);

private:
    struct Entry {
        std::shared_ptr<const Mesh> mesh;
        bool used = false;
        Geometry geometry{{3}, {3}, {1, GL_UNSIGNED_INT}};
    };

    struct Coated {
        std::shared_ptr<const Mesh> mesh;
        std::shared_ptr<const Import> model;
        bool used = false;
        Geometry geometry{{3}, {3}, {1, GL_UNSIGNED_INT}, {2}, {4, GL_UNSIGNED_BYTE}};
    };
    using Image = Bitmap<Coat::Rgba>;
    struct Painted {
        std::shared_ptr<const Image> image;
        bool used = false;
        std::optional<Texture> texture;
    };

    /// A white one for null.
    const Texture& textureOf(const std::shared_ptr<const Image>& image);

    std::map<const Image*, Painted> m_textures;
    std::map<const Mesh*, Entry> m_entries;
    std::map<std::pair<const Mesh*, const Import*>, Coated> m_coated;
};

/// What several passes draw with.
struct SharedResources {
    explicit SharedResources(const Picture& brushPicture = paintBrushes());

    // These are painted when they are first needed.
    const Texture& ripples();
    const Texture& foam();
    /// Brings `behind` up to date, and leaves `scene` in use.
    void copySceneBehind(const FrameView& shown);

    Texture brushes, canvas, backdrop;
    Target scene{Target::Holds::Both}; ///< Its alpha is how sharp the lens should leave it.
    Target behind{Target::Holds::Both}; ///< A copy of that, for what bends the light to read.
    Target sunDepth{Target::Holds::Depth};
    MeshStore meshes;
    LinePass lines;
    Quad quad;
    HostLayers host;

private:
    std::optional<Texture> m_ripples, m_foam;
};

} // namespace tw::render
