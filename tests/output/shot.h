#pragma once

#include "core/render/viewpoint.h"
#include "editor/io/import/imports.h"
#include "editor/io/render/offscreen.h"
#include "tests/support/scene_run.h"

// Pictures of a small tank, and what can be measured in them.

namespace tw::test {

inline const std::string tank
    = R"("domains": [{"name": "Tank", "solver": "flip", "size": [1, 0.6, 1], "cell": 0.05}],
    "objects": [)";
inline const std::string pool
    = R"({"type": "water", "name": "Water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]})";
inline const std::string block
    = R"({"type": "wall", "name": "Block", "position": [0.5, 0.25, 0.3], "size": [0.4, 0.5, 0.2]})";

struct Shot {
    explicit Shot(const std::string& objects, const std::vector<std::string>& overrides = {})
        : run(withImports(sceneOf(tank + objects + ']', overrides),
                          QDir(TW_SOURCE_DIR "/tests/fixtures")))
        , view{usualCamera(run.evaluator().scenery(0), 4.0f / 3), 480, 360}
    {
    }

    QImage by(Offscreen& offscreen)
    {
        return offscreen.draw(run.evaluator().scenery(run.time()), *run.writeFrame(), view);
    }

    // A square of pixels about a point in the world.
    QRect around(Vec3 point, int reach = 10) const
    {
        const Vec3 at = view.camera.project(point, float(view.width) / float(view.height));
        return {int((1 + at.x) / 2 * float(view.width)) - reach,
                int((1 - at.y) / 2 * float(view.height)) - reach, 2 * reach + 1, 2 * reach + 1};
    }

    SceneRun run;
    View view;
};

template <class Measure>
double meanOver(const QRect& area, Measure measure)
{
    double sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            sum += measure(x, y);
    return sum / area.width() / area.height();
}

// From 0 to 255.
inline Vec3 colorOf(const QImage& image, const QRect& area)
{
    const auto mean = [&](int (*channel)(QRgb)) {
        return float(meanOver(area, [&](int x, int y) { return channel(image.pixel(x, y)); }));
    };
    return {mean(qRed), mean(qGreen), mean(qBlue)};
}

inline double lightOf(const QImage& image, const QRect& area)
{
    return meanOver(area, [&](int x, int y) { return qGray(image.pixel(x, y)); });
}

inline double detailOf(const QImage& image, const QRect& area)
{
    const auto grey = [&](int x, int y) { return qGray(image.pixel(x, y)); };
    return meanOver(area, [&](int x, int y) {
        return std::abs(2 * grey(x, y) - grey(x, y - 1) - grey(x, y + 1));
    });
}

inline double difference(const QImage& a, const QImage& b, const QRect& area)
{
    return meanOver(
        area, [&](int x, int y) { return std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))); });
}

constexpr Vec3 surface{0.5f, 0.2f, 0.6f};

} // namespace tw::test
