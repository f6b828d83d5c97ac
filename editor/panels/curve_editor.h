#pragma once

#include "editor/panels/key_editor.h"

namespace tw {

/// The keys of one track as a graph, with a curve for each axis and tangents to drag.
class CurveEditor final : public KeyEditor {
    Q_OBJECT

public:
    CurveEditor(Document& document, Player& player, TimeAxis& axis);

    /// Its place in the scene. There is none only if the scene has no tracks.
    size_t track() const { return m_track; }
    void showTrack(size_t track);
    void showAxis(size_t axis, bool shown);
    /// Null unless just one is selected.
    const Key* selectedKey() const;
    /// Moves that key, though not past its neighbours.
    void typeFrame(int frame);
    void typeValue(size_t axis, double value);

    QPointF markOf(size_t key, size_t axis) const;
    /// The end of a tangent.
    QPointF handleOf(size_t key, size_t axis, Limit side) const;

signals:
    /// The track, the selection or a key has changed.
    void changed();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Tangent {
        size_t key;
        Limit side;
        bool isBroken; ///< The key's other tangent stays as it is.
    };

    void follow() override;
    void paintKeys(QPainter& painter, const QRect& area) const override;
    QList<QPointF> marksOf(KeyRef key) const override;
    size_t trackAt(QPointF /*point*/) const override { return m_track; }
    Scene dragged(Scene scene, QPointF to) const override;

    /// Null if there is none.
    const Track* shown() const;
    std::vector<size_t> axes() const;
    std::vector<Limit> sidesOf(size_t key) const;
    void fit();
    void paintScale(QPainter& painter) const;
    double yOf(double value) const;
    double valueAt(double y) const;

    size_t m_track = 0, m_grabbedAxis = 0;
    std::array<bool, 3> m_isShown{true, true, true};
    std::optional<Tangent> m_tangent;
    double m_low = 0, m_high = 1;
};

} // namespace tw
