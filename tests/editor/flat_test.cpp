// The 2D domains in the real window.
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"
#include "tests/rig/editor_rig.h"

#include <QComboBox>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 60000;

void useSolver(EditorRig& rig, const QString& solver)
{
    rig.document.select({"Tank"});
    auto& box = rig.find<QComboBox>("solver");
    emit box.activated(box.findData(solver));
    rig.settle();
}

int dyedCells(const Frame& frame)
{
    const auto dye = DyeLayer(frame.domains.at(0)).texels;
    return int(std::count_if(dye.begin(), dye.end(),
                             [](const auto& cell) { return cell[0] + cell[1] + cell[2] > 30; }));
}

void stirSlowly(EditorRig& rig, Vec3 from, Vec3 to)
{
    rig.press(rig.viewport, rig.at(from));
    for (int step = 1; step <= 8; ++step) {
        const int frame = rig.player.playhead();
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.playhead() > frame + 3, patience);
        rig.moveTo(rig.viewport, rig.at(mix(from, to, float(step) / 8)));
    }
}

} // namespace

class FlatTest : public QObject {
    Q_OBJECT

private slots:
    void aFlatDomainIsSeenFromTheFrontAndPans()
    {
        EditorRig rig("");
        useSolver(rig, "ink");
        QVERIFY(rig.viewport.camera().orthographic);
        QCOMPARE(rig.at({0.5f, 0.5f, 0}), rig.at({0.5f, 0.5f, 1}));

        const QPoint before = rig.at({0.5f, 0.5f, 0.5f});
        rig.press(rig.viewport, {100, 100}, {}, Qt::RightButton);
        rig.moveTo(rig.viewport, {160, 130});
        rig.release(rig.viewport, {160, 130}, {}, Qt::RightButton);
        VERIFY_BELOW((rig.at({0.5f, 0.5f, 0.5f}) - before - QPoint(60, 30)).manhattanLength(), 2);
        QCOMPARE(rig.viewport.camera().heading, 0.0f);

        rig.document.undo();
        rig.settle();
        QCOMPARE(rig.document.scene().domains[0]->kind->name, "flip");
        QVERIFY(!rig.viewport.camera().orthographic);
    }

    void paintLandsInTheSliceWhileItPlays()
    {
        EditorRig rig("");
        useSolver(rig, "ink");
        rig.player.setPlaying(true);
        rig.trigger("paint");
        auto& type = rig.find<QComboBox>("paintType");
        for (const char* name : {"ink", "force", "wall"}) {
            type.setCurrentIndex(type.findData(name));
            const float y = name[0] == 'w' ? 0.8f : 0.3f;
            rig.dragInTank({0.2f, y, 0.5f}, {0.5f, y, 0.5f});
            QCOMPARE(rig.lastObject().kind->name, name);
            VERIFY_VECTOR(rig.vector(rig.lastObject().name, "position"), Vec3({0.2f, y, 0.5f}),
                          0.005);
        }
        QTRY_VERIFY_WITH_TIMEOUT(dyedCells(rig.player.frame()) > 60, patience);
        QVERIFY(!CellLayer(rig.player.frame().domains[0]).solid.empty());
    }

    void stirringIsLiveUnlessItIsRecorded()
    {
        EditorRig rig("");
        useSolver(rig, "ink");
        const int steps = rig.undoSteps();
        rig.trigger("hand");
        stirSlowly(rig, {0.2f, 0.5f, 0.5f}, {0.8f, 0.5f, 0.5f});
        rig.release(rig.viewport, rig.at({0.8f, 0.5f, 0.5f}));
        QVERIFY(rig.player.report().live);
        VERIFY_ABOVE(dyedCells(rig.player.frame()), 40);
        VERIFY_ABOVE(rig.player.frame().domains[0].statistics.maxSpeed, 0.05);
        QCOMPARE(rig.undoSteps(), steps);

        rig.player.setPlaying(false);
        rig.player.seek(0);
        rig.settle();
        rig.document.setRecording(true);
        stirSlowly(rig, {0.2f, 0.3f, 0.5f}, {0.7f, 0.6f, 0.5f});
        rig.release(rig.viewport, rig.at({0.7f, 0.6f, 0.5f}));
        // Until then, a busy machine may show a frame that the last move has not reached.
        const Frame seen = rig.player.frame();
        QCOMPARE(rig.undoSteps(), steps + 1);
        QCOMPARE(rig.lastObject().kind->name, "stir");
        VERIFY_ABOVE(dyedCells(seen), 20);
        const Scene saved = readScene(writeScene(rig.document.scene()), catalogue());
        QVERIFY(
            Timeline(saved, sharedBakes()).seek(seen.index)->domains[0].find("dye")->arrays[0].data
            == seen.domains[0].find("dye")->arrays[0].data);
    }

    void theMouseLiftsALiquid()
    {
        EditorRig rig(R"({"type": "water", "position": [0.5, 0.15, 0.5], "size": [1, 0.3, 1]})");
        useSolver(rig, "mpm");
        rig.trigger("hand");
        stirSlowly(rig, {0.5f, 0.15f, 0.5f}, {0.5f, 0.8f, 0.5f});
        const auto aloft = [&] {
            const PointLayer layer(rig.player.frame().domains[0]);
            return std::count_if(layer.points.begin(), layer.points.end(), [&](const auto& point) {
                return layer.position(point).y > 0.65f;
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(aloft() > 40, patience);
        rig.release(rig.viewport, rig.at({0.5f, 0.8f, 0.5f}));
        QTRY_VERIFY_WITH_TIMEOUT(aloft() == 0, patience);
    }
};

TW_WINDOW_TEST_MAIN(FlatTest)
#include "flat_test.moc"
