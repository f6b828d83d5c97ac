#pragma once

#include "core/render/gl/gl.h"

// Every texture is computed, so that the runtime ships no images.

namespace tw::render {

/// Sixteen brush strokes running along x, in two columns of eight. Red is the paint's cover, and
/// green the lightness of its bristle marks.
Picture paintBrushes();

/// A tile covered with strokes of those brushes. Red is each stroke's own tone and green its
/// bristle marks. Blue and alpha are two smooth noises as they are at each stroke's middle, so that
/// any patch cut from them has a painted edge.
Picture paintCanvas(const Picture& brushes);

/// A tile of planks running along x in red, lights out of focus in green, and a smooth noise in
/// blue and in alpha.
Picture paintBackdrop();

/// A tile of ripples 6 m wide, in four scales from 1.5 m down to 0.09 m. Red and green are their
/// slopes, blue is a net of cracks, and alpha a finer noise.
Picture paintRipples();

/// A tile of foam. Red is how soon each texel is covered as foam thickens, which makes a lace of
/// round holes. Green is the grain of its bubbles, blue scattered specks, and alpha a smooth noise.
Picture paintFoam();

} // namespace tw::render
