#pragma once

#include "core/render/renderer.h"

#include <QImage>

namespace tw {

/// A renderer with an OpenGL context of its own, which needs no display. It belongs to the thread
/// that makes it, and that thread must use no other context meanwhile.
class Offscreen {
public:
    enum class Api { Desktop, Embedded };

    /// Throws std::runtime_error if there is no usable OpenGL.
    explicit Offscreen(Api api = Api::Desktop);
    ~Offscreen();

    /// The most pixels that a side of a picture may have, render scale included.
    int longestSide() const;
    double preparationSeconds() const; ///< As in Renderer.
    /// A linear view gives floats, in proportion to the light.
    QImage draw(const Scenery& scenery, const Frame& frame, const View& view);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tw
