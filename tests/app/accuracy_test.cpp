// Quick and coarse versions of what `validate` runs. The tests of each solver hold the rest.
#include "tests/support/checks.h"
#include "tests/validation/experiments.h"

#include <QTest>

using namespace tw::validation;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    // The measured values are in docs/accuracy.md. The ball has only four cells across here.
    void aDroppedBallBobsAndAWedgeIsSlowedAsMeasured()
    {
        const Curve ball = dropBall({"Tank.cell=0.075", "scene.duration=0.8"}),
                    wedge = dropWedge({});
        VERIFY_NEAR(ball.at(0.4) / -0.076, 1, 0.2);
        VERIFY_NEAR(ball.at(0.78) / 0.057, 1, 0.3);
        VERIFY_NEAR(wedge.at(0.01) / 4.1, 1, 0.1);
        VERIFY_NEAR(wedge.at(0.02) / 2.56, 1, 0.1);
    }

    // Martin and Moyce, Phil. Trans. R. Soc. A 244 (1952).
    void aColumnCollapsesAsMartinAndMoyceSaw()
    {
        const Curve measured{{0.84, 1.22}, {1.43, 1.67}, {1.98, 2.33},
                             {2.51, 3.0},  {2.98, 3.67}, {3.33, 4.11}};
        for (const char* solver : {"flip", "mpm"})
            VERIFY_BELOW(meanError(collapseColumn(withSolver(solver)), measured), 0.08);
    }

    // Kleefsman and others, J. Comput. Phys. 206 (2005).
    void theGaugesFollowMarins()
    {
        const std::array<Curve, 2> depths = breakMarinDam({"Tank.cell=0.05", "scene.duration=4"});
        VERIFY_BELOW(rootMeanSquareError(depths[0], {{0.25, 0.001},
                                                     {0.5, 0.099},
                                                     {1, 0.179},
                                                     {1.5, 0.236},
                                                     {2, 0.287},
                                                     {2.5, 0.281},
                                                     {3, 0.203},
                                                     {3.5, 0.202},
                                                     {4, 0.136}}),
                     0.045);
        VERIFY_BELOW(rootMeanSquareError(depths[1], {{0.25, 0.5},
                                                     {0.5, 0.426},
                                                     {1, 0.279},
                                                     {1.5, 0.182},
                                                     {2, 0.13},
                                                     {2.5, 0.104},
                                                     {3, 0.202},
                                                     {3.5, 0.197},
                                                     {4, 0.332}}),
                     0.045);
    }

    void aWaveFromAMapHasItsHeightAndPeriod()
    {
        for (const char* solver : {"flip", "mpm"}) {
            const Sloshing wave = swingStandingWave(withSolver(solver));
            VERIFY_NEAR(wave.height.front()[1], 0.0167, 0.002);
            VERIFY_NEAR(wave.period / wave.exactPeriod, 1, 0.03);
            VERIFY_BETWEEN(wave.kept, 0.8, 1.02);
        }
    }

    void drivenSloshingBeats()
    {
        const Sloshing beats = driveSloshing({});
        VERIFY_NEAR(beats.period / beats.exactPeriod, 1, 0.1);
    }

    // Synolakis, J. Fluid Mech. 185 (1987). Without its velocity map, half the wave would go to
    // sea.
    void aSolitaryWaveRunsUpSynolakissBeach()
    {
        VERIFY_NEAR(runUp(0.019) / 0.077, 1, 0.15);
        VERIFY_NEAR(runUp(0.039) / 0.157, 1, 0.15);
    }

    void drainingThroughGapsKeepsTheVolume()
    {
        VERIFY_NEAR(volumeThroughGaps(1).back()[1], 1, 0.04);
    }
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
