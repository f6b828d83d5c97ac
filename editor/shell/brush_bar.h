#pragma once

#include "core/scene/object_type.h"
#include "editor/tools/brush.h"

#include <QComboBox>
#include <QLabel>
#include <QToolBar>

namespace tw {

/// The brush's settings, at the end of a tool bar while a brush is in use.
class BrushBar : public QObject {
    Q_OBJECT

public:
    enum class Shown { Nothing, Radius, Everything };

    BrushBar(Brush& brush, const std::vector<const ObjectType*>& types, QToolBar& bar);

    void show(Shown shown);
    /// `unit` is the metres of a radius of 1.
    void fitScene(bool hasGround, float unit);

private:
    void addModes(QToolBar& bar);

    Brush& m_brush;
    QComboBox* m_type;
    QLabel* m_metres;
    float m_unit = 0;
    Shown m_shown = Shown::Nothing;
    QList<QAction*> m_radius, m_paint, m_plane;
};

} // namespace tw
