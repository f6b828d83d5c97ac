#pragma once

#include "editor/shell/main_window.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <QApplication>

namespace tw::test {

/// Call before the application is made. Settings and autosaves go to a folder that does not last.
void prepareForWindows();

/// The real window, driven through its window system events as a user would drive it.
class EditorRig {
public:
    /// On the Wreck, paused.
    EditorRig();
    /// On a scene with a 1 m tank and these objects, paused at its start.
    explicit EditorRig(const std::string& objects, const std::string& moreKeys = {});

    MainWindow window;
    Document& document = window.document();
    Player& player = window.player();
    Viewport& viewport = window.viewport();

    /// Waits until the picture has caught up with the scene and the playhead.
    void settle();
    template <class Widget>
    Widget& find(const QString& name)
    {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (!widget->signalsBlocked()) // The inspector's old fields linger a moment.
                return *widget;
        throw std::logic_error("nothing is named " + name.toStdString());
    }
    void trigger(const QString& command) { find<QAction>(command).trigger(); }
    /// With no window manager, nothing gives the focus back after a dialog.
    void activate(QWidget& top);
    void showDock(const QString& id);

    /// Where a point of the tank is in the viewport.
    QPoint at(Vec3 point) const { return viewport.projection().toScreen(point)->toPoint(); }

    void moveTo(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void press(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void release(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {},
                 Qt::MouseButton button = Qt::LeftButton);
    void click(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget& widget, QPoint point);
    /// Presses and moves, and leaves the button down.
    void beginDrag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void dragInTank(Vec3 from, Vec3 to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(viewport, at(from), at(to), modifiers);
    }
    /// To whatever has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the inspector's field of that name, types, and presses Enter.
    void type(const QString& field, const QString& text);

    /// Gives the next file dialog this path.
    void answerFileDialog(const QString& path);
    /// Presses that button of the next message box.
    void answerQuestion(int standardButton);

    Vec3 vector(const std::string& name, const char* key) const;
    const Entity& lastObject() const { return *document.scene().objects.back(); }
    int undoSteps() const { return document.history().count(); }

private:
    void open();
};

} // namespace tw::test

/// As QTEST_MAIN, for tests that open the editor.
#define TW_WINDOW_TEST_MAIN(TestClass)                                                             \
    int main(int argc, char** argv)                                                                \
    {                                                                                              \
        tw::test::prepareForWindows();                                                             \
        const QApplication application(argc, argv);                                                \
        TestClass test;                                                                            \
        return QTest::qExec(&test, argc, argv);                                                    \
    }

#define VERIFY_VECTOR(value, expected, tolerance)                                                  \
    for (int axis = 0; axis < 3; ++axis)                                                           \
    VERIFY_NEAR((value)[axis], (expected)[axis], tolerance)
