#include "core/base/random.h"
#include "core/colliders/cut_cells_3d.h"
#include "tests/support/scene_run.h"

#include <QTest>

using namespace tw;

class CutCellsTest : public QObject {
    Q_OBJECT

private slots:
    // Otherwise a frame would depend on the way there.
    void cuttingOnlyWhatChangedGivesTheBitsOfAFreshGrid()
    {
        const GridBox box{{}, {44, 30, 40}, 0.025f};
        Random random(5);
        const auto anySolid = [&] {
            const Vec3 size{random.between(0.003f, 0.3f), random.between(0.003f, 0.06f),
                            random.between(0.05f, 0.3f)};
            const Region start{Shape(Shape::Kind(int(random.between(0, 3))), size),
                               {box.bounds().middle() + random.inCube(0.45f),
                                Mat3::fromAngles(random.inCube(90))}};
            return Collider{
                {start,
                 {start.shape, {start.pose.position + random.inCube(0.02f), start.pose.rotation}}}};
        };
        for (const bool noSlip : {false, true}) {
            // The first is a thin wall that parts the tank.
            const Region divider{Shape(Shape::Kind::Box, {0.004f, 2, 2}),
                                 {box.bounds().middle(), Mat3::fromAngles({0, 20, 10})}};
            std::vector<Collider> solids{{{divider, divider}}};
            std::generate_n(std::back_inserter(solids), 25, anySolid);
            CutCells3D kept(box, noSlip);
            for (int turn = 0; turn < 24; ++turn) {
                Collider& changed = solids[1 + size_t(turn)];
                if (turn % 4 == 3) // It stays where it is, and only its motion changes.
                    changed.end = changed.start;
                else
                    changed = anySolid();
                turn % 3 == 0   ? solids.push_back(anySolid())
                : turn % 3 == 1 ? solids.pop_back()
                                : void();
                kept.update(solids, 0.01f);
                CutCells3D fresh(box, noSlip);
                fresh.update(solids, 0.01f);
                fresh.provide(fresh.inside);
                kept.provide(kept.inside);
                QVERIFY(kept.open == fresh.open && kept.fixed == fresh.fixed
                        && kept.solidFlux == fresh.solidFlux);
                QVERIFY(kept.grip == fresh.grip && kept.gripVelocity == fresh.gripVelocity
                        && kept.clearance == fresh.clearance);
                QVERIFY(kept.capacity == fresh.capacity && kept.ownVolume == fresh.ownVolume
                        && kept.openVolume == fresh.openVolume);
                QVERIFY(kept.cutCells == fresh.cutCells && kept.passable == fresh.passable
                        && kept.owners == fresh.owners);
                QCOMPARE(kept.slidingFaces.size(), fresh.slidingFaces.size());
                QCOMPARE(kept.totalOpenVolume, fresh.totalOpenVolume);
                Components chambers;
                BlockSet all(kept.layout);
                all.addAll();
                chambers.find(kept.layout, all.list(), kept.passable, kept.open.data());
                QVERIFY(chambers.labels[kept.layout.index({0, 0, 0})]
                        != chambers.labels[kept.layout.index({43, 0, 0})]);
            }
        }
    }

    void aSolidThatComesToOneEndOfAThinWallLeavesTheOtherEndAsItWas()
    {
        const GridBox box{{}, {64, 16, 16}, 0.025f};
        const Region plate{Shape(Shape::Kind::Box, {1.5f, 0.012f, 0.3f}),
                           {box.bounds().middle(), Mat3::fromAngles({20, 0, 5})}},
            ball{Shape(Shape::Kind::Sphere, Vec3::all(0.1f)), {{0.1f, 0.2f, 0.2f}, {}}};
        CutCells3D kept(box, false), fresh(box, false);
        kept.update({{{plate, plate}}}, 0.01f);
        for (CutCells3D* grid : {&kept, &fresh}) {
            grid->update({{{plate, plate}}, {{ball, ball}}}, 0.01f);
            grid->provide(grid->inside);
        }
        QVERIFY(kept.thinWalls.anySplit());
        QVERIFY(kept.capacity == fresh.capacity && kept.open == fresh.open);
    }

    // Measuring all of a domain writes all of its empty space.
    void leavingEmptySpaceUnwrittenDoesNotChangeTheWater_data()
    {
        QTest::addColumn<QString>("objects");
        const QString drop
            = R"({"type": "water", "position": [0.3, 0.8, 0.2], "size": [0.2, 0.2, 0.2]})";
        QTest::newRow("a drop") << drop;
        QTest::newRow("honey")
            << R"({"type": "water", "position": [0.3, 0.5, 0.8], "size": [0.2, 0.2, 0.2], "material": "honey"})";
        QTest::newRow("a late jet")
            << R"({"type": "inflow", "position": [0.5, 0.9, 0.9], "velocity": [0, 0, -3], "flow": 0.01, "start": 0.2})";
        QTest::newRow("solids")
            << drop + R"(, {"type": "body", "position": [0.3, 0.6, 0.2], "size": [0.1, 0.1, 0.1]},
            {"type": "wall", "position": [0.3, 0.3, 0.3], "size": [0.5, 0.002, 0.5], "rotation": [20, 0, 0]})";
    }

    void leavingEmptySpaceUnwrittenDoesNotChangeTheWater()
    {
        QFETCH(QString, objects);
        const Scene scene = test::sceneOf(
            R"("domains": [{"solver": "flip", "size": [1, 1, 1], "cell": 0.02}], "objects": [)"
            + objects.toStdString() + "]");
        test::SceneRun sparse(scene), dense(scene);
        dense.measure();
        for (test::SceneRun* run : {&sparse, &dense})
            run->advance(1);
        QVERIFY(sparse.water().particles > 1000);
        QCOMPARE(sparse.hash(), dense.hash());
        QCOMPARE(sparse.volumes().front(), dense.volume());
    }
};

QTEST_GUILESS_MAIN(CutCellsTest)
#include "cut_cells_test.moc"
