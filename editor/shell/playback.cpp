#include "editor/panels/curves_panel.h"
#include "editor/panels/timeline_panel.h"
#include "editor/shell/features.h"
#include "editor/widgets/icons.h"

#include <QDockWidget>
#include <QMenu>

namespace tw {
namespace {

class Playback {
    Q_DECLARE_TR_FUNCTIONS(Playback)
};

void addRangeCommands(Workbench& bench)
{
    Player& player = bench.player();
    bench.addCommand(
        Menu::Playback, "loop-from", Playback::tr("Loop from here"), Qt::Key_I, [&player] {
            const int first = std::min(player.playhead(), player.timing().lastFrame() - 1);
            player.setRange(FrameRange{first, first < player.settings().range.last
                                                  ? player.settings().range.last
                                                  : player.timing().lastFrame()});
        });
    bench.addCommand(
        Menu::Playback, "loop-until", Playback::tr("Loop until here"), Qt::Key_O, [&player] {
            const int last = std::max(player.playhead(), 1);
            player.setRange(FrameRange{
                last > player.settings().range.first ? player.settings().range.first : 0, last});
        });
    bench.addCommand(Menu::Playback, "loop-all", Playback::tr("Loop the whole scene"), {},
                     [&player] { player.setRange({}); });
}

} // namespace

void installPlayback(Workbench& bench)
{
    Player& player = bench.player();
    Document& document = bench.document();
    const auto step = [&player](int frames) {
        return [&player, frames] {
            player.setPlaying(false);
            player.seek(player.playhead() + frames);
        };
    };
    QAction* first
        = bench.addCommand(Menu::Playback, "first", Playback::tr("Go to the start"), Qt::Key_Home,
                           [&player] { player.seek(player.settings().range.first); });
    QAction* back = bench.addCommand(Menu::Playback, "step-back", Playback::tr("One frame back"),
                                     Qt::Key_Comma, step(-1));
    QAction* play
        = bench.addCommand(Menu::Playback, "play", Playback::tr("Play or pause"), Qt::Key_Space,
                           [&player] { player.setPlaying(!player.isPlaying()); });
    QAction* on = bench.addCommand(Menu::Playback, "step-on", Playback::tr("One frame on"),
                                   Qt::Key_Period, step(1));
    QAction* last = bench.addCommand(Menu::Playback, "last", Playback::tr("Go to the end"),
                                     Qt::Key_End, [&player] {
                                         player.setPlaying(false);
                                         player.seek(player.settings().range.last);
                                     });
    bench.menu(Menu::Playback).addSeparator();
    QAction* record
        = bench.addToggle(Menu::Playback, "record", Playback::tr("Record"), Qt::CTRL | Qt::Key_R,
                          [&document](bool set) { document.setRecording(set); });
    record->setStatusTip(
        Playback::tr("Keeps moves of the tank, edits and strokes, each at its frame."));
    QAction* loop = bench.addToggle(Menu::Playback, "loop", Playback::tr("Loop"), {},
                                    [&player](bool set) { player.setLoops(set); });
    loop->setChecked(player.settings().loops);
    addRangeCommands(bench);

    QObject::connect(&document, &Document::recordingChanged, record, &QAction::setChecked);
    QObject::connect(&player, &Player::settingsChanged, play, [&player, play] {
        play->setIcon(icon(player.isPlaying() ? "pause" : "play"));
    });
    bench.addDock("timeline", Playback::tr("Timeline"),
                  new TimelinePanel(document, player,
                                    {first, back, play, on, last, nullptr, record, loop, nullptr}),
                  Place::Bottom);
    QDockWidget& curves = bench.addDock("curves", Playback::tr("Curves"),
                                        new CurvesPanel(document, player), Place::Bottom);
    // A graph needs more height than rows of keys do.
    QObject::connect(
        &curves, &QDockWidget::visibilityChanged, &bench,
        [&bench, &curves](bool isShown) {
            if (isShown && !curves.visibleRegion().isEmpty()
                && curves.height() < bench.height() * 3 / 10)
                bench.resizeDocks({&curves}, {bench.height() * 3 / 10}, Qt::Vertical);
        },
        Qt::QueuedConnection);
}

} // namespace tw
