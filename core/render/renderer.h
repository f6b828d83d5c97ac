#pragma once

#include "core/render/camera.h"
#include "core/sim/frame.h"
#include "core/sim/scenery.h"

#include <set>

namespace tw {

/// What the solver works with, shown in place of the water. See diagnostics.h for the legends.
enum class Diagnostic { None, Speed, Pressure, Density, Velocity, Grid, Solids };

/// A host's own picture, which is in the framebuffer with its depth, and which ours goes into.
struct HostPicture {
    Pose eye; ///< In the world. It looks along -z.
    Vec3 spread; ///< As a Camera's, or half the picture in metres if it is orthographic.
    Vec3 middle; ///< The picture's, in halves of it from the eye's axis.
    /// With d metres ahead, its depth buffer holds ([0] d + [1]) / ([2] d + [3]).
    std::array<float, 4> depthTerms;
    float nearPlane;
};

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
    /// It is one of many that must come fast, so a large liquid gets a coarser surface.
    bool isLive = false;
    /// For a framebuffer of floats, which then gets the square root of the light, not tone-mapped.
    bool linear = false;
    Vec3 shift{}; ///< Pixels by which the picture is moved, for smoothing edges over several.
    /// It then has the last word on the eye. `camera` must be nearly the same, and it must be
    /// `transparent`.
    std::optional<HostPicture> host{};
};

/// Draws scenes with OpenGL ES 3.0, or desktop OpenGL 3.3 core. The same context must be current
/// whenever it is made, used or destroyed.
class Renderer {
public:
    /// Throws std::runtime_error if the current context cannot run it.
    static void requireContext();

    /// The current context's own name for what draws, and its version.
    static std::string description();

    /// May throw the same.
    Renderer();
    ~Renderer();

    /// Into the framebuffer that is bound. `frame` places the tank, and may have no domains yet.
    /// Throws std::runtime_error if the context cannot compile a shader or hold the picture.
    void draw(Scenery scenery, const Frame& frame, const View& view);
    /// The seconds in which the processor made the last picture's water ready. A lower render scale
    /// hardly shortens them.
    double preparationSeconds() const;

private:
    struct Passes;
    std::unique_ptr<Passes> m_passes;
};

} // namespace tw
