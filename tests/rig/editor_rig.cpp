#include "tests/rig/editor_rig.h"

#include "core/runtime/catalogue.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

namespace tw::test {
namespace {

constexpr int patience = 120000; // Milliseconds. Only a hang takes this long.

QPoint inWindow(const QWidget& widget, QPoint point)
{
    return widget.mapTo(widget.window(), point);
}

template <class Dialog, class Answer>
void whenModal(QObject& owner, Answer answer)
{
    auto* poll = new QTimer(&owner);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            poll->deleteLater();
            poll->stop();
            answer(*dialog);
        }
    });
    poll->start(20);
}

} // namespace

void prepareForWindows()
{
    static const QTemporaryDir home;
    for (const char* variable :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    QCoreApplication::setOrganizationName("Tidewright");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::c());
    prepareOpenGl();
}

EditorRig::EditorRig()
    : window(catalogue())
{
    open();
}

EditorRig::EditorRig(const std::string& objects, const std::string& moreKeys)
    : window(catalogue())
{
    document.reset(sceneOf(R"("domains": [{"name": "Tank", "solver": "flip"}], "objects": [)"
                           + objects + "]" + moreKeys),
                   {});
    player.setPlaying(false);
    open();
    player.seek(0); // It may have played a frame already.
    settle();
}

void EditorRig::open()
{
    window.resize(QSize(1280, 860).boundedTo(window.screen()->availableSize()));
    window.show();
    activate(window);
}

void EditorRig::activate(QWidget& top)
{
    top.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&top, patience));
    settle();
}

void EditorRig::settle()
{
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor(
        [this] { return player.evaluator() && !player.isBusy() && !document.reader().isBusy(); },
        patience));
}

void EditorRig::showDock(const QString& id)
{
    find<QDockWidget>(id + "Dock").raise();
    QCoreApplication::processEvents();
}

void EditorRig::moveTo(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(QTest::MouseMove, widget.window()->windowHandle(), Qt::NoButton, modifiers,
                      inWindow(widget, point));
}

void EditorRig::press(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers,
                      Qt::MouseButton button)
{
    moveTo(widget, point, modifiers);
    QTest::mousePress(widget.window()->windowHandle(), button, modifiers, inWindow(widget, point));
}

void EditorRig::release(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers,
                        Qt::MouseButton button)
{
    QTest::mouseRelease(widget.window()->windowHandle(), button, modifiers,
                        inWindow(widget, point));
    settle();
}

void EditorRig::click(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers)
{
    press(widget, point, modifiers);
    release(widget, point, modifiers);
}

void EditorRig::doubleClick(QWidget& widget, QPoint point)
{
    QTest::mouseDClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                       inWindow(widget, point));
    settle();
}

void EditorRig::beginDrag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    press(widget, from, modifiers);
    for (int step = 1; step <= 4; ++step)
        moveTo(widget, from + (to - from) * step / 4, modifiers);
}

void EditorRig::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    beginDrag(widget, from, to, modifiers);
    release(widget, to, modifiers);
}

void EditorRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QWidget* target = QApplication::activeWindow() ? QApplication::activeWindow() : &window;
    QTest::keyClick(target->windowHandle(), key, modifiers);
    settle();
}

void EditorRig::type(const QString& field, const QString& text)
{
    auto& edit = find<QLineEdit>(field);
    click(edit, edit.rect().center());
    QTest::keyClicks(&edit, text);
    key(Qt::Key_Return);
}

void EditorRig::answerFileDialog(const QString& path)
{
    whenModal<QFileDialog>(window, [path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void EditorRig::answerQuestion(int standardButton)
{
    whenModal<QMessageBox>(window, [=](QMessageBox& box) {
        box.button(QMessageBox::StandardButton(standardButton))->click();
    });
}

Vec3 EditorRig::vector(const std::string& name, const char* key) const
{
    return toVec3(std::get<Triple>(document.valueOf(*document.scene().find(name), key)));
}

} // namespace tw::test
