#include "core/render/daylight.h"

#include "core/base/exact_math.h"
#include <utility>

namespace tw::render {
namespace {

using Panorama = Bitmap<SharedExponent>;

Daylight presetOf(const Scenery& scenery)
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
    const Look& look = scenery.look;
    Daylight light = presets[size_t(look.sun)];
    light.toSun = Mat3::fromAngles({-look.sunElevation, look.sunHeading, 0}).z;
    if (scenery.setting() == Look::Setting::Studio) { // Its lamps are nearly white.
        const auto whiter = [](Vec3 color) {
            return mix(color, Vec3::all((color.x + color.y + color.z) / 3), 0.75f);
        };
        light.sun = whiter(light.sun) * 0.8f;
        light.sky = whiter(light.sky) * 1.25f;
        light.backdrop = linear(look.studioColor);
        light.bounce = light.backdrop * (light.sky + light.sun * 0.4f) * 0.7f;
    }
    return light;
}

Panorama halved(const Panorama& fine)
{
    Panorama coarse{std::max(fine.width / 2, 1), std::max(fine.height / 2, 1)};
    coarse.texels.reserve(size_t(coarse.width) * size_t(coarse.height));
    forEachIn({}, {coarse.width, coarse.height, 1}, [&](Int3 at) {
        Vec3 sum;
        for (int corner = 0; corner < 4; ++corner)
            sum += fine.texels[size_t(std::min(2 * at.x + corner % 2, fine.width - 1))
                               + size_t(fine.width)
                                     * size_t(std::min(2 * at.y + corner / 2, fine.height - 1))]
                       .light();
        coarse.texels.push_back(SharedExponent::of(sum / 4));
    });
    return coarse;
}

// The sun is what stands out round its brightest place. The rest is the sky and the ground.
Daylight lightOf(const Panorama& panorama)
{
    const auto forTexels = [&](const auto& visit) {
        forEachIn({}, {panorama.width, panorama.height, 1}, [&](Int3 at) {
            const Vec3 way
                = Mat3::fromAngles({180 * (float(at.y) + 0.5f) / float(panorama.height) - 90,
                                    -360 * (float(at.x) + 0.5f) / float(panorama.width), 0})
                      .z;
            const float solidAngle
                = length(way.x, way.z) * float(2 * pi * pi) / float(panorama.texels.size());
            visit(way,
                  panorama.texels[size_t(at.x) + size_t(panorama.width) * size_t(at.y)].light(),
                  solidAngle);
        });
    };
    Vec3 brightest{0, 1, 0};
    float most = 0;
    forTexels([&](Vec3 way, Vec3 light, float) {
        if (way.y > 0 && light.y * (1 + 1e-3f * way.y) > most) {
            most = light.y * (1 + 1e-3f * way.y);
            brightest = way;
        }
    });
    constexpr float cosineOfSun = 0.98f;
    Daylight found{};
    float skyAngle = 1e-9f, sunAngle = 0;
    Vec3 moment = brightest * 1e-9f;
    forTexels([&](Vec3 way, Vec3 light, float solidAngle) {
        const bool isSun = dot(way, brightest) > cosineOfSun;
        (isSun ? found.sun : way.y > 0 ? found.sky : found.bounce) += light * solidAngle;
        sunAngle += isSun ? solidAngle : 0;
        skyAngle += !isSun && way.y > 0 ? solidAngle : 0;
        moment += isSun ? way * (light.y * solidAngle) : Vec3{};
    });
    found.backdrop = found.sky = found.sky / skyAngle;
    found.sun = max(found.sun - found.sky * sunAngle, {}) / float(pi);
    found.bounce = found.bounce / float(2 * pi);
    moment = normalized(moment);
    found.toSun = normalized(
        {moment.x, std::max(moment.y, 0.15f), moment.z}); // Or shadows would have no end.
    return found;
}

} // namespace

Daylight Sky::update(const Scenery& scenery)
{
    if (scenery.sky && scenery.sky != m_shown) {
        m_texture.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        m_texture.set(GL_TEXTURE_WRAP_S, GL_REPEAT);
        GLint longest = 0, level = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
        bool isLit = false;
        for (Panorama each = scenery.sky->panorama;; each = halved(each)) {
            if (std::max(each.width, each.height) <= longest)
                glTexImage2D(GL_TEXTURE_2D, level++, GL_RGB9_E5, each.width, each.height, 0, GL_RGB,
                             GL_UNSIGNED_INT_5_9_9_9_REV, each.texels.data());
            if (each.width <= 256 && !std::exchange(isLit, true))
                m_light = lightOf(each);
            if (each.texels.size() == 1)
                break;
        }
    }
    m_shown = scenery.sky;
    Daylight light = m_shown ? m_light : presetOf(scenery);
    if (m_shown) {
        light.toSun = Mat3::fromAngles({0, scenery.look.skyHeading, 0}) * light.toSun;
        glActiveTexture(GL_TEXTURE0 + Program::panoramaUnit);
        m_texture.bind();
        glActiveTexture(GL_TEXTURE0);
    }
    return light;
}

} // namespace tw::render
