#pragma once

#include "core/render/frame_view.h"
#include "core/render/marks.h"

namespace tw::render {

/// The particles of a 2D liquid, smoothed on to its cells.
class FlatLiquid {
public:
    FlatLiquid(const FrameView& shown, const GridBox& box, const DomainFrame& water);

    /// For each cell: the liquid's colour, and its density, which is a half under liquid.
    std::vector<Rgba> body() const;
    /// For each cell: which way its rounded edge faces in x and y, its speed and its depth.
    std::vector<Rgba> relief() const;
    /// Brush strokes along the flow, or for clear liquid only its drops, in the order in which to
    /// paint them. That goes by the particles' ids, so the picture does not flicker.
    std::vector<Mark> marks() const;

private:
    using Field = std::vector<float>;

    void blur(Field& field, int times) const;
    Vec3 colorOf(size_t point) const;
    size_t cellAt(Vec3 point) const;

    const FrameView& m_shown;
    const GridBox& m_box;
    PointLayer m_points;
    std::vector<Vec3> m_colors; // For each tint.
    Field m_density, m_pace, m_depth;
    std::array<Field, 3> m_color;
};

} // namespace tw::render
