// Settings, finishes, clear water and whitewater, as they are seen.
#include "core/pack/pack.h"
#include "core/runtime/catalogue.h"
#include "editor/io/files.h"
#include "editor/io/import/imports.h"
#include "tests/output/shot.h"
#include "tests/support/checks.h"

#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

const std::string clear = R"(scene.style="clear")", plainLens = R"(scene.lens="plain")";

// From a linear view.
Vec3 lightAt(const QImage& image, const QRect& area)
{
    const auto mean = [&](int channel) {
        return float(meanOver(area, [&](int x, int y) {
            return reinterpret_cast<const float*>(image.constScanLine(y))[4 * x + channel];
        }));
    };
    return {mean(0), mean(1), mean(2)};
}

} // namespace

const std::string blockInPool = pool + ',' + block;

class LookTest : public QObject {
    Q_OBJECT

    Offscreen m_gl;

    Vec3 colorAt(Shot shot, Vec3 point, int reach = 5)
    {
        return colorOf(shot.by(m_gl), shot.around(point, reach));
    }

private slots:
    void eachSettingIsThereForEverySolver()
    {
        for (const std::string solver : {"flip", "mpm", "ink", "pond"}) {
            const auto cornerIn = [&](const std::string& setting) {
                Shot shot(pool,
                          {"Tank.solver=\"" + solver + '"', "scene.setting=\"" + setting + '"',
                           "scene.studio_color=\"#c04040\""});
                shot.view.camera.elevation = std::min(shot.view.camera.elevation, 3.0f);
                return colorOf(shot.by(m_gl), {0, 0, 480, 8});
            };
            const Vec3 room = cornerIn("table"), sky = cornerIn("sky"), studio = cornerIn("studio");
            VERIFY_BELOW(largest(room), 70);
            VERIFY_ABOVE(sky.z, std::max(sky.x, 110.0f));
            VERIFY_ABOVE(studio.x, 2 * studio.z);
        }
    }

    void theTanksGlassAndFloorCanBeLeftOut()
    {
        Shot shot("", {"scene.tank_glass=false", "scene.tank_floor=false"});
        shot.view.transparent = true;
        const QImage image = shot.by(m_gl);
        QCOMPARE(meanOver(image.rect(), [&](int x, int y) { return qAlpha(image.pixel(x, y)); }),
                 0.0);
    }

    // The fixture's sun is toward -x, and a little toward +z.
    void aPanoramaIsSeenAndLightsTheScene()
    {
        const auto sidesAt = [&](const std::string& heading) {
            Shot shot(
                R"({"type": "wall", "shape": "sphere", "finish": "matte", "position": [0.5, 0.3, 0.5], "size": [0.5, 0.5, 0.5]})",
                {R"(scene.sky="sky.exr")", "scene.sky_heading=" + heading, plainLens});
            shot.view.camera.heading = 0;
            const QImage image = shot.by(m_gl);
            const Vec3 ground = colorOf(image, {0, 0, 480, 8});
            return std::pair(lightOf(image, shot.around({0.32f, 0.35f, 0.66f}, 3))
                                 / lightOf(image, shot.around({0.68f, 0.35f, 0.66f}, 3)),
                             ground.y / ground.z);
        };
        VERIFY_ABOVE(sidesAt("0").first, 1.5);
        VERIFY_BELOW(sidesAt("180").first, 1 / 1.3);
        VERIFY_NEAR(sidesAt("0").second, std::sqrt(0.16 / 0.06), 0.1);
    }

    void waterIsSeenThroughGlassAndIce()
    {
        const std::string pane
            = R"(, {"type": "wall", "name": "Pane", "position": [0.5, 0.15, 1.1], "size": [1.2, 0.3, 0.04]})";
        for (const std::string& style : {clear, std::string(R"(scene.style="painted")")})
            for (const std::string finish : {"glass", "ice", "matte", "metal"}) {
                const Vec3 seen
                    = colorAt(Shot(pool + pane, {style, "Pane.finish=\"" + finish + '"'}),
                              {0.5f, 0.13f, 1.12f});
                QCOMPARE(seen.z > seen.x + 30, finish == "glass" || finish == "ice");
            }
    }

    void absorptionFollowsBeersLaw()
    {
        const auto passed = [&](double depth, double absorption) {
            Shot shot(pool, {clear, plainLens, "scene.turbidity=0", "scene.sun_strength=0",
                             "scene.tank_glass=false", R"(scene.palette="custom")",
                             "scene.shallow_color=\"#80ffff\"",
                             "Water.size=[1," + std::to_string(2 * depth) + ",1]",
                             "Water.position=[0.5,0,0.5]",
                             "scene.absorption_depth=" + std::to_string(absorption)});
            shot.view.camera = {{0.5f, 0, 0.5f}, 0, 89, 4};
            shot.view.linear = true;
            return lightAt(shot.by(m_gl), shot.around({0.5f, 0, 0.5f}, 15)).x;
        };
        const double mirrored = passed(0.2, 1e-4), colorless = passed(0.2, 1e6) - mirrored,
                     red = 0.502 * 0.502;
        VERIFY_NEAR((passed(0.2, 0.2) - mirrored) / colorless, red, 0.02);
        VERIFY_NEAR((passed(0.2, 0.4) - mirrored) / colorless, std::sqrt(red), 0.02);
        VERIFY_NEAR((passed(0.4, 0.8) - mirrored) / colorless, std::sqrt(red), 0.02);
        VERIFY_NEAR((passed(0.4, 1e6) - mirrored) / colorless, 1, 0.02);
    }

    void causticsComeFromTheSurface()
    {
        // Straight under the sun, a mound gathers light on the floor below it.
        const auto floorUnder = [&](const std::string& mound) {
            Shot shot(pool + mound, {clear, plainLens, "scene.sun_elevation=90",
                                     "scene.absorption_depth=1000", "scene.tank_glass=false"});
            shot.view.camera = {{0.5f, 0, 0.7f}, 0, 14, 3};
            shot.view.linear = true;
            return lightAt(shot.by(m_gl), shot.around({0.5f, 0, 0.72f}, 2)).x;
        };
        VERIFY_ABOVE(
            floorUnder(
                R"(, {"type": "water", "shape": "sphere", "position": [0.5, 0.15, 0.7], "size": [0.4, 0.3, 0.4]})"),
            1.15 * floorUnder(""));
    }

    void underWaterWhatIsFarFadesToBlue()
    {
        for (const std::string solver : {"flip", "pond"}) {
            Shot shot(blockInPool,
                      {"Tank.solver=\"" + solver + '"', "Water.size=[1,0.8,1]", plainLens,
                       "Block.color=\"#ffffff\"", R"(Block.finish="matte")"});
            const auto rednessFrom = [&](float distance) {
                shot.view.camera = {{0.5f, 0.25f, 0.4f}, 0, 0, distance};
                const Vec3 color = colorOf(shot.by(m_gl), shot.around({0.5f, 0.25f, 0.4f}));
                return color.x / color.z;
            };
            VERIFY_BELOW(rednessFrom(0.55f), 0.5 * rednessFrom(0.05f));
        }
    }

    void anEyeAtTheSurfaceSeesTheWaterUnderIt()
    {
        for (const std::string solver : {"flip", "pond"}) {
            Shot shot(blockInPool, {"Tank.solver=\"" + solver + '"', plainLens,
                                    "Block.color=\"#ffffff\"", R"(Block.finish="matte")"});
            shot.view.camera = {{0.5f, 0.2f, 0.4f}, 0, 0, 0.55f};
            const QImage image = shot.by(m_gl);
            const Vec3 above = colorOf(image, shot.around({0.5f, 0.3f, 0.4f})),
                       below = colorOf(image, shot.around({0.5f, 0.1f, 0.4f}));
            VERIFY_ABOVE(above.x, 0.8 * above.z);
            VERIFY_BELOW(below.x, 0.5 * below.z);
        }
    }

    void colourlessWaterLetsThroughWhatIsBehindATransparentPicture()
    {
        const auto alphaWith = [&](const std::string& liquid) {
            Shot shot(pool, {R"(scene.style="clear")", "scene.absorption_depth=100",
                             "scene.tank_floor=false", liquid});
            shot.view.transparent = true;
            return qAlpha(shot.by(m_gl).pixel(shot.around({0.5f, 0.1f, 0.5f}).center()));
        };
        VERIFY_BELOW(alphaWith(R"(Water.material="water")"), 128);
        VERIFY_ABOVE(alphaWith("Water.color=\"#c01010\""), 200);
    }

    void foamIsDrawnInBothStyles()
    {
        const std::string falling
            = R"(, {"type": "water", "position": [0.5, 0.45, 0.5], "size": [0.3, 0.3, 0.3], "velocity": [0, -2, 0]})";
        for (const std::string& style : {clear, std::string(R"(scene.style="painted")")}) {
            const auto rednessWith = [&](const std::string& amount) {
                Shot shot(pool + falling, {style, "Tank.whitewater=" + amount});
                shot.run.advance(1.5);
                shot.view.camera.elevation = 80;
                return colorOf(shot.by(m_gl), shot.around({0.5f, 0.2f, 0.5f}, 90)).x;
            };
            VERIFY_ABOVE(rednessWith("1"), rednessWith("0") + 4);
        }
    }

    void aPondHasBothStyles()
    {
        Shot painted(pool, {R"(Tank.solver="pond")"}),
            smooth(pool, {R"(Tank.solver="pond")", clear});
        const QRect area = painted.around(surface, 25);
        VERIFY_ABOVE(detailOf(painted.by(m_gl), area), 3 * detailOf(smooth.by(m_gl), area));
    }

    void terrainGoesByItsSlopeAndItsHeight()
    {
        for (const std::string solver : {"flip", "pond"}) {
            const auto topWith = [&](const std::string& key) {
                return colorAt(
                    Shot(
                        R"({"type": "terrain", "name": "Land", "position": [0.5, 0.1, 0.5], "size": [2, 0.2, 2], "rotation": [20, 0, 0]})",
                        {"Tank.solver=\"" + solver + '"', R"(scene.sun="noon")", "Land." + key}),
                    {0.5f, 0.2f, 0.5f});
            };
            const Vec3 grass = topWith("seed=1"), sand = topWith("sand_line=0.4"),
                       snow = topWith("snow_line=0.1"), rock = topWith("rock_slope=5");
            VERIFY_ABOVE(grass.y, 1.2 * grass.x);
            VERIFY_ABOVE(sand.x, std::max(sand.y, 1.2f * sand.z));
            VERIFY_ABOVE(smallest(snow), 210);
            VERIFY_BELOW(largest(rock), std::min(1.2f * smallest(rock), 180.0f));
        }
    }

    void aModelKeepsItsColoursUnlessItIsGivenOne()
    {
        const QTemporaryDir folder;
        QImage texture(2, 2, QImage::Format_RGB32);
        texture.fill(Qt::blue);
        texture.setPixel(0, 0, 0xffff0000);
        texture = texture.scaled(16, 16);
        QVERIFY(texture.save(folder.filePath("a picture.png")));
        writeFile(folder.filePath("a b.mtl"),
                  "newmtl sign post\r\nKd 0.8 0.8 0.8\r\nmap_Kd a picture.png\r\n");
        writeFile(folder.filePath("sign.obj"),
                  "mtllib a b.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt "
                  "0 1\nusemtl sign post\nf 1/1 2/2 3/3 4/4\n");
        const std::array<float, 20> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 1,
                                            1, 0, 0, 1, 1, 1, 0, 0, 1, 0};
        writeFile(folder.filePath("sign.bin"),
                  {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
        writeFile(
            folder.filePath("sign.gltf"),
            R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"uri": "a%20picture.png"}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}, {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"}],
            "bufferViews": [{"buffer": 0, "byteLength": 80}], "buffers": [{"uri": "sign.bin", "byteLength": 80}]})");
        for (const char* file : {"sign.obj", "sign.gltf"}) {
            const std::string sign
                = "{\"type\": \"wall\", \"name\": \"Sign\", \"shape\": \"mesh\", \"position\": "
                  "[0.5, 0.3, 0.5], \"size\": [0.6, 0.5, 0.01], \"file\": \""
                  + folder.filePath(file).toStdString() + "\"}";
            const Vec3 topLeft = colorAt(Shot(sign), {0.35f, 0.42f, 0.5f}),
                       lower = colorAt(Shot(sign), {0.35f, 0.18f, 0.5f}),
                       green
                       = colorAt(Shot(sign, {"Sign.color=\"#00ff00\""}), {0.35f, 0.42f, 0.5f});
            VERIFY_ABOVE(topLeft.x, topLeft.z + 100);
            VERIFY_ABOVE(lower.z, lower.x + 100);
            VERIFY_ABOVE(green.y, green.x + 100);

            const Scene scene = Shot(sign, {R"(scene.sky="sky.exr")"}).run.evaluator().scene();
            BakeCache bakes;
            const Pack pack = readPackContents(writePackContents(scene, sharedBakes(), true),
                                               catalogue(), bakes);
            const View view = Shot(sign).view;
            QCOMPARE(m_gl.draw(Evaluator(pack.scene, bakes).scenery(0), {}, view),
                     m_gl.draw(Evaluator(scene, bakes).scenery(0), {}, view));
        }
        QVERIFY(QFile::remove(folder.filePath("a b.mtl")));
        const std::vector<std::string> caveats = importFile(folder.filePath("sign.obj"))->caveats;
        QVERIFY(caveats.size() == 1 && caveats[0].find("a b.mtl") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(LookTest)
#include "look_test.moc"
