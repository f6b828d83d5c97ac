#pragma once

#include "core/base/vec3.h"
#include "core/scene/json_values.h"
#include "core/scene/property.h"
#include "editor/io/exr_file.h"

#include <QImage>

namespace tw {

/// Row by row, from the top left.
struct TexelImage {
    TexelImage(int imageWidth, int imageHeight)
        : width(imageWidth)
        , height(imageHeight)
        , texels(size_t(width) * size_t(height))
    {
    }

    Texel& at(int x, int y) { return texels[size_t(y) * size_t(width) + size_t(x)]; }
    const Texel& at(int x, int y) const { return texels[size_t(y) * size_t(width) + size_t(x)]; }

    /// Carries the colour of texels whose alpha is above 0 outward by this many texels, so that
    /// filtering mixes in nothing false. Alpha stays as it is.
    void pad(int reach);

    int width, height;
    std::vector<Texel> texels;
};

/// For an option: engines differ on whether v, and so green, runs up or down a picture.
struct EngineOption {
    enum class Engine { Three, Godot, Unity, Unreal };
    Engine engine = Engine::Three;

    bool greenIsUp() const { return engine == Engine::Three || engine == Engine::Unity; }
};

template <class Options>
void addEngine(Table<Options>& table)
{
    table.addChoice(
        "engine", &EngineOption::engine, {"three", "godot", "unity", "unreal"}, "Engine",
        "Green is motion up the picture for three.js and Unity, and down it for Godot and Unreal.");
}

/// Vectors across a picture, as red and green. Each is (channel - zero) * scale, for channels from
/// 0 to 1. In bytes, no motion is exactly 128, so what is still does not creep.
struct VectorCode {
    /// The most that a byte can hold, or 0 for floating-point channels, which hold it as it is.
    float longest;
    bool greenIsUp;

    double zero() const { return longest > 0 ? 128.0 / 255 : 0; }
    double scale() const { return longest > 0 ? longest * 255.0 / 127 : 1; }
    /// `vector` has x to the right and y up.
    Texel encode(Vec3 vector) const;
    Json describe(const char* file) const;
};

/// The first three channels, from 0 to 1, as bytes.
QRgb toRgb(const Texel& texel);

} // namespace tw
