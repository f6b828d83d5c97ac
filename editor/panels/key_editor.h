#pragma once

#include "editor/document/edit.h"
#include "editor/panels/time_axis.h"

#include "editor/document/key_clips.h"
#include <QWidget>

namespace tw {

/// The scene's tracks, one to a row, with keys to add, drag, delete and ease.
class KeyEditor : public QWidget {
    Q_OBJECT

public:
    static constexpr int rowHeight = 22;

    KeyEditor(Document& document, Player& player, TimeAxis& axis);

    QPointF positionOf(size_t track, size_t key) const;
    static QString titleOf(const Scene& scene, const Track& track);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    /// A key by its track's place in the scene, and its own in the track.
    using KeyRef = std::pair<size_t, size_t>;

    // What another way of showing the keys changes.
    virtual void follow();
    virtual void paintKeys(QPainter& painter, const QRect& area) const;
    /// Where a key can be grabbed, if anywhere.
    virtual QList<QPointF> marksOf(KeyRef key) const { return {positionOf(key.first, key.second)}; }
    virtual size_t trackAt(QPointF point) const { return size_t(point.y() / rowHeight); }
    /// With the selection taken from the press to a point.
    virtual Scene dragged(Scene scene, QPointF to) const;

    static void drawKey(QPainter& painter, QPointF at, Ease ease);
    std::optional<KeyRef> keyAt(QPointF point) const;
    void paintTrack(QPainter& painter, size_t row) const;
    void goTo(KeyRef key);
    void selectNeighbour(int tracks, int keys);
    Scene withSelectionShifted(Scene scene, int frames) const;
    KeyClip selection() const;
    /// Adds `added` in place of `removed`, and selects it.
    void place(const QString& step, const KeyClip& added, const KeyClip& removed = {});
    void copySelection();
    void paste();
    void repeatSelection();
    void stretchSelection();
    void deleteSelection();
    void easeSelection(Ease ease);
    void loopSelection(bool loops);

    Document& m_document;
    Player& m_player;
    TimeAxis& m_axis;
    std::set<KeyRef> m_selected;
    std::vector<size_t> m_keyCounts; ///< While these stay the same, the selection still holds.
    std::optional<Edit> m_drag;
    std::optional<QRectF> m_band;
    QPointF m_press;
};

} // namespace tw
