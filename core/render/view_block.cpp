#include "core/render/frame_view.h"

namespace tw::render {
namespace {

constexpr size_t mostLamps = 4;

struct Daylight {
    Vec3 sun, sky, bounce, backdrop; ///< Linear.
    float lamps;
};

Daylight daylightOf(const Look& look)
{
    constexpr Daylight presets[] = {{{1.5f, 1.27f, 0.98f},
                                     {0.34f, 0.44f, 0.6f},
                                     {0.22f, 0.17f, 0.14f},
                                     {0.014f, 0.032f, 0.05f},
                                     1},
                                    {{1.55f, 1.5f, 1.4f},
                                     {0.5f, 0.6f, 0.74f},
                                     {0.36f, 0.32f, 0.28f},
                                     {0.42f, 0.5f, 0.56f},
                                     0.5f},
                                    {{1.5f, 0.7f, 0.36f},
                                     {0.24f, 0.23f, 0.44f},
                                     {0.15f, 0.09f, 0.1f},
                                     {0.04f, 0.024f, 0.05f},
                                     1.4f},
                                    {{0.16f, 0.24f, 0.44f},
                                     {0.06f, 0.09f, 0.19f},
                                     {0.03f, 0.03f, 0.05f},
                                     {0.006f, 0.011f, 0.028f},
                                     2.2f}};
    return presets[size_t(look.sun)];
}

} // namespace

void ViewBlock::upload(const FrameView& shown) const
{
    const Look& look = shown.scenery.look;
    const Palette palette = paletteOf(look);
    const Daylight daylight = daylightOf(look);
    std::array<Vec4, mostLamps> lampPlaces{}, lampColors{};
    size_t lamps = 0;
    for (const Prop& prop : shown.scenery.props) {
        if (prop.role != Role::Light || lamps == mostLamps)
            continue;
        const float reach = 8 * prop.meshScale.x;
        lampPlaces[lamps] = {prop.region.pose.position, 1 / (reach * reach)};
        lampColors[lamps++] = {linear(prop.finish.color) * (1.7f * daylight.lamps)};
    }
    const bool orthographic = shown.view.camera.orthographic;
    const struct {
        Matrix4 clip, shadow;
        std::array<Vec4, mostLamps> lampPlaces, lampColors;
        std::array<Vec4, 13> rest;
    } block{shown.clip,
            shown.shadow,
            lampPlaces,
            lampColors,
            {orthographic ? Vec4{shown.eye.rotation.z, 0} : Vec4{shown.eye.position, 1},
             shown.depthTerms,
             {shown.up, shown.size},
             {shown.sun, float(shown.frame.time)},
             {daylight.sun * look.sunStrength, float(lamps)},
             {daylight.sky, look.strokeSize},
             {daylight.bounce, shown.view.transparent ? 1.0f : 0.0f},
             {daylight.backdrop, look.foam},
             {shown.bounds.middle(), shown.blur > 0 ? 1 / shown.size : 0},
             {shown.bounds.size() * 0.5f},
             {linear(palette.deep)},
             {linear(palette.shallow)},
             {linear(palette.foam)}}};
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, m_id);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_DYNAMIC_DRAW);
}

} // namespace tw::render
