// What is thrown reaches the same height on any planet, since its speed goes with √g.
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

class GravityTest : public QObject {
    Q_OBJECT

private slots:
    void aHydrantReachesItsHeight()
    {
        for (const char* gravity : {"1.62", "24.8"}) {
            SceneRun run(
                sceneOf(R"("domains": [{"solver": "pond", "size": [20, 20, 20], "cell": 0.5}],
                "objects": [{"type": "hydrant", "position": [10, 0, 10], "height": 4}])",
                        {std::string("scene.gravity=") + gravity}));
            run.advance(4);
            float top = 0;
            for (const FramePtr frame = run.writeFrame();
                 const SprayDrop& drop : sprayOf(frame->domains[0]))
                top = std::max(top, drop.position.y);
            VERIFY_NEAR(top, 4, 0.15);
        }
    }

    void aBlastKicksHalfAsFastInAQuarterOfTheGravity()
    {
        for (const std::string solver : {"flip", "mpm", "pond"}) {
            const auto kick = [&](const std::string& gravity) {
                SceneRun run(sceneOf(R"("domains": [{"solver": ")" + solver + R"("}],
                    "objects": [{"type": "water", "position": [0.5, 0.2, 0.5], "size": [1, 0.4, 1]},
                        {"type": "blast", "position": [0.5, 0.3, 0.5], "radius": 0.2}])",
                                     {"scene.gravity=" + gravity}));
                float fastest = 0;
                for (const FieldsPtr fields = run.measure().front();
                     const Vec3 velocity : fields->velocity)
                    fastest = std::max(fastest, length(velocity));
                return fastest;
            };
            VERIFY_NEAR(kick("2.5") / kick("10"), 0.5, 0.001);
            QCOMPARE(kick("0"), kick("9.81"));
        }
    }
};

QTEST_GUILESS_MAIN(GravityTest)
#include "gravity_test.moc"
