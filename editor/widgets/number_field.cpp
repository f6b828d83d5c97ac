#include "editor/widgets/number_field.h"

#include "core/scene/value.h"

#include <QLocale>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <muParser.h>
#include <numbers>

namespace tw {
namespace {

constexpr double pointsPerStep = 4;

// What single precision has left a hair from a short number is shown as that.
double withoutNoise(double value)
{
    const double brief = withDigits(value, 5);
    return std::abs(brief - value) < std::min(4e-6 * std::abs(value), 1e-4) ? brief : value;
}

} // namespace

double withDigits(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

std::optional<double> parseNumber(QString text)
{
    try {
        mu::Parser parser;
        parser.DefineConst("pi", std::numbers::pi);
        parser.SetExpr(text.replace(',', '.').replace(QChar(0x2212), '-').toStdString());
        const double value = parser.Eval();
        // Fifteen digits take the rounding off such sums as 0.1 + 0.2.
        return std::isfinite(value) ? std::optional(withDigits(value, 15) + 0.0) : std::nullopt;
    } catch (const mu::ParserError&) {
        return std::nullopt;
    }
}

NumberField::NumberField(double low, double high, double step, bool whole, QWidget* parent)
    : QLineEdit(parent)
    , m_low(low)
    , m_high(high)
    , m_step(step)
    , m_whole(whole)
{
    setAlignment(Qt::AlignCenter);
    setFocusPolicy(Qt::TabFocus); // A click starts typing only if it does not become a drag.
    setCursor(Qt::SizeHorCursor);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::finishTyping);
}

void NumberField::setValue(double value)
{
    m_value = value;
    if (!isModified())
        showValue();
}

void NumberField::showValue()
{
    const QString digits
        = QString::number(withoutNoise(m_value), 'f', QLocale::FloatingPointShortest)
              .replace('.', locale().decimalPoint());
    const QString rounded
        = QString::number(tidy(m_value), 'g', 10).replace('.', locale().decimalPoint());
    const QString shown = std::isnan(m_value)  ? QString()
                          : m_value == never   ? "∞"
                          : digits.size() > 10 ? rounded
                                               : digits;
    setPlaceholderText(std::isnan(m_value) ? "—" : "");
    if (shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
    setModified(false);
}

void NumberField::finishTyping()
{
    if (!isModified())
        return;
    const QString typed = text().trimmed();
    showValue();
    const auto shift = [this](double factor, double offset) {
        if (isSignalConnected(QMetaMethod::fromSignal(&NumberField::shifted)))
            emit shifted(factor, offset);
        else
            emit edited(m_value * factor + offset);
    };
    const QChar operation = typed.size() > 2 && typed[1] == '=' ? typed[0] : QChar();
    const std::optional<double> value = parseNumber(typed.mid(operation.isNull() ? 0 : 2));
    if (value && operation.isNull())
        emit edited(*value);
    else if (value && (operation == '+' || operation == '-'))
        shift(1, operation == '+' ? *value : -*value);
    else if (value && (operation == '*' || (operation == '/' && *value != 0)))
        shift(operation == '*' ? *value : 1 / *value, 0);
    else if (typed.isEmpty())
        emit cleared();
    else
        emit misread(typed);
}

double NumberField::stepped(double from, double steps, Qt::KeyboardModifiers modifiers) const
{
    const double step = modifiers.testFlag(Qt::ShiftModifier) && !m_whole ? m_step / 10 : m_step;
    return std::clamp(tidy((std::isfinite(from) ? from : 0) + std::round(steps) * step), m_low,
                      m_high);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (hasFocus() || event->button() != Qt::LeftButton)
        return QLineEdit::mousePressEvent(event);
    m_pressX = event->position().x();
    m_valueAtPress = m_value;
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressX)
        return QLineEdit::mouseMoveEvent(event);
    const double steps = (event->position().x() - *m_pressX) / pointsPerStep;
    if (!m_dragging && std::abs(steps) >= 1) {
        m_dragging = true;
        grabKeyboard(); // For Escape.
        emit dragStarted();
    }
    if (m_dragging)
        emit edited(stepped(m_valueAtPress, steps, event->modifiers()));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_dragging) {
        endDrag(true);
    } else if (std::exchange(m_pressX, {})) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    } else {
        QLineEdit::mouseReleaseEvent(event);
    }
}

void NumberField::endDrag(bool keep)
{
    releaseKeyboard();
    m_pressX.reset();
    m_dragging = false;
    emit dragEnded(keep);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_dragging) {
        if (key == Qt::Key_Escape)
            endDrag(false);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        finishTyping();
        emit edited(stepped(m_value, key == Qt::Key_Up ? 1 : -1, event->modifiers()));
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        key == Qt::Key_Escape ? showValue() : finishTyping();
        clearFocus(); // So that Space plays and Ctrl+Z undoes the edit.
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_stripe.isValid())
        QPainter(this).fillRect(QRect(1, 3, 2, height() - 6), m_stripe);
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-0.000") + 10, QLineEdit::sizeHint().height()};
}

} // namespace tw
