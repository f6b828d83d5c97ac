#pragma once

#include "core/base/color.h"
#include "core/geometry/import.h"
#include "core/geometry/mesh.h"
#include "core/geometry/shape.h"
#include "core/sim/domain.h"
#include "core/sim/frame.h"
#include "core/sim/ground.h"
#include "core/sim/look.h"
#include "core/sim/sea.h"

#include <optional>
#include <string>

namespace tw {

/// Where ground is sand, rock and snow instead of grass.
struct Landscape {
    float sandLine = -1e5f; ///< The y below which it is sand.
    float snowLine = 2500; ///< The y above which snow lies. Physical: about that of the Alps.
    float rockSlope = 42; ///< Degrees. Physical: a little over soil's angle of repose.

    void takeChangesOf(const Landscape& other)
    {
        for (float Landscape::*key :
             {&Landscape::sandLine, &Landscape::snowLine, &Landscape::rockSlope})
            this->*key = other.*key != Landscape{}.*key ? other.*key : this->*key;
    }
};

/// How a mesh's materials are coloured.
struct Finish {
    enum class Kind { Paint, Matte, Glass, Ice, Metal };

    Color color; ///< Stone or paint.
    Color weathering; ///< Moss or rust.
    float weathered = 0; ///< How much of that there is, 0 to 1.
    float seed = 0;
    Kind kind = Kind::Paint;
    std::optional<Landscape> landscape{}; ///< If it is terrain, whose colour is that of its grass.

    bool isTransparent() const { return kind == Kind::Glass || kind == Kind::Ice; }
};

/// What an object is for, as far as drawing cares.
enum class Role { Solid, Water, Flow, Force, Ink, Gauge, Light, Ground };

/// Where a camera stands and looks. It is in the world, so it stays while the tank moves.
struct Viewpoint {
    Vec3 position, target;
    float fieldOfView = 0; ///< Degrees across the shorter side of the picture.
    Vec3 up{}; ///< Toward the top of the picture, or nothing for an upright camera.
};

/// What is drawn between two bodies, or between one and the tank.
struct Rope {
    /// A body's key and a point in its frame, or 0 and a point in the tank.
    std::array<std::pair<uint64_t, Vec3>, 2> ends;
    float width = 0;
};

/// One object as it is seen and picked.
struct Prop {
    std::string name;
    Role role = Role::Solid;
    Region region{};
    std::shared_ptr<const Mesh> mesh{};
    Vec3 meshScale{1, 1, 1};
    Finish finish{};
    Vec3 arrow{}; ///< The direction in which it drives the water, if it does.
    std::optional<Viewpoint> viewpoint{}; ///< If it is a camera.
    uint64_t body = 0; ///< Its key, if it is a body.
    std::optional<Rope> rope{};
    /// What its mesh was made from, if that was a file. The mesh then has that file's triangles in
    /// their order, and after them their backs.
    std::shared_ptr<const Import> model{};
    bool wearsCoat = false; ///< It has the model's colours, and not the finish's.

    /// Makes its cylinder reach from one point to another.
    void stretchRod(Vec3 from, Vec3 to, float width);
};

/// A solid as the water meets it, whether or not it is drawn.
struct Obstacle {
    Region region;
    uint64_t body = 0; ///< As in Prop.
    bool isHidden = false, isGround = false;
};

/// All that is drawn besides the water, in the tank's frame. It comes straight from the scene, so
/// an edit shows at once and a change of colour leaves the frames alone.
struct Scenery {
    std::vector<Domain> domains;
    std::vector<Prop> props;
    Look look{};
    /// The colour of each object that pours a liquid, or nothing for the palette's.
    std::vector<std::optional<Color>> liquids{};

    std::vector<Earthwork> earthworks{};
    std::optional<Sea> sea{};
    std::vector<Obstacle> obstacles{}; ///< Only where there are particles.
    Landscape landscape{}; ///< The ground out of doors has one, from all its terrains.
    std::shared_ptr<const Import>
        sky{}; ///< The look's panorama, if it has one and is under the sky.

    /// Moves bodies, and their ropes, from where they start to where they are in a frame.
    void placeBodies(const Frame& frame);

    /// Whether it has ground or open water, instead of only tanks.
    bool isOutdoors() const
    {
        return std::any_of(domains.begin(), domains.end(),
                           [](const Domain& domain) { return domain.isOutdoors(); });
    }

    /// Never `Auto`, but for a flat scene that has nothing round it.
    Look::Setting setting() const
    {
        return look.setting != Look::Setting::Auto || (isFlat() && look.sky.empty()) ? look.setting
               : isOutdoors() || !look.sky.empty() ? Look::Setting::Sky
                                                   : Look::Setting::Table;
    }

    /// The domain round which the sea is drawn to the horizon, if there is one.
    const Domain* coast() const
    {
        const auto found = std::find_if(domains.begin(), domains.end(), [](const Domain& domain) {
            return domain.within < 0 && domain.isOpenWater() && domain.isOutdoors();
        });
        return sea && found != domains.end() && setting() == Look::Setting::Sky ? &*found : nullptr;
    }

    /// The y of the ground out of doors.
    float groundUnder(Vec3 point) const
    {
        return tw::groundUnder(earthworks, point, bounds().low.y);
    }

    /// Whether it is seen from the front alone, with nothing round it.
    bool isFlat() const
    {
        return !domains.empty()
               && std::none_of(domains.begin(), domains.end(),
                               [](const Domain& domain) { return domain.has(Capability::Depth); });
    }

    Bounds bounds() const
    {
        Bounds all;
        for (const GridBox& domain : domains)
            all = all.joined(domain.bounds());
        return all;
    }
};

} // namespace tw
