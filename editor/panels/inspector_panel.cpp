#include "editor/panels/inspector_panel.h"

#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/panels/value_editors.h"
#include "editor/widgets/icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tw {
namespace {

QToolButton* smallButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({14, 14});
    button->setFixedSize(20, 22);
    button->setToolTip(name);
    button->setAccessibleName(name);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    return button;
}

} // namespace

InspectorPanel::InspectorPanel(Document& document, Player& player)
    : m_document(document)
    , m_model(document)
    , m_icon(new QLabel)
    , m_title(new QLabel)
    , m_solver(new QComboBox)
    , m_scroller(new QScrollArea)
{
    setObjectName("inspector");
    setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 6, 0, 0);
    layout->addWidget(m_icon, 0, 0);
    layout->addWidget(m_title, 0, 1);
    layout->addWidget(m_solver, 0, 2);
    layout->addWidget(m_scroller, 1, 0, 1, 3);
    layout->setColumnStretch(1, 1);

    m_solver->setObjectName("solver");
    m_solver->setAccessibleName(tr("Solver"));
    m_solver->setToolTip(tr("Solver"));
    for (const SolverType* solver : document.catalogue().solvers) {
        m_solver->addItem(icon(toQString(solver->name)), translated(solver->label),
                          toQString(solver->name));
        m_solver->setItemData(m_solver->count() - 1, translated(solver->description),
                              Qt::ToolTipRole);
    }
    connect(m_solver, &QComboBox::activated, this, [&document](int index) {
        ObjectCommands(document).setSolver(*document.catalogue().solvers[size_t(index)]);
    });
    connect(&m_model, &PropertyModel::modelReset, this, &InspectorPanel::rebuild);
    connect(&m_model, &PropertyModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                refresh(first.row(), last.row());
            });
    connect(&player, &Player::statusChanged, &m_model, &PropertyModel::refreshAnimated);
    rebuild();
}

void InspectorPanel::rebuild()
{
    if (QWidget* old = m_scroller->takeWidget()) {
        for (QObject* child : old->children())
            child->blockSignals(true); // Its rows mean nothing now.
        old->deleteLater(); // One of its fields may be calling.
    }
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 2, 2, 6);
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(4);
    m_refreshers.assign(size_t(m_model.rowCount()), {});
    for (int row = 0; row < m_model.rowCount(); ++row)
        addRow(*grid, row);
    for (int column = 1; column <= 3; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(m_model.rowCount(), 1);
    m_scroller->setWidget(form);
    refresh(0, m_model.rowCount() - 1);
}

void InspectorPanel::addRow(QGridLayout& grid, int row)
{
    const Property& property = m_model.propertyAt(row);
    const QString name = m_model.headerData(row, Qt::Vertical, Qt::DisplayRole).toString();
    const QString tooltip = m_model.headerData(row, Qt::Vertical, Qt::ToolTipRole).toString();
    auto& refreshers = m_refreshers[size_t(row)];

    auto* label = new QLabel(name);
    label->setToolTip(tooltip);
    label->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
    grid.addWidget(label, row, 0);

    const int components = std::holds_alternative<Triple>(property.fallback) ? 3 : 1;
    for (int column = 0; column < components; ++column) {
        const ValueEditor editor = makeValueEditor(m_model, m_model.index(row, column), m_document,
                                                   [this] { emit linesWanted(); });
        const QString suffix = components > 1 ? QString(' ') + "xyz"[column] : QString();
        editor.widget->setObjectName(toQString(property.key) + suffix);
        editor.widget->setAccessibleName(name + suffix);
        editor.widget->setToolTip(tooltip);
        grid.addWidget(editor.widget, row, 1 + column, 1, 3 / components);
        refreshers.push_back(editor.refresh);
    }

    auto* unit = new QLabel(property.unit);
    unit->setForegroundRole(QPalette::PlaceholderText);
    grid.addWidget(unit, row, 4);

    QToolButton* reset = smallButton(tr("Reset %1 to its default").arg(name));
    reset->setIcon(icon("undo"));
    grid.addWidget(reset, row, 5);
    connect(reset, &QToolButton::clicked, this, [this, row] { m_model.resetToDefault(row); });
    refreshers.emplace_back([this, row, reset] { reset->setVisible(!m_model.isDefault(row)); });

    QToolButton* key = smallButton(tr("Add or remove a key for %1 at the playhead").arg(name));
    key->setObjectName(toQString(property.key) + " key");
    grid.addWidget(key, row, 6);
    connect(key, &QToolButton::clicked, this, [this, row] { m_model.toggleKey(row); });
    refreshers.emplace_back([this, row, key] {
        const auto animates = [&](const EntityPtr& subject) {
            return subject->kind->find(m_model.propertyAt(row).key)->animates;
        };
        key->setVisible(
            std::all_of(m_model.subjects().begin(), m_model.subjects().end(), animates));
        key->setIcon(
            icon(std::array{"key-none", "key-elsewhere", "key-here"}[size_t(m_model.keyed(row))]));
    });
}

void InspectorPanel::refresh(int firstRow, int lastRow)
{
    const std::vector<EntityPtr>& subjects = m_model.subjects();
    const Entity& first = *subjects.front();
    const QString kind = translated(first.kind->label), name = toQString(first.name);
    m_icon->setPixmap(icon(toQString(first.kind->name)).pixmap(20));
    const bool isDomain = first.is(Trait::Domain);
    m_solver->setVisible(isDomain);
    m_solver->setCurrentIndex(m_solver->findData(toQString(first.kind->name)));
    if (subjects.size() > 1)
        m_title->setText(nameOfSelection(m_document.selection()));
    else if (first.name == first.kind->name)
        m_title->setText(kind);
    else
        m_title->setText(isDomain || name.startsWith(kind) ? name : name + "  ·  " + kind);
    for (int row = firstRow; row <= lastRow; ++row)
        for (const auto& refresher : m_refreshers[size_t(row)])
            refresher();
}

} // namespace tw
