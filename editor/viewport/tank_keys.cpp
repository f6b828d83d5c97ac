#include "editor/viewport/tank_keys.h"

#include <QAction>

namespace tw {
namespace {

class TankKeys {
    Q_DECLARE_TR_FUNCTIONS(TankKeys)
};

} // namespace

QList<QAction*> addTankKeys(SceneView& view, TankDriver& driver)
{
    QList<QAction*> actions;
    const auto add
        = [&](const QString& text, const QKeySequence& key, const std::function<void()>& move) {
              QAction* action = view.addAction(text, key);
              action->setObjectName("tank " + key.toString());
              action->setShortcutContext(Qt::WidgetShortcut); // Lists and fields need their arrows.
              action->setAutoRepeat(false); // Repeats come far faster than a tank can be moved.
              QObject::connect(action, &QAction::triggered, &view, move);
              actions << action;
          };
    const auto direction = [&view](float right, float ahead) {
        return rightOf(view.camera()) * right + aheadOf(view.camera()) * ahead;
    };
    const auto slide = [&driver, direction](float right, float ahead) {
        return [=, &driver] { driver.slideStep(direction(right, ahead)); };
    };
    const auto tilt = [&driver, direction](float right, float ahead) {
        return [=, &driver] { driver.tiltStep(direction(right, ahead)); };
    };

    add(TankKeys::tr("Slide left"), Qt::Key_Left, slide(-1, 0));
    add(TankKeys::tr("Slide right"), Qt::Key_Right, slide(1, 0));
    add(TankKeys::tr("Slide away"), Qt::Key_Up, slide(0, 1));
    add(TankKeys::tr("Slide closer"), Qt::Key_Down, slide(0, -1));
    actions << nullptr;
    add(TankKeys::tr("Tilt left"), Qt::SHIFT | Qt::Key_Left, tilt(-1, 0));
    add(TankKeys::tr("Tilt right"), Qt::SHIFT | Qt::Key_Right, tilt(1, 0));
    add(TankKeys::tr("Tilt away"), Qt::SHIFT | Qt::Key_Up, tilt(0, 1));
    add(TankKeys::tr("Tilt closer"), Qt::SHIFT | Qt::Key_Down, tilt(0, -1));
    actions << nullptr;
    add(TankKeys::tr("Spin anticlockwise"), Qt::Key_Q, [&driver] { driver.spinStep(1); });
    add(TankKeys::tr("Spin clockwise"), Qt::Key_E, [&driver] { driver.spinStep(-1); });
    actions << nullptr;
    add(TankKeys::tr("Level the tank"), Qt::Key_Backspace, [&driver] { driver.level(); });
    return actions;
}

} // namespace tw
