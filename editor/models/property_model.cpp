#include "editor/models/property_model.h"

#include "core/base/input_error.h"
#include "core/scene/applicability.h"
#include "core/scene/edits.h"
#include "core/scene/lifetimes.h"
#include "editor/document/property_edits.h"
#include "editor/document/text.h"
#include "editor/widgets/number_field.h"

#include <QColor>

namespace tw {
namespace {

QVariant toVariant(const Value& value, int column)
{
    if (const auto* triple = std::get_if<Triple>(&value))
        return (*triple)[size_t(column)];
    if (column > 0)
        return {};
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto* color = std::get_if<Color>(&value))
        return QColor(color->rgb);
    if (const auto* points = std::get_if<std::vector<Triple>>(&value))
        return int(points->size());
    const auto* strokes = std::get_if<std::vector<Stroke>>(&value);
    return int(strokes ? strokes->size() : std::get<std::vector<Section>>(value).size());
}

Value withVariant(Value value, int column, const QVariant& variant)
{
    if (auto* triple = std::get_if<Triple>(&value))
        (*triple)[size_t(column)] = variant.toDouble();
    else if (std::holds_alternative<double>(value))
        value = variant.toDouble();
    else if (std::holds_alternative<bool>(value))
        value = variant.toBool();
    else if (std::holds_alternative<std::string>(value))
        value = variant.toString().toStdString();
    else if (std::holds_alternative<Color>(value))
        value = Color{variant.value<QColor>().rgb() & 0xffffff};
    return value;
}

} // namespace

PropertyModel::PropertyModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    connect(&document, &Document::sceneChanged, this, &PropertyModel::follow);
    connect(&document, &Document::selectionChanged, this, &PropertyModel::follow);
    follow();
}

void PropertyModel::follow()
{
    std::vector<EntityPtr> subjects = m_document.selected();
    if (subjects.empty())
        subjects = {m_document.scene().settings};
    const std::vector<EntityPtr>& objects = m_document.scene().objects;
    const bool hasProbes = std::any_of(objects.begin(), objects.end(), [](const EntityPtr& object) {
        return object->is(Trait::Probe);
    });
    std::vector<const Property*> rows;
    for (const Property& property : subjects.front()->kind->properties) {
        if (!hasProbes
            && std::find(triggerKeys.begin(), triggerKeys.end(), property.key) != triggerKeys.end())
            continue;
        const auto shares = [&](const EntityPtr& subject) {
            const Property* own = subject->kind->find(property.key);
            return own
                   && (own->conditions.empty()
                       || !whyUnused(*subject, *own, {m_document.scene(), *subject}))
                   && own->fallback.index() == property.fallback.index()
                   && own->choices == property.choices;
        };
        if (std::all_of(subjects.begin(), subjects.end(), shares))
            rows.push_back(&property);
    }
    m_subjects = std::move(subjects);
    if (rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, 2));
    }
}

void PropertyModel::refreshAnimated()
{
    for (int row = 0; row < rowCount(); ++row)
        if (keyed(row) != Keyed::No)
            emit dataChanged(index(row, 0), index(row, 2));
}

QVariant PropertyModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const auto shown = [&](const EntityPtr& subject) {
        return toVariant(m_document.valueOf(*subject, propertyAt(index.row()).key), index.column());
    };
    const QVariant first = shown(m_subjects.front());
    return std::all_of(m_subjects.begin() + 1, m_subjects.end(),
                       [&](const EntityPtr& s) { return shown(s) == first; })
               ? first
               : QVariant();
}

QVariant PropertyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical && section >= 0 && section < rowCount()
        && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return translated(role == Qt::DisplayRole ? propertyAt(section).label
                                                  : propertyAt(section).tooltip);
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const
{
    const bool exists = index.isValid()
                        && (index.column() == 0
                            || std::holds_alternative<Triple>(propertyAt(index.row()).fallback));
    return exists ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool PropertyModel::isDefault(int row) const
{
    const std::string& key = propertyAt(row).key;
    return std::all_of(m_subjects.begin(), m_subjects.end(), [&](const EntityPtr& subject) {
        return m_document.valueOf(*subject, key) == subject->fallback(key);
    });
}

PropertyModel::Keyed PropertyModel::keyed(int row) const
{
    Keyed keyed = Keyed::No;
    for (const EntityPtr& subject : m_subjects)
        if (const Track* track = m_document.scene().trackOf(subject->name, propertyAt(row).key))
            keyed
                = std::max(keyed, track->keyAt(m_document.time()) ? Keyed::Here : Keyed::Elsewhere);
    return keyed;
}

QString PropertyModel::stepName(const QString& pattern, int row) const
{
    const QString subject = m_document.selection().empty()
                                ? translated(sceneKind().label)
                                : nameOfSelection(m_document.selection());
    return pattern.arg(translated(propertyAt(row).label), subject);
}

void PropertyModel::shift(int row, int column, double factor, double offset)
{
    const bool isWhole = propertyAt(row).whole;
    change(row, stepName(tr("Change %1 of %2"), row), [&](const Entity&, Value value) {
        auto* triple = std::get_if<Triple>(&value);
        double& number = triple ? (*triple)[size_t(column)] : std::get<double>(value);
        number = withDigits(number * factor + offset, 12);
        number = isWhole ? std::round(number) : number;
        return value;
    });
}

bool PropertyModel::change(int row, const QString& name,
                           const std::function<Value(const Entity&, Value)>& newValue)
{
    std::optional<Edit> single;
    const std::string key = propertyAt(row).key;
    Edit& edit = m_drag ? *m_drag : single.emplace(m_document, name);
    try {
        for (const EntityPtr& subject : m_subjects)
            applyProperty(edit, subject->name, key,
                          newValue(*subject, m_document.valueOf(*subject, key)),
                          m_document.instant());
    } catch (const InputError& error) {
        edit.replace(m_document.scene());
        emit m_document.refused(QString::fromUtf8(error.what()));
        return false;
    }
    return m_drag ? edit.preview() : edit.commit();
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    return change(index.row(), stepName(tr("Change %1 of %2"), index.row()),
                  [&](const Entity&, Value old) {
                      return withVariant(std::move(old), index.column(), value);
                  });
}

void PropertyModel::resetToDefault(int row, int column)
{
    change(row, stepName(tr("Reset %1 of %2"), row), [&](const Entity& subject, Value old) {
        const Value& fallback = subject.fallback(propertyAt(row).key);
        return column < 0 ? fallback
                          : withVariant(std::move(old), column, toVariant(fallback, column));
    });
}

void PropertyModel::toggleKey(int row)
{
    const bool removes = keyed(row) == Keyed::Here;
    const std::string key = propertyAt(row).key;
    applyEdit(
        m_document, stepName(removes ? tr("Remove key from %1 of %2") : tr("Key %1 of %2"), row),
        [&](Scene scene) {
            for (const EntityPtr& subject : m_subjects) {
                const Value value = m_document.valueOf(*subject, key);
                if (key == "rotation" && !removes)
                    scene = withPaintCentred(scene, subject->name);
                scene
                    = removes
                          ? withoutKey(std::move(scene), subject->name, key, m_document.time())
                          : withKey(std::move(scene), subject->name, key, m_document.time(), value);
            }
            return scene;
        });
}

void PropertyModel::beginDrag(int row)
{
    m_drag.emplace(m_document, stepName(tr("Change %1 of %2"), row));
}

void PropertyModel::endDrag(bool keep)
{
    if (keep && m_drag)
        m_drag->commit();
    m_drag.reset();
}

} // namespace tw
