#pragma once

#include <QLineEdit>

#include <optional>

namespace tw {

/// Rounded to so many significant decimal digits.
double withDigits(double value, int digits);

/// A number, or arithmetic such as 2*(0.3+1/8). Both 0.5 and 0,5 are read, in any locale, and
/// neither mark ever groups thousands.
std::optional<double> parseNumber(QString text);

/// A number that is typed, stepped with the arrow keys, or dragged sideways.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// Dragging and stepping stay within the limits, and go by `step` (Shift: a tenth of it).
    NumberField(double low, double high, double step, bool whole, QWidget* parent = nullptr);

    /// NaN shows that several objects differ.
    void setValue(double value);
    /// A coloured bar down the left side, to tell x, y and z apart.
    void setStripe(const QColor& color) { m_stripe = color; }

signals:
    void edited(double value);
    /// +=, -=, *= or /= was typed. Each value is to be multiplied, and then added to. If nothing
    /// listens, `edited` has the result instead.
    void shifted(double factor, double offset);
    /// The text was deleted, which asks for the default.
    void cleared();
    void misread(const QString& text);
    void dragStarted();
    void dragEnded(bool keep);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void finishTyping();
    void showValue();
    double stepped(double from, double steps, Qt::KeyboardModifiers modifiers) const;
    void endDrag(bool keep);

    double m_low, m_high, m_step, m_value = 0, m_valueAtPress = 0;
    bool m_whole, m_dragging = false;
    std::optional<double> m_pressX;
    QColor m_stripe;
};

} // namespace tw
