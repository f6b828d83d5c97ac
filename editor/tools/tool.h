#pragma once

#include "editor/document/edit.h"
#include "editor/preview/player.h"
#include "editor/tools/projection.h"

#include <QCoreApplication>

class QPainter;

namespace tw {

struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    Ray ray; ///< In the tank's frame.

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
};

/// What every tool works on. The viewport keeps it up to date.
struct ToolContext {
    Document& document;
    Player& player;
    Projection projection{};
    bool snapping = false;
    size_t pointedAt = 0; ///< The place of `domain` among the scene's.

    /// Ctrl turns snapping the other way.
    bool snaps(const Pointer& pointer) const
    {
        return snapping != pointer.modifiers.testFlag(Qt::ControlModifier);
    }
    /// The one that tools work in: the last that the pointer was over between gestures.
    Domain domain() const
    {
        const std::vector<EntityPtr>& all = document.scene().domains;
        return domainOf(*all[pointedAt < all.size() ? pointedAt : 0]);
    }
    /// Makes that the domain under the ray, if there is one.
    void pointAt(const Ray& ray);
    /// Metres across the unit of a brush: a cell, or more where the cells are very fine.
    float brushUnit() const
    {
        return std::max(domain().cell, largest(domain().bounds().size()) / 80);
    }
    /// To round numbers, finer than the pointer can tell apart.
    Vec3 rounded(Vec3 point) const;
    /// To the nearest cell boundary of the domain if snapping, and else only rounded.
    Vec3 snapped(Vec3 point, const Pointer& pointer) const;
};

/// One drag, from the press on. Destroying it before it has finished cancels it.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void update(const Pointer& pointer) = 0;
    /// Returns false to follow the pointer on, until the next click.
    virtual bool release(const Pointer& pointer) = 0;
    /// The pointer has left the viewport between clicks.
    virtual void leave() { }
    /// False once something else has ended its edit.
    virtual bool isAlive() const { return true; }
    virtual void paint(QPainter& /*painter*/) const { }
    /// Replaces the tool's hint, unless it is empty.
    virtual QString hint() const { return {}; }
};

/// A gesture that makes one undo step.
class EditGesture : public Gesture {
public:
    EditGesture(ToolContext& context, const QString& name)
        : m_context(context)
        , m_edit(context.document, name)
    {
    }

    bool release(const Pointer& /*pointer*/) override { return m_edit.commit(), true; }
    bool isAlive() const override { return m_edit.isOpen(); }

protected:
    ToolContext& m_context;
    Edit m_edit;
};

class Tool {
public:
    explicit Tool(ToolContext& context)
        : m_context(context)
    {
    }
    virtual ~Tool() = default;

    /// One line on how to use it.
    virtual QString hint() const = 0;
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    /// With nothing when the pointer has left. Returns the object to outline, if any.
    virtual std::string hover(const std::optional<Pointer>& /*pointer*/) { return {}; }
    virtual void paint(QPainter& /*painter*/, bool /*dragging*/) const { }
    /// Returns whether it used the key.
    virtual bool key(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// Whether it wants a key now that is otherwise a command's.
    virtual bool takesKey(int /*key*/) const { return false; }
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    ToolContext& m_context;
};

/// Points that the pointer must travel before a press is a drag.
constexpr double dragThreshold = 4;

inline float roundTo(float value, float step)
{
    return float(std::round(double(value) / step) * tidy(step));
}

inline Vec3 roundEachTo(Vec3 point, float step)
{
    return {roundTo(point.x, step), roundTo(point.y, step), roundTo(point.z, step)};
}

} // namespace tw
