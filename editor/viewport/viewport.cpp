#include "editor/viewport/viewport.h"

#include "editor/viewport/guides.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace tw {

// A clear sheet over the picture. It stays sharp at any render scale, and redrawing it does not
// redraw the water.
class Viewport::Overlay final : public QWidget {
public:
    explicit Overlay(Viewport* viewport)
        : QWidget(viewport)
        , m_viewport(*viewport)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_viewport.paintOverlay(painter);
    }

private:
    Viewport& m_viewport;
};

Viewport::Viewport(Document& document, Player& player)
    : SceneView(player)
    , m_context{document, player}
    , m_overlay(new Overlay(this))
{
    setObjectName("viewport");
    setMouseTracking(true);
    changeView([](View& view) { view.showHelpers = true; });
    connect(&document, &Document::selectionChanged, this, &Viewport::outlineSelection);
    connect(&document, &Document::sceneChanged, this, &Viewport::outlineSelection);
    connect(&document, &Document::wasReset, this, &SceneView::resetCamera);

    connect(&document, &Document::recordingChanged, this, &Viewport::updateOverlay);
    // Queued, because the edit may be ending from inside the gesture.
    connect(&document, &Document::editEnded, this, &Viewport::dropDeadGesture,
            Qt::QueuedConnection);
    connect(&player, &Player::pictureChanged, m_overlay, qOverload<>(&QWidget::update));
    connect(this, &SceneView::cameraChanged, this, &Viewport::updateOverlay);
}

Viewport::~Viewport()
{
    m_context.document.disconnect(this);
    m_gesture.reset();
}

void Viewport::setTool(std::unique_ptr<Tool> tool)
{
    m_context.document.endEdit();
    m_gesture.reset();
    m_tool = std::move(tool);
    setCursor(m_tool->cursor());
    hover({});
}

QString Viewport::hint() const
{
    const QString ofGesture = m_gesture ? m_gesture->hint() : QString();
    return ofGesture.isEmpty() && m_tool ? m_tool->hint() : ofGesture;
}

void Viewport::setGridShown(bool shown)
{
    m_gridShown = shown;
    updateOverlay();
}

void Viewport::setPathsShown(bool shown)
{
    m_pathsShown = shown;
    updateOverlay();
}

void Viewport::setOutputFrame(std::optional<QSizeF> share, const QString& caption)
{
    m_outputFrame = share;
    m_caption = caption;
    m_overlay->update();
}

// A group has no shape, so what is in it is outlined.
void Viewport::outlineSelection()
{
    const Document& document = m_context.document;
    const Hierarchy& hierarchy = document.hierarchy();
    Selection names = document.selection();
    for (const size_t object : hierarchy.outermostOf(document.selection()))
        if (document.scene().objects[object]->is(Trait::Group))
            for (const size_t member : hierarchy.familyOf(object))
                names.push_back(document.scene().objects[member]->name);
    if (const decltype(View::selected) outlined(names.begin(), names.end());
        outlined != view().selected)
        changeView([&](View& view) { view.selected = outlined; });
    updateOverlay();
}

bool Viewport::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_tool && !m_gesture
        && static_cast<QKeyEvent*>(event)->modifiers() == Qt::NoModifier
        && m_tool->takesKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

void Viewport::updateOverlay()
{
    m_overlay->update();
    emit hintChanged();
}

void Viewport::dropDeadGesture()
{
    if (m_gesture && !m_gesture->isAlive()) {
        m_gesture.reset();
        updateOverlay();
    }
}

Pointer Viewport::pointerOf(const QMouseEvent& event)
{
    dropDeadGesture();
    m_context.projection = projection();
    const Ray ray = m_context.projection.rayAt(event.position());
    if (!m_gesture && !isNavigating())
        m_context.pointAt(ray);
    return {event.position(), event.modifiers(), ray};
}

void Viewport::hover(const std::optional<Pointer>& pointer)
{
    if (const std::string name = m_tool->hover(pointer); name != view().hovered)
        changeView([&](View& view) { view.hovered = name; });
    updateOverlay();
}

bool Viewport::navigates(const QMouseEvent& event) const
{
    return event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::AltModifier);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    if (m_gesture && !m_awaitsClick)
        m_gesture.reset(); // A second button cancels a drag.
    else if (navigates(*event))
        SceneView::mousePressEvent(event);
    else if (!m_gesture && !player().scenery().domains.empty())
        m_gesture = m_tool->press(pointer);
    m_awaitsClick &= isNavigating() && m_gesture;
    updateOverlay();
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    if (isNavigating()) {
        SceneView::mouseMoveEvent(event);
    } else if (m_gesture) {
        m_gesture->update(pointer);
        updateOverlay();
    } else {
        hover(pointer);
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    if (isNavigating())
        return SceneView::mouseReleaseEvent(event);
    if (m_gesture && event->button() == Qt::LeftButton) {
        m_gesture->update(pointer);
        m_awaitsClick = !m_gesture->release(pointer);
        if (!m_awaitsClick)
            m_gesture.reset();
    }
    hover(pointer);
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    m_context.projection = projection();
    if (event->key() == Qt::Key_Escape && m_gesture)
        m_gesture.reset();
    else if (event->key() == Qt::Key_Escape)
        emit escaped();
    else if (m_gesture || !m_tool->key(event->key(), event->modifiers()))
        return SceneView::keyPressEvent(event);
    updateOverlay();
}

// Keys go where the mouse is, as in other 3D editors, unless something is being typed.
void Viewport::enterEvent(QEnterEvent* /*event*/)
{
    if (!qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        setFocus(Qt::MouseFocusReason);
}

void Viewport::leaveEvent(QEvent* /*event*/)
{
    if (m_gesture && m_awaitsClick) {
        m_gesture->leave();
        m_gesture.reset();
    }
    hover({});
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    SceneView::resizeEvent(event);
    m_overlay->resize(size());
    emit resized();
}

void Viewport::paintOverlay(QPainter& painter)
{
    m_context.projection = projection();
    if (player().scenery().domains.empty())
        return;
    if (m_gridShown || (camera().orthographic && !player().scenery().isFlat()))
        paintGrid(painter, m_context.projection, m_context.domain());
    if (m_outputFrame)
        paintOutputFrame(painter, rect(), *m_outputFrame, m_caption);
    if (m_pathsShown)
        paintMotionPaths(painter, m_context.projection, m_context.document);
    paintAxes(painter, m_context.projection);
    if (m_context.document.isRecording())
        paintRecordingFrame(painter, rect());
    if (m_tool)
        m_tool->paint(painter, m_gesture != nullptr);
    if (m_gesture)
        m_gesture->paint(painter);
}

} // namespace tw
