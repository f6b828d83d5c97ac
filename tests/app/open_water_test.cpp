#include "tests/support/checks.h"
#include "tests/validation/open_water.h"

using namespace tw::validation;

// Coarse forms of what the validation command runs.
class OpenWaterTest : public QObject {
    Q_OBJECT

private slots:
    void aRegularWaveKeepsItsHeightAndLeavesByTheSeaSide()
    {
        for (const Flume& flume :
             {Flume{"pond"}, {"pond", 10, 2, 0.1, 24}, {"flip"}, {"mpm", 3, 4, 0.5, 60}}) {
            const WaveTrain train = runRegularWaves(flume, flume.solver == "pond" ? 300 : 48);
            qInfo("%s: %.3f to %.3f, speed %.3f, %.3f back, drift %.3f", flume.solver.c_str(),
                  train.first, train.last, train.speed, train.reflectedByEnd, train.drift);
            VERIFY_NEAR(train.first, 1, 0.1);
            VERIFY_NEAR(train.last / train.first, 1, 0.15);
            VERIFY_NEAR(train.speed, 1, 0.05);
            VERIFY_BELOW(train.reflectedByEnd, 0.1);
            VERIFY_NEAR(train.drift, 0, 0.25);
        }
    }

    void anIrregularSeaHasItsSignificantHeight()
    {
        for (const char* solver : {"pond", "flip", "mpm"}) {
            const double share = significantHeight({solver, 3, 4, 0.7, 32, 1}, 120);
            qInfo("%s: %.3f", solver, share);
            VERIFY_NEAR(share, 1, 0.15);
        }
    }

    void shortWavesInAPondHaveTheirOwnSpeed()
    {
        for (const int cells : {8, 11, 16, 32, 64})
            for (const double depth : {0.3, 1.0, 2.5, 8.0, 40.0}) {
                const double share = standingFrequency(cells, depth);
                qInfo("%d long, %g deep: %.3f", cells, depth, share);
                VERIFY_NEAR(share, 1, 0.05);
            }
    }

    void aBoatLeavesKelvinsWake()
    {
        const Wake wake = driveBoat(0.5);
        qInfo("%.1f degrees, %.3f m", wake.degrees, wake.height);
        VERIFY_NEAR(wake.degrees, 19.5, 3);
        VERIFY_ABOVE(wake.height, 0.05);
    }

    void aRiverDeliversItsFlowAndKeepsToItsBed()
    {
        for (const auto& [hills, tilt] : {std::pair(0.0, 0.0), {0.3, 2.0}, {0.5, -8.0}}) {
            const RiverRun river = runRiver(0.4, hills, tilt);
            qInfo("%.4f delivered, %.4f astray, %.3f at first", river.delivered, river.strayed,
                  river.atFirst);
            VERIFY_NEAR(river.delivered, 1, 0.02);
            VERIFY_BELOW(river.strayed, 0.005);
            VERIFY_NEAR(river.atFirst, 1, 0.2);
        }
    }

    void aFallLandsWhereAStoneWould()
    {
        for (const double cell : {0.125, 0.5}) {
            const double share = fallReach(cell);
            qInfo("%.3f", share);
            VERIFY_NEAR(share, 1, 0.15);
        }
    }

    void aBoxLeavesAStillPondStill()
    {
        for (const double cell : {0.25, 0.2})
            VERIFY_BELOW(nestBox(cell, false, 15).topSpeed, 0.01);
        // Under four cells deep, single particles of the top layer tremble for longer.
        VERIFY_BELOW(nestBox(0.3, false, 15).topSpeed, 0.025);
    }

    void aSplashInABoxSendsRingsAndKeepsTheVolume()
    {
        const Nest nest = nestBox(0.25, true, 60);
        qInfo("%.4f of the volume, rings of %.3f m", nest.worstVolume, nest.ring);
        VERIFY_BELOW(nest.worstVolume, 0.005);
        VERIFY_ABOVE(nest.ring, 0.04);
    }

    void aWavePassesThroughABox()
    {
        const WaveTrain train = runRegularWaves({.solver = "pond", .hasBox = true}, 48);
        qInfo("%.3f to %.3f, %.3f back", train.first, train.last, train.reflectedByMiddle);
        VERIFY_BELOW(train.reflectedByMiddle, 0.15);
        VERIFY_NEAR(train.last, 1, 0.2);
    }
};

QTEST_APPLESS_MAIN(OpenWaterTest)
#include "open_water_test.moc"
