#pragma once

#include "editor/document/document.h"
#include "editor/preview/player.h"

#include <QCoreApplication>

namespace tw {

/// Turns the user's pushes on the tank into moves. They go into the running water and leave the
/// document alone, unless it is recording: then they become keys.
class TankDriver {
    Q_DECLARE_TR_FUNCTIONS(TankDriver)

public:
    /// There is no document in `tidewright play`.
    TankDriver(Player& player, Document* document);

    /// In world axes: metres, and degrees about x, y and z.
    void move(Vec3 slide, Vec3 turn) { make({0, toTriple(slide), toTriple(turn)}); }
    /// One press of a key, in a direction given in world axes.
    void slideStep(Vec3 direction);
    void tiltStep(Vec3 toward) { make(TankMove::tiltStep(toward)); }
    void spinStep(float sign) { make(TankMove::spinStep(sign)); }
    /// Takes back the moves made so far.
    void level();

private:
    void make(const TankMove& move);
    void record(TankMove move);

    Player& m_player;
    Document* m_document;

    // Moves that overlap in time are rewritten together, as one undo step.
    std::vector<TankMove> m_burst;
    Scene m_beforeBurst, m_afterBurst;
    int m_burstId = 0;
};

} // namespace tw
