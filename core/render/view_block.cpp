#include "core/render/frame_view.h"

namespace tw::render {
namespace {

constexpr size_t mostLamps = 4;

// Tuned so that a tank looks alike at any size, up to that of a sea.
float absorptionDepthOf(const FrameView& shown)
{
    const Look& look = shown.scenery.look;
    return look.style == Look::Style::Clear && look.absorptionDepth > 0
               ? look.absorptionDepth
               : std::min(shown.size / 5, 4.0f);
}

} // namespace

void ViewBlock::upload(const FrameView& shown) const
{
    const Look& look = shown.scenery.look;
    const Palette palette = paletteOf(look);
    const Daylight& daylight = shown.daylight;
    const bool isBare = shown.scenery.setting() == Look::Setting::Auto; // A flat scene by itself.
    const float exposure = isBare ? 1 : std::exp2(look.exposure),
                sunStrength = shown.scenery.isFlat() ? 1 : look.sunStrength,
                skyHeading = look.sky.empty() ? 0 : look.skyHeading;
    std::array<Vec4, mostLamps> lampPlaces{}, lampColors{};
    size_t lamps = 0;
    for (const Prop& prop : shown.scenery.props) {
        if (prop.role != Role::Light || lamps == mostLamps)
            continue;
        const float reach = 8 * prop.meshScale.x;
        lampPlaces[lamps] = {prop.region.pose.position, 1 / (reach * reach)};
        lampColors[lamps++] = {linear(prop.finish.color) * (1.7f * daylight.lamps * exposure)};
    }
    const bool orthographic = shown.view.camera.orthographic;
    // From the eye's axis to the middle of the picture.
    const Vec3 offCentre
        = shown.view.host ? shown.eye.rotation * (shown.spread * shown.view.host->middle) : Vec3{};
    const struct {
        Matrix4 clip, shadow;
        std::array<Vec4, mostLamps> lampPlaces, lampColors;
        std::array<Vec4, 18> rest;
    } block{shown.clip,
            shown.shadow,
            lampPlaces,
            lampColors,
            {orthographic ? Vec4{shown.eye.rotation.z, 0} : Vec4{shown.eye.position, 1},
             shown.depthTerms,
             {shown.up, shown.size},
             {shown.sun, float(shown.frame.time)},
             {daylight.sun * (sunStrength * exposure), float(lamps)},
             {daylight.sky * exposure, look.strokeSize},
             {daylight.bounce * exposure, shown.view.transparent ? 1.0f : 0.0f},
             {daylight.backdrop * (shown.scenery.setting() == Look::Setting::Studio ? 1 : exposure),
              look.foam},
             {shown.bounds.middle(), shown.blur > 0 ? 1 / shown.size : 0},
             {shown.bounds.size() * 0.5f},
             {linear(palette.deep)},
             {linear(palette.shallow)},
             {linear(palette.foam)},
             {shown.frame.tank.rotation.transposeTimes(Mat3::fromAngles({0, skyHeading, 0}).x),
              shown.isHighRange ? 0 : 0.8f},
             orthographic ? Vec4{shown.eye.position + offCentre * shown.view.camera.distance,
                                 shown.view.camera.distance}
                          : Vec4{shown.eye.position, 0},
             {shown.eye.rotation.x * shown.spread.x, exposure},
             {shown.eye.rotation.y * shown.spread.y, absorptionDepthOf(shown)},
             {(orthographic ? Vec3{} : offCentre) - shown.eye.rotation.z,
              look.style == Look::Style::Clear ? look.turbidity : 1}}};
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, m_id);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_DYNAMIC_DRAW);
}

} // namespace tw::render
