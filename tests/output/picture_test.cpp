#include "core/render/diagnostics.h"
#include "tests/output/shot.h"
#include "tests/support/checks.h"

#include <QColor>

using namespace tw;
using namespace tw::test;

class PictureTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Offscreen> m_gl;

private slots:
    void initTestCase() { m_gl = std::make_unique<Offscreen>(); }
    void cleanupTestCase() { m_gl.reset(); }

    void fastStrokesAreWhiterThanSlowButNeverAllWhite()
    {
        Shot slow(pool), fast(pool, {"Water.velocity=[2.5,0,0]"});
        const Vec3 blue = colorOf(slow.by(*m_gl), slow.around(surface, 20));
        const QImage swell = fast.by(*m_gl);
        VERIFY_ABOVE(blue.z, blue.x + 60);
        VERIFY_ABOVE(smallest(colorOf(swell, fast.around(surface, 20))), smallest(blue) + 50);
        VERIFY_ABOVE(meanOver(fast.around(surface, 20),
                              [&](int x, int y) {
                                  return qBlue(swell.pixel(x, y)) > qRed(swell.pixel(x, y)) + 60;
                              }),
                     0.3);
    }

    void inkGlowsOnBlackAndAddsUp()
    {
        const std::string inks
            = R"({"type": "ink", "position": [0.3, 0.3, 0.5], "size": [0.4, 0.2, 1], "color": "#ff0000"},
            {"type": "ink", "position": [0.5, 0.3, 0.5], "size": [0.4, 0.2, 1], "color": "#00ff00"})";
        for (const bool grey : {false, true}) {
            Shot shot(inks, {R"(Tank.solver="ink")",
                             grey ? R"(scene.ink_style="greyscale")" : "scene.sparkle=0"});
            shot.run.advance(0.1);
            const QImage image = shot.by(*m_gl);
            const auto at = [&](float x) {
                return colorOf(image, shot.around({x, 0.3f, 0.5f}, 3));
            };
            VERIFY_BELOW(largest(at(0.95f)), 40);
            VERIFY_ABOVE(std::min({at(0.2f).x, at(0.4f).x, at(0.4f).y}), 150);
            VERIFY_BETWEEN(at(0.2f).x - at(0.2f).z, grey ? -2 : 100, grey ? 2 : 255);
        }
    }

    void eachFlatLiquidHasItsColour()
    {
        for (const std::string style : {R"(scene.style="painted")", R"(scene.style="clear")"}) {
            Shot shot(
                pool
                    + R"(, {"type": "water", "material": "oil", "position": [0.5, 0.3, 0.5], "size": [1, 0.2, 1]})",
                {R"(Tank.solver="mpm")", style});
            const QImage image = shot.by(*m_gl);
            const auto at = [&](float y) {
                return colorOf(image, shot.around({0.5f, y, 0.5f}, 5));
            };
            VERIFY_ABOVE(at(0.08f).z, at(0.08f).x + 50);
            VERIFY_ABOVE(at(0.3f).x, at(0.3f).z + 80);
            VERIFY_BELOW(largest(at(0.52f)), 80);
        }
    }

    void aPondDarkensWithDepthAndItsSprayShinesAgainstTheSun()
    {
        const auto park = [](const std::string& heading) {
            return Shot(
                R"({"type": "terrain", "position": [20, 2, 20]}, {"type": "pond", "position": [20, 4.5, 20], "radius": 16},
                {"type": "hydrant", "position": [20, 4.5, 38], "start": 0.1})",
                {R"(Tank.solver="pond")", "Tank.size=[40,12,40]", "Tank.cell=0.25",
                 "scene.sun_elevation=15", "scene.sun_heading=" + heading});
        };
        Shot front = park("24"), behind = park("204");
        const QImage still = front.by(*m_gl);
        const Vec3 grass = colorOf(still, front.around({3, 4.5f, 20}, 3)),
                   water = colorOf(still, front.around({20, 4.4f, 20}, 5));
        VERIFY_ABOVE(grass.y, grass.z + 15);
        VERIFY_ABOVE(water.z, water.x + 40);

        const auto sprayLight = [&](Shot& shot) {
            shot.view.camera = {{20, 8, 38}, 24, -10, 14};
            shot.view.transparent = true;
            shot.run.advance(2);
            // Beside the jet, where there are only drops.
            const QImage image
                = shot.by(*m_gl).convertToFormat(QImage::Format_ARGB32_Premultiplied);
            return lightOf(image, shot.around({21.3f, 8, 37.5f}, 30));
        };
        const double lit = sprayLight(front);
        VERIFY_ABOVE(lit, 2);
        VERIFY_ABOVE(sprayLight(behind), 1.08 * lit);
    }

    void deepWaterIsDarker()
    {
        Shot shot(pool, {"Water.size=[1,0.8,1]"});
        const QImage image = shot.by(*m_gl);
        VERIFY_BELOW(lightOf(image, shot.around({0.5f, 0.1f, 1})),
                     0.75 * lightOf(image, shot.around({0.5f, 0.44f, 1})));
    }

    void calmWaterIsOneBody()
    {
        Shot shot(pool);
        shot.run.advance(0.5);
        const QImage image = shot.by(*m_gl);
        QCOMPARE(meanOver(shot.around(surface, 22),
                          [&](int x, int y) {
                              return qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 30;
                          }),
                 1.0);
    }

    void strokesLieAlongTheFlow()
    {
        const auto detailAcrossRows = [&](const std::string& velocity) {
            Shot shot(pool, {"Water.velocity=" + velocity});
            shot.view.camera.heading = 0;
            shot.view.camera.elevation = 89;
            return detailOf(shot.by(*m_gl), shot.around(surface, 40));
        };
        VERIFY_ABOVE(detailAcrossRows("[0.9,0,0]"), 2 * detailAcrossRows("[0,0,0.9]"));
    }

    // Against the difference between two unrelated layings of the same strokes.
    void strokesDoNotFlicker()
    {
        Shot shot(pool, {"tank.acceleration=[0.3,0,0]"});
        shot.run.advance(1);
        const QRect area = shot.around(surface, 25);
        QImage last = shot.by(*m_gl);
        const double unrelated = difference(last, last.copy(last.rect().translated(17, 5)), area);
        for (int frame = 0; frame < 10; ++frame) {
            shot.run.step();
            const QImage next = shot.by(*m_gl);
            VERIFY_BETWEEN(difference(last, next, area), 1e-3, 0.25 * unrelated);
            last = next;
        }
    }

    void detailIsLowerFarFromTheTank()
    {
        Shot shot(pool), plain(pool, {R"(scene.lens="plain")"});
        const QImage blurred = shot.by(*m_gl), sharp = plain.by(*m_gl);
        const QRect atTank = shot.around(surface), farOff = shot.around({-0.75f, 0, 0.2f});
        VERIFY_ABOVE(detailOf(blurred, atTank), 0.9 * detailOf(sharp, atTank));
        VERIFY_BELOW(detailOf(blurred, farOff), 0.5 * detailOf(sharp, farOff));
        VERIFY_BELOW(detailOf(blurred, farOff), 0.3 * detailOf(blurred, atTank));
    }

    void mossLiesOnUpwardFaces()
    {
        const auto mossSeenFrom = [&](float elevation) {
            Shot shot(
                R"({"type": "boulder", "name": "Rock", "position": [0.5, 0.3, 0.5], "size": [0.6, 0.5, 0.6], "seed": 3})");
            shot.view.camera.elevation = elevation;
            const QImage image = shot.by(*m_gl);
            return meanOver(shot.around({0.5f, 0.3f, 0.5f}, 30), [&](int x, int y) {
                const QRgb pixel = image.pixel(x, y);
                return qGreen(pixel) > 1.08 * qRed(pixel) && qGreen(pixel) > 1.3 * qBlue(pixel);
            });
        };
        VERIFY_ABOVE(mossSeenFrom(89), 0.4);
        VERIFY_BELOW(mossSeenFrom(0), 0.2);
        VERIFY_BELOW(mossSeenFrom(-89), 0.01);
    }

    void solidsStayDarkWhereWaterHasBeen()
    {
        Shot dry(block),
            wetted(
                block
                + R"(, {"type": "water", "name": "Water", "position": [0.5, 0.25, 0.5], "size": [0.4, 0.5, 0.2]})");
        wetted.run.advance(1.5);
        const QRect face = dry.around({0.5f, 0.3f, 0.4f}, 6);
        const Vec3 before = colorOf(dry.by(*m_gl), face), after = colorOf(wetted.by(*m_gl), face);
        VERIFY_BETWEEN(after.x, 0.5 * before.x, 0.85 * before.x);
        VERIFY_ABOVE(after.x, after.z); // It is the wall that is seen, and not water.
    }

    void waterDoesNotShowThroughAThinWall()
    {
        for (const float x : {0.49f, 0.5f, 0.51f}) {
            Shot shot(
                R"({"type": "water", "name": "Water", "position": [0.25, 0.2, 0.5], "size": [0.5, 0.4, 1]},
            {"type": "wall", "name": "Wall", "size": [0.005, 0.7, 1.1]})",
                {"Wall.position=[" + QString::number(x + 0.01f).toStdString() + ",0.3,0.5]"});
            shot.run.advance(0.3);
            shot.view.camera.heading = 70;
            const QImage image = shot.by(*m_gl);
            VERIFY_BELOW(meanOver(shot.around({x, 0.2f, 0.5f}, 20),
                                  [&](int column, int row) {
                                      return qBlue(image.pixel(column, row))
                                             > qRed(image.pixel(column, row)) + 30;
                                  }),
                         0.01);
        }
    }

    void theLightLightsWhatIsNearIt()
    {
        const auto lightWithLampAt = [&](const std::string& position) {
            Shot shot(
                block
                    + R"(, {"type": "attractor", "name": "Light", "swing": [0, 0, 0], "position": )"
                    + position + '}',
                {R"(scene.sun="night")"});
            return lightOf(shot.by(*m_gl), shot.around({0.5f, 0.2f, 0.4f}));
        };
        VERIFY_ABOVE(lightWithLampAt("[0.5, 0.55, 0.8]"),
                     1.5 * lightWithLampAt("[0.5, 0.55, -0.8]"));
    }

    void theTankMovesAndTheRoomStays()
    {
        Shot resting(pool), slid(pool, {"tank.position=[0.5,0,0]"});
        const QImage before = resting.by(*m_gl), after = slid.by(*m_gl);
        const Vec3 left{0.15f, 0.1f, 1};
        VERIFY_ABOVE(colorOf(before, resting.around(left, 4)).z,
                     colorOf(before, resting.around(left, 4)).x);
        VERIFY_BELOW(colorOf(after, resting.around(left, 4)).z,
                     colorOf(after, resting.around(left, 4)).x);
        VERIFY_BELOW(difference(before, after, {0, 0, 480, 30}), 0.5);
    }

    void aTransparentPictureHasOnlyTheTank()
    {
        Shot shot(pool);
        shot.view.transparent = true;
        const QImage image = shot.by(*m_gl);
        QCOMPARE(image.pixel(2, 357), 0U);
        QCOMPARE(qAlpha(image.pixel(shot.around(surface).center())), 255);
    }

    void diagnosticsMatchTheirLegends()
    {
        const auto check = [&](Shot& shot, Diagnostic diagnostic, Vec3 point, float value) {
            shot.view.diagnostic = diagnostic;
            const Legend legend = legendOf(diagnostic, shot.run.evaluator().scenery(0));
            const QColor expected(
                legendColor((value - legend.low) / (legend.high - legend.low)).rgb);
            const Vec3 seen = normalized(colorOf(shot.by(*m_gl), shot.around(point, 4)));
            VERIFY_BELOW(
                length(seen - normalized({expected.redF(), expected.greenF(), expected.blueF()})),
                0.14);
        };
        Shot moving(pool, {"Water.velocity=[1,0,0]"}), resting(pool), solid(block);
        resting.run.advance(0.3);
        check(moving, Diagnostic::Speed, surface, 1);
        check(moving, Diagnostic::Density, surface, 8);
        check(resting, Diagnostic::Speed, surface, 0);
        check(resting, Diagnostic::Pressure, {0.5f, 0.075f, 1}, 9810 * 0.125f);
        check(solid, Diagnostic::Solids, {0.5f, 0.3f, 0.4f}, 100);
    }

    void arrowsAndTheGridAreDrawn()
    {
        Shot moving(pool, {"Water.velocity=[1,0,0]"}), empty("");
        const QRect floor = empty.around({0.5f, 0, 0.5f});
        empty.view.diagnostic = Diagnostic::Velocity;
        const QImage bare = empty.by(*m_gl);
        moving.view.diagnostic = Diagnostic::Velocity;
        empty.view.diagnostic = Diagnostic::Grid;
        VERIFY_ABOVE(detailOf(moving.by(*m_gl), floor), 5 * detailOf(bare, floor));
        VERIFY_ABOVE(detailOf(empty.by(*m_gl), floor), 5 * detailOf(bare, floor));
    }

    void helpersAndOutlinesStaySharpAtALowScale()
    {
        Shot shot(
            R"({"type": "force", "name": "Fan", "position": [-0.4, 0.5, 0], "acceleration": [1, 0, 0]})");
        shot.view.renderScale = 0.3f;
        const QRect area = shot.around({-0.4f, 0.5f, 0}, 28);
        const QImage hidden = shot.by(*m_gl);
        shot.view.showHelpers = true;
        const QImage shown = shot.by(*m_gl);
        VERIFY_ABOVE(colorOf(shown, area).x, colorOf(hidden, area).x + 10);
        VERIFY_ABOVE(detailOf(shown, area), 5);
        shot.view.selected = {"Fan"};
        VERIFY_ABOVE(colorOf(shot.by(*m_gl), area).y, colorOf(shown, area).y + 3);
    }

    void aSceneLooksAlikeAtAnySize()
    {
        Shot small(pool), large(pool, {"Tank.size=[100,60,100]", "Tank.cell=5",
                                       "Water.position=[50,10,50]", "Water.size=[100,20,100]"});
        const QImage image = small.by(*m_gl);
        VERIFY_BELOW(difference(image, large.by(*m_gl), image.rect()), 1);
    }

    // Last, since it replaces the context.
    void openGlEsDrawsTheSame()
    {
        Shot painted(pool + ',' + block),
            clear(pool + ',' + block,
                  {R"(scene.style="clear")", R"(scene.sky="sky.exr")", R"(Block.finish="glass")"});
        clear.view.selected = {"Block"};
        const QImage first = painted.by(*m_gl), second = clear.by(*m_gl);
        m_gl.reset();
        m_gl = std::make_unique<Offscreen>(Offscreen::Api::Embedded);
        VERIFY_BELOW(difference(first, painted.by(*m_gl), first.rect()), 0.5);
        VERIFY_BELOW(difference(second, clear.by(*m_gl), first.rect()), 0.5);
    }
};

QTEST_GUILESS_MAIN(PictureTest)
#include "picture_test.moc"
