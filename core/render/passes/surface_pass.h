#pragma once

#include "core/render/shared_resources.h"
#include "core/surface/density_field.h"
#include "core/surface/height_meshes.h"

namespace tw::render {

class WhitewaterPass;

/// For a HeightMesh.
class SheetGeometry : public Geometry {
public:
    SheetGeometry()
        : Geometry({{3}, {3}, {4}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}})
    {
    }
};

/// Draws the surfaces of water, but for those of painted tanks: from above with their caustics, or
/// from under water.
class SurfacePass {
public:
    struct Sheet {
        const SheetGeometry* geometry; ///< It must last until the picture is done.
        float cell;
        bool isTank; ///< It is closed, and indoors.
    };

    /// Starts a picture.
    void clear();
    void add(const Sheet& sheet) { m_sheets.push_back(sheet); }
    /// Metres of water over the eye, which are negative above it. A picture's first call counts.
    void placeEye(float overhead, const DensityField::Sample& liquid = {});

    /// The depth of the nearest surface. It leaves another target in use.
    const Texture& findFronts(const FrameView& shown);
    /// It leaves the scene as it was before in `shared.behind`.
    void draw(const FrameView& shown, SharedResources& shared, const WhitewaterPass& whitewater);

private:
    Program& loaded(Program& program, const std::string& words, const Sheet& sheet,
                    const FrameView& shown, SharedResources& shared) const;
    void drawFaces(Target& target, const FrameView& shown, Faces faces);
    void castCaustics(const FrameView& shown, SharedResources& shared);
    void submerge(SharedResources& shared, bool inTank);

    std::vector<Sheet> m_sheets;
    std::optional<float> m_overhead;
    Vec4 m_liquid; ///< Round the eye.
    Matrix4 m_causticsFromTank{};
    int m_netSide = 0;
    Geometry m_net{{2}};
    Target m_fronts{Target::Holds::Both}, m_exits{Target::Holds::Both},
        m_relief{Target::Holds::Both}, m_caustics, m_sunken{Target::Holds::Both};
    Program m_clear{"clear_water"}, m_painted{"painted_sheet"}, m_maps{"water_maps"},
        m_rays{"caustics"}, m_submerged{"submerged"};
};

} // namespace tw::render
