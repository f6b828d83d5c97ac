#include "editor/dialogs/render_dialog.h"

#include "editor/document/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

namespace tw {

RenderDialog::RenderDialog(QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout(this))
{
    setObjectName("render-dialog");
    setWindowTitle(tr("Render"));
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    const auto add = [this](auto* field, const char* name, const QString& label) {
        field->setObjectName(name);
        m_form->addRow(label, field);
        return field;
    };
    const auto addNumber
        = [&](const char* name, const QString& label, int low, int high, int value) {
              QSpinBox* field = add(new QSpinBox, name, label);
              field->setRange(low, high);
              field->setValue(value);
              return field;
          };
    m_output = add(new QComboBox, "output", tr("&Output"));
    m_output->addItems({tr("One picture"), tr("Numbered pictures"), tr("Movie with sound (MP4)")});
    m_camera = add(new QComboBox, "camera", tr("Ca&mera"));
    const QSize usual = RenderOptions{}.size;
    m_width = addNumber("width", tr("&Width"), 1, longestPictureSide, usual.width());
    m_height = addNumber("height", tr("&Height"), 1, longestPictureSide, usual.height());
    m_frame = addNumber("frame", tr("&Frame"), 0, 0, 0);
    m_first = addNumber("first", tr("F&irst frame"), 0, 0, 0);
    m_last = addNumber("last", tr("&Last frame"), 0, 0, 0);
    m_fps = add(new QDoubleSpinBox, "fps", tr("Frame &rate"));
    m_fps->setDecimals(3);
    m_fps->setRange(0.01, 2000);
    m_fps->setSuffix(" Hz");
    m_speed = add(new QDoubleSpinBox, "speed", tr("&Speed"));
    m_speed->setRange(0.01, 100);
    m_speed->setSingleStep(0.25);
    m_speed->setValue(1);
    m_speed->setSuffix(" ×");
    m_length = add(new QLabel, "length", {});
    m_transparent = add(new QCheckBox(tr("&Transparent background")), "transparent", {});
    m_linear = add(new QCheckBox(tr("&EXR with linear light, instead of PNG")), "exr", {});
    m_draft = add(new QCheckBox(tr("&Draft: faster, with rougher edges")), "draft", {});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Render…"));
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_output, &QComboBox::currentIndexChanged, this, &RenderDialog::showWhatApplies);
    for (QDoubleSpinBox* field : {m_fps, m_speed})
        connect(field, &QDoubleSpinBox::valueChanged, this, &RenderDialog::showWhatApplies);
    for (QSpinBox* field : {m_first, m_last})
        connect(field, &QSpinBox::valueChanged, this, &RenderDialog::showWhatApplies);
}

void RenderDialog::offer(const Evaluator& evaluator, int playhead, FrameRange range)
{
    const QString chosen = m_camera->currentText();
    m_camera->clear();
    for (const Lowered& object : evaluator.objectsAtTheirStart())
        if (object.prop.viewpoint)
            m_camera->addItem(toQString(object.prop.name), true);
    m_camera->addItem(tr("As in the viewport"), false);
    m_camera->setCurrentIndex(std::max(m_camera->findText(chosen), 0));

    const int last = evaluator.timing().lastFrame();
    if (const double rate = evaluator.timing().rate; std::exchange(m_rate, rate) != rate)
        m_fps->setValue(rate);
    m_frame->setMaximum(last);
    m_first->setMaximum(last - 1);
    m_last->setMaximum(last);
    m_frame->setValue(playhead);
    if (const std::pair offered(range.first, range.last);
        std::exchange(m_offered, offered) != offered) {
        m_first->setValue(range.first);
        m_last->setValue(range.last);
    }
    showWhatApplies();
}

RenderOptions::Output RenderDialog::output() const
{
    return RenderOptions::Output(m_output->currentIndex());
}

void RenderDialog::showWhatApplies()
{
    const bool still = output() == RenderOptions::Output::Still;
    m_form->setRowVisible(m_frame, still);
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_first, m_last, m_fps, m_speed, m_length})
        m_form->setRowVisible(field, !still);
    m_transparent->setEnabled(output() != RenderOptions::Output::Movie);
    m_linear->setEnabled(output() != RenderOptions::Output::Movie);
    m_last->setMinimum(m_first->value() + 1);
    m_length->setText(
        tr("It lasts %1 s.")
            .arg(locale().toString((m_last->value() - m_first->value()) / m_rate / m_speed->value(),
                                   'f', 2)));
}

RenderOptions RenderDialog::options(const View& viewport) const
{
    RenderOptions options{output(), {m_width->value(), m_height->value()}};
    if (m_camera->currentData().toBool())
        options.camera = m_camera->currentText().toStdString();
    else
        options.view = viewport.camera;
    if (output() != RenderOptions::Output::Still) {
        options.fps = m_fps->value();
        options.speed = m_speed->value();
    }
    options.transparent = m_transparent->isEnabled() && m_transparent->isChecked();
    options.draft = m_draft->isChecked();
    options.linear = m_linear->isEnabled() && m_linear->isChecked();
    options.diagnostic = viewport.diagnostic;
    return options;
}

FrameRange RenderDialog::frames() const
{
    if (output() == RenderOptions::Output::Still)
        return {m_frame->value(), m_frame->value()};
    return {m_first->value(), m_last->value()};
}

} // namespace tw
