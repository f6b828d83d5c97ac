#include "editor/panels/value_editors.h"

#include "core/scene/solver_type.h"
#include "editor/document/text.h"
#include "editor/io/import/imports.h"
#include "editor/tools/overlay_style.h"
#include "editor/widgets/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace tw {
namespace {

class ValueEditors {
    Q_DECLARE_TR_FUNCTIONS(ValueEditors)
};

// A step that is small against the values that the property usually has.
double stepOf(const Property& property, const Scene& scene)
{
    const std::string_view unit = property.unit;
    if (property.whole || unit == "°" || unit == "Hz")
        return 1;
    const double tank = std::pow(
        10, std::round(std::log10(largest(gridOf(*scene.domains.front()).bounds().size()))));
    if (unit == "m")
        return tank * (property.key == "cell" ? 0.001 : 0.005);
    if (unit == "m²/s" || unit == "m³/s")
        return 0.0002 * tank * tank;
    if (unit == "kg" || unit == "kg/m³" || unit == "Pa")
        return 5;
    return property.high - property.low <= 10 ? 0.01 : 0.05;
}

ValueEditor numberEditor(PropertyModel& model, const QModelIndex& index, Document& document)
{
    const Property& property = model.propertyAt(index.row());
    auto* field = new NumberField(property.low, property.high, stepOf(property, document.scene()),
                                  property.whole);
    if (std::holds_alternative<Triple>(property.fallback))
        field->setStripe(axisColors[index.column()]);
    QObject::connect(field, &NumberField::edited, &model,
                     [&model, index](double value) { model.setData(index, value); });
    QObject::connect(field, &NumberField::shifted, &model,
                     [&model, index](double factor, double offset) {
                         model.shift(index.row(), index.column(), factor, offset);
                     });
    QObject::connect(field, &NumberField::cleared, &model,
                     [&model, index] { model.resetToDefault(index.row(), index.column()); });
    QObject::connect(field, &NumberField::dragStarted, &model,
                     [&model, index] { model.beginDrag(index.row()); });
    QObject::connect(field, &NumberField::dragEnded, &model, &PropertyModel::endDrag);
    QObject::connect(field, &NumberField::misread, &document, [&document](const QString& text) {
        emit document.refused(ValueEditors::tr("“%1” is not a number.").arg(text));
    });
    return {field, [field, index] {
                field->setValue(index.data().isValid() ? index.data().toDouble() : std::nan(""));
            }};
}

ValueEditor flagEditor(PropertyModel& model, const QModelIndex& index)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, &model,
                     [&model, index] { model.setData(index, !index.data().toBool()); });
    return {box, [box, index] {
                box->setCheckState(!index.data().isValid() ? Qt::PartiallyChecked
                                   : index.data().toBool() ? Qt::Checked
                                                           : Qt::Unchecked);
            }};
}

ValueEditor choiceEditor(PropertyModel& model, const QModelIndex& index)
{
    auto* box = new QComboBox;
    for (const std::string& choice : model.propertyAt(index.row()).choices)
        box->addItem(translated(choice.c_str()), toQString(choice));
    QObject::connect(box, &QComboBox::activated, &model,
                     [&model, index, box] { model.setData(index, box->currentData()); });
    return {box, [box, index] { box->setCurrentIndex(box->findData(index.data())); }};
}

// What a key of the entity may name. Bodies come first, since they are what is usually meant.
QStringList namesFor(const std::string& key, const Entity& entity, const Document& document)
{
    const Hierarchy& hierarchy = document.hierarchy();
    QStringList names{""}, others;
    if (key == "part" || key == "clip") {
        const size_t object
            = hierarchy.indexOf(key == "part" ? entity.text("parent") : entity.name);
        const ModelInstance* instance
            = object == Hierarchy::none ? nullptr : hierarchy.modelOf(object);
        const Model none, &model = instance ? instance->file()->model : none;
        for (size_t i = 0; i < (key == "part" ? model.names.size() : model.clips.size()); ++i)
            names << toQString(key == "part" ? model.names[i] : model.clips[i].name);
        return names;
    }
    const bool ofDomain = entity.is(Trait::Domain), waits = key.ends_with("_when");
    for (const EntityPtr& other : ofDomain ? document.scene().domains : document.scene().objects)
        if (ofDomain          ? solverOf(*other).has(Capability::Bed)
            : key == "parent" ? other->name != entity.name
            : waits           ? other->is(Trait::Probe)
                              : other->is(Trait::Body) || other->is(Trait::Hull))
            names << toQString(other->name);
        else if (key == "target" && other->is(Trait::Solid))
            others << toQString(other->name);
    return names + others;
}

ValueEditor referenceEditor(PropertyModel& model, const QModelIndex& index,
                            const Document& document)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(box, &QComboBox::activated, &model,
                     [&model, index, box] { model.setData(index, box->currentText()); });
    return {
        box, [box, index, &model, &document] {
            QStringList names
                = namesFor(model.propertyAt(index.row()).key, *model.subjects().front(), document)
                  << index.data().toString();
            names.removeDuplicates();
            if (box->property("names") != names) {
                box->setProperty("names", names);
                box->clear();
                box->addItems(names);
            }
            box->setCurrentText(index.data().toString());
        }};
}

ValueEditor textEditor(PropertyModel& model, const QModelIndex& index)
{
    auto* field = new QLineEdit;
    QObject::connect(field, &QLineEdit::editingFinished, &model, [&model, index, field] {
        if (!field->isModified())
            return;
        field->setModified(false);
        model.setData(index, field->text());
    });
    QObject::connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus);
    return {field, [field, index] {
                if (!field->isModified())
                    field->setText(index.data().toString());
            }};
}

ValueEditor fileEditor(PropertyModel& model, const QModelIndex& index)
{
    auto* button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, &model, [&model, index, button] {
        const std::string& key = model.propertyAt(index.row()).key;
        const Entity& subject = *model.subjects().front();
        const bool wantsMesh
            = key == "file"
              && (subject.is(Trait::Model) || (subject.is(Trait::Shaped) && !isPainted(subject)));
        const QString filter = QString("%1 (%2)").arg(wantsMesh ? ValueEditors::tr("Meshes")
                                                                : ValueEditors::tr("Pictures"),
                                                      wantsMesh      ? meshPatterns
                                                      : key == "sky" ? "*.exr"
                                                                     : heightPatterns);
        auto* dialog = new QFileDialog(button->window(), {}, index.data().toString(), filter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        QObject::connect(dialog, &QFileDialog::fileSelected, button,
                         [&model, index](const QString& path) { model.setData(index, path); });
        dialog->open();
    });
    return {button, [button, index] {
                const QString name
                    = QFileInfo(index.data().toString()).fileName().replace('&', "&&");
                button->setText(name.isEmpty() ? ValueEditors::tr("Choose…") : name);
            }};
}

// The viewport follows the dialog while it is open.
ValueEditor colorEditor(PropertyModel& model, const QModelIndex& index)
{
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, &model, [&model, index, button] {
        auto* dialog = new QColorDialog(index.data().value<QColor>(), button->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        model.beginDrag(index.row());
        QObject::connect(dialog, &QColorDialog::currentColorChanged, button,
                         [&model, index](const QColor& color) { model.setData(index, color); });
        QObject::connect(dialog, &QDialog::finished, &model,
                         [&model](int result) { model.endDrag(result == QDialog::Accepted); });
        dialog->open();
    });
    return {button, [button, index] {
                QPixmap swatch(28, 14);
                swatch.fill(index.data().isValid() ? index.data().value<QColor>()
                                                   : Qt::transparent);
                button->setIconSize(swatch.size());
                button->setIcon(swatch);
                button->setText(index.data().isValid() ? index.data().value<QColor>().name() : "—");
            }};
}

} // namespace

ValueEditor makeValueEditor(PropertyModel& model, const QModelIndex& index, Document& document,
                            const std::function<void()>& editLines)
{
    const Property& property = model.propertyAt(index.row());
    const Value& type = property.fallback;
    if (std::holds_alternative<double>(type) || std::holds_alternative<Triple>(type))
        return numberEditor(model, index, document);
    if (std::holds_alternative<bool>(type))
        return flagEditor(model, index);
    if (std::holds_alternative<Color>(type))
        return colorEditor(model, index);
    if (property.isReference || property.key == "part" || property.key == "clip")
        return referenceEditor(model, index, document);
    if (property.isPath)
        return fileEditor(model, index);
    if (std::holds_alternative<std::string>(type))
        return property.choices.empty() ? textEditor(model, index) : choiceEditor(model, index);
    if (std::holds_alternative<std::vector<Section>>(type)) {
        auto* button = new QPushButton(ValueEditors::tr("Edit lines…"));
        QObject::connect(button, &QPushButton::clicked, &model, editLines);
        return {button, [] {}};
    }
    auto* count = new QLabel;
    return {count, [count, index] { count->setText(index.data().toString()); }};
}

} // namespace tw
