#include "editor/dialogs/export_dialog.h"

#include "editor/document/text.h"
#include "editor/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tw {

namespace {

constexpr int timeRows = 2; // At the top of the form, before the format's own.

} // namespace

ExportDialog::ExportDialog(BakeCache& bakes, QWidget* parent)
    : QDialog(parent)
    , m_bakes(bakes)
    , m_formats(new QListWidget)
    , m_description(new QLabel)
    , m_size(new QLabel)
    , m_form(new QFormLayout)
    , m_from(new QDoubleSpinBox)
    , m_until(new QDoubleSpinBox)
    , m_repeat(new QCheckBox(tr("&Repeat on each save")))
{
    setObjectName("export-dialog");
    setWindowTitle(tr("Export"));
    m_estimator.setMaxThreadCount(1);
    m_formats->setObjectName("formats");
    m_formats->setAccessibleName(tr("Format"));
    m_formats->setSpacing(3);
    for (const Format* format : formats()) {
        m_formats->addItem(translated(format->label));
        m_options[format] = {format, format->name};
    }
    m_formats->setFixedWidth(m_formats->sizeHintForColumn(0) + 3 * fontMetrics().height());
    m_formats->setCurrentRow(0);
    m_description->setObjectName("description");
    m_size->setObjectName("estimate");
    for (QLabel* label : {m_description, m_size}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_description->setAlignment(Qt::AlignTop);
    m_description->setMinimumSize(24 * fontMetrics().height(), 3 * fontMetrics().lineSpacing());
    m_from->setObjectName("from");
    m_until->setObjectName("until");
    for (QDoubleSpinBox* field : {m_from, m_until}) {
        field->setSuffix(" s");
        field->setDecimals(3);
        connect(field, &QDoubleSpinBox::valueChanged, this, &ExportDialog::estimate);
    }
    m_form->addRow(tr("&From"), m_from);
    m_form->addRow(tr("&Until"), m_until);
    m_repeat->setObjectName("repeat");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_export = buttons->button(QDialogButtonBox::Ok);
    m_export->setObjectName("go");
    m_export->setText(tr("Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::showFormat);

    auto* right = new QVBoxLayout;
    right->addWidget(m_description);
    right->addLayout(m_form);
    right->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_size, m_repeat, buttons})
        right->addWidget(widget);
    auto* all = new QHBoxLayout(this);
    all->setSpacing(fontMetrics().height());
    right->setSpacing(fontMetrics().height() / 2);
    all->addWidget(m_formats);
    all->addLayout(right);
    setMinimumHeight(30 * fontMetrics().height());
}

ExportDialog::~ExportDialog()
{
    m_estimator.clear();
    m_estimator.waitForDone();
}

void ExportDialog::offer(const Scene& scene, FrameRange range, bool repeatsOnSave)
{
    m_repeat->setChecked(repeatsOnSave);
    m_scene = scene;
    const SceneSettings timing = scene.timing();
    for (QDoubleSpinBox* field : {m_from, m_until})
        field->setMaximum(std::max(timing.duration, 3600.0));
    m_from->setValue(timing.timeOf(range.first));
    m_until->setValue(timing.timeOf(range.last));
    for (size_t i = 0; i < formats().size(); ++i)
        m_formats->item(int(i))->setForeground(palette().brush(
            formats()[i]->fits(scene) ? QPalette::Active : QPalette::Disabled, QPalette::Text));
    showFormat();
}

const Format& ExportDialog::format() const
{
    return *formats()[size_t(m_formats->currentRow())];
}

FrameRange ExportDialog::frames() const
{
    const SceneSettings timing = m_scene.timing();
    return {format().startsAtZero ? 0 : timing.frameAt(m_from->value()),
            timing.frameAt(m_until->value())};
}

bool ExportDialog::repeatsOnSave() const
{
    return m_repeat->isChecked();
}

void ExportDialog::showFormat()
{
    m_description->setText(translated(format().description));
    m_form->setRowVisible(m_from, !format().startsAtZero);
    while (m_form->rowCount() > timeRows)
        m_form->removeRow(timeRows);
    QWidget* previous = m_until;
    for (const Property& property : format().properties) {
        QWidget* field = makeField(property);
        field->setObjectName(toQString(property.key));
        field->setToolTip(translated(property.tooltip));
        field->setAccessibleName(translated(property.label));
        m_form->addRow(
            translated(property.label)
                + (*property.unit != 0 ? QString(" (%1)").arg(property.unit) : QString()),
            field);
        setTabOrder(std::exchange(previous, field), field);
    }
    estimate();
}

QWidget* ExportDialog::makeField(const Property& property)
{
    Entity& options = m_options[&format()];
    const auto set = [this, &options, &property](const Value& value) {
        options.values[property.key] = value;
        estimate();
    };
    const Value value = options.get(property.key);
    if (const bool* flag = std::get_if<bool>(&value)) {
        auto* box = new QCheckBox;
        box->setChecked(*flag);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (const double* number = std::get_if<double>(&value)) {
        auto* field = new NumberField(property.low, property.high, 1, property.whole);
        field->setValue(*number);
        const auto take = [=, &property](double typed) {
            const double kept = std::clamp(property.whole ? std::round(typed) : typed, property.low,
                                           property.high);
            field->setValue(kept);
            set(kept);
        };
        connect(field, &NumberField::edited, this, take);
        connect(field, &NumberField::cleared, this,
                [take, &property] { take(std::get<double>(property.fallback)); });
        return field;
    }
    auto* box = new QComboBox;
    for (const std::string& choice : property.choices)
        box->addItem(translated(choice.c_str()), toQString(choice));
    if (property.choices.empty()) { // The name of a camera.
        box->addItem(tr("The scene's own"), QString());
        for (const EntityPtr& object : m_scene.objects)
            if (object->is(Trait::Camera))
                box->addItem(toQString(object->name), toQString(object->name));
    }
    box->setCurrentIndex(std::max(box->findData(toQString(std::get<std::string>(value))), 0));
    options.values[property.key] = box->currentData().toString().toStdString();
    connect(box, &QComboBox::currentIndexChanged, this,
            [=] { set(box->currentData().toString().toStdString()); });
    return box;
}

// On another thread, since it may have to wait for a bake.
void ExportDialog::estimate()
{
    const int turn = ++m_estimates;
    m_estimator.clear();
    const bool fits = !m_scene.domains.empty() && format().fits(m_scene);
    m_export->setEnabled(fits && frames().first <= frames().last);
    if (!fits) {
        QStringList others;
        for (const Format* other : formats())
            if (other->fits(m_scene))
                others << translated(other->label);
        return m_size->setText(tr("This format does not fit the scene's solver. These do: %1.")
                                   .arg(others.join(", ")));
    }
    if (!m_export->isEnabled())
        return m_size->setText(tr("The end comes before the start."));
    m_estimator.start([this, turn, &chosen = format(),
                       job = ExportJob{m_scene, m_bakes, frames(), options(), {}, {}}] {
        QString text;
        try {
            const double bytes = chosen.bytes(job),
                         step = std::pow(10, std::floor(std::log10(bytes)) - 1);
            const auto rounded = qint64(std::round(bytes / step) * step);
            const bool hasFraction = int(std::log10(double(rounded))) % 3 == 0;
            text = tr("About %1")
                       .arg(QLocale().formattedDataSize(rounded, hasFraction ? 1 : 0,
                                                        QLocale::DataSizeSIFormat));
        } catch (const std::exception& error) {
            text = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, turn, text] {
            if (turn == m_estimates)
                m_size->setText(text);
        });
    });
}

} // namespace tw
