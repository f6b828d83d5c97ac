#include "editor/shell/features.h"

#include <QLabel>
#include <QLocale>
#include <QStatusBar>

namespace tw {
namespace {

class StatusBar {
    Q_DECLARE_TR_FUNCTIONS(StatusBar)
};

QString figuresOf(const Player& player)
{
    qlonglong particles = 0, cells = 0;
    bool asleep = !player.frame().domains.empty();
    for (const DomainFrame& domain : player.frame().domains) {
        particles += domain.statistics.particles;
        asleep &= domain.statistics.asleep;
    }
    const QLocale locale;
    for (const GridBox& domain : player.scenery().domains)
        cells += qlonglong(domain.cells.product());
    const QString count = particles > 0
                              ? StatusBar::tr("%1 particles").arg(locale.toString(particles))
                              : StatusBar::tr("%1 cells").arg(locale.toString(cells));
    const double step = player.report().stepSeconds;
    if (asleep || step == 0)
        return asleep ? count + "  ·  " + StatusBar::tr("asleep") : count;
    return count + "  ·  " + StatusBar::tr("%1 ms a step").arg(locale.toString(1e3 * step, 'f', 1))
           + "  ·  "
           + StatusBar::tr("%1× real time")
                 .arg(locale.toString(1 / (step * player.timing().rate), 'f', 1));
}

} // namespace

void installStatusBar(Workbench& bench)
{
    QStatusBar* bar = bench.statusBar();
    auto *hint = new QLabel, *figures = new QLabel;
    hint->setObjectName("hint");
    hint->setTextFormat(Qt::PlainText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(4);
    figures->setObjectName("figures");
    figures->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figures->setFixedWidth(figures->fontMetrics().averageCharWidth()
                           * 54); // So that it never moves the rest.
    figures->setForegroundRole(QPalette::PlaceholderText);
    bar->addWidget(hint, 1);
    bar->addPermanentWidget(figures);

    const auto showHint = [&bench, hint] { hint->setText(bench.viewport().hint()); };
    QObject::connect(&bench.viewport(), &Viewport::hintChanged, hint, showHint);
    showHint();
    QObject::connect(&bench.document(), &Document::refused, bar, [bar](const QString& reason) {
        bar->showMessage(StatusBar::tr("Not changed: %1").arg(reason), 8000);
    });
    QObject::connect(
        &bench.player(), &Player::statusChanged, figures,
        [&bench, figures, told = QString()]() mutable {
            figures->setText(figuresOf(bench.player()));
            const QString failure = bench.player().failure();
            if (std::exchange(told, failure) == failure)
                return;
            if (failure.isEmpty())
                bench.banner().withdraw("solver");
            else
                bench.banner().post(
                    "solver",
                    StatusBar::tr(
                        "The water has stopped: %1. The scene is safe; change it to try again.")
                        .arg(failure));
        });
}

} // namespace tw
