#pragma once

#include <QObject>

namespace tw {

/// What the brushes are set to. The options bar and the tools share it.
class Brush : public QObject {
    Q_OBJECT

public:
    enum class Mode { Freehand, Line, Rectangle, Eraser };
    /// What strokes are laid on: solids and the floor, or a plane across the tank.
    enum class Canvas { Surface, Level, Front, Side };

    struct Settings {
        std::string type = "wall";
        std::string work{}; ///< The `mode` of a type that has one.
        Mode mode = Mode::Freehand;
        Canvas canvas = Canvas::Surface;
        double planeAt = 0.5; ///< From 0 to 1 across the tank.
        double radius = 1; ///< In `ToolContext::brushUnit`s, so that it suits a tank of any size.
    };

    static constexpr double leastRadius = 0.25, mostRadius = 16;

    const Settings& settings() const { return m_settings; }

    template <class T>
    void set(T Settings::*member, const T& value)
    {
        m_settings.*member = value;
        emit changed();
    }

    /// Handles [ and ].
    bool resizeByKey(int key)
    {
        if (key != Qt::Key_BracketLeft && key != Qt::Key_BracketRight)
            return false;
        set(&Settings::radius,
            std::clamp(m_settings.radius * (key == Qt::Key_BracketLeft ? 0.8 : 1.25), leastRadius,
                       mostRadius));
        return true;
    }

signals:
    void changed();

private:
    Settings m_settings;
};

} // namespace tw
