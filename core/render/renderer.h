#pragma once

#include "core/render/camera.h"
#include "core/sim/frame.h"
#include "core/sim/scenery.h"

#include <set>

namespace tw {

/// What the solver works with, shown in place of the water. See diagnostics.h for the legends.
enum class Diagnostic { None, Speed, Pressure, Density, Velocity, Grid, Solids };

/// How one picture is to be taken.
struct View {
    Camera camera{};
    int width = 0, height = 0; ///< Pixels of the framebuffer.
    /// Below 1 the scene is drawn smaller and enlarged, for speed. Up to 2, it is supersampled.
    float renderScale = 1;

    /// Shows what only an author should see: regions, probes and their arrows.
    bool showHelpers = false;
    std::set<std::string> selected{}; ///< Props to outline, by name.
    std::string hovered{};

    Diagnostic diagnostic = Diagnostic::None;
    /// Leaves out the table, the room and the lens. The picture's alpha is then premultiplied.
    bool transparent = false;
};

/// Draws scenes with OpenGL ES 3.0, or desktop OpenGL 3.3 core. The same context must be current
/// whenever it is made, used or destroyed.
class Renderer {
public:
    /// Throws std::runtime_error if the current context cannot run it.
    static void requireContext();

    /// May throw the same.
    Renderer();
    ~Renderer();

    /// Into the framebuffer that is bound. `frame` places the tank, and may have no domains yet.
    /// Throws std::runtime_error if the context cannot compile a shader or hold the picture.
    void draw(Scenery scenery, const Frame& frame, const View& view);

private:
    struct Passes;
    std::unique_ptr<Passes> m_passes;
};

} // namespace tw
