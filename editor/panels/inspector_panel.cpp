#include "editor/panels/inspector_panel.h"

#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/panels/value_editors.h"
#include "editor/widgets/icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace tw {
namespace {

constexpr int columnCount = 7;

const char* sectionOf(const Property& property, const Kind& kind)
{
    return property.section ? property.section
           : property.effect == Effect::Look && kind.is(Trait::Object) && !kind.is(Trait::Camera)
               ? "Look"
               : kind.label;
}

QToolButton* smallButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({14, 14});
    button->setFixedSize(20, 22);
    button->setToolTip(name);
    button->setAccessibleName(name);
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
    m_isFolded.assign(m_refreshers.size(), false);
    std::vector<std::pair<std::string_view, std::vector<int>>> sections;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const std::string_view title
            = sectionOf(m_model.propertyAt(row), *m_model.subjects().front()->kind);
        const auto found = std::find_if(sections.begin(), sections.end(), [&](const auto& section) {
            return section.first == title;
        });
        (found == sections.end() ? sections.emplace_back(title, std::vector<int>()) : *found)
            .second.push_back(row);
    }
    int line = 0;
    for (const auto& [title, rows] : sections)
        line = addSection(*grid, title.data(), rows, line);
    for (int column = 1; column <= 3; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(line, 1);
    m_scroller->setWidget(form);
    refresh(0, m_model.rowCount() - 1);
}

int InspectorPanel::addSection(QGridLayout& grid, const char* title, const std::vector<int>& rows,
                               int line)
{
    auto* heading = new QToolButton;
    heading->setObjectName(QString("section ") + title);
    heading->setText(translated(title));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({9, 9});
    heading->setFont(m_title->font());
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setAutoRaise(true);
    grid.addWidget(heading, line++, 0, 1, columnCount);
    const int first = line;
    for (const int row : rows)
        addRow(grid, row, line++);

    const QString setting = QString("folded/") + title;
    const auto fold = [this, &grid, heading, first, line, rows](bool isFolded) {
        heading->setArrowType(isFolded ? Qt::RightArrow : Qt::DownArrow);
        for (int cell = first * columnCount; cell < line * columnCount; ++cell) {
            QWidget* widget = grid.itemAtPosition(cell / columnCount, cell % columnCount)->widget();
            QSizePolicy policy = widget->sizePolicy();
            policy.setRetainSizeWhenHidden(!isFolded);
            widget->setSizePolicy(policy);
            widget->setHidden(isFolded);
        }
        for (const int row : rows)
            m_isFolded[size_t(row)] = isFolded;
    };
    fold(QSettings().value(setting).toBool());
    connect(heading, &QToolButton::clicked, this, [this, heading, fold, setting] {
        QSettings().setValue(setting, heading->arrowType() == Qt::DownArrow);
        fold(heading->arrowType() == Qt::DownArrow);
        refresh(0, m_model.rowCount() - 1);
    });
    return line;
}

void InspectorPanel::addRow(QGridLayout& grid, int row, int line)
{
    const Property& property = m_model.propertyAt(row);
    const QString name = m_model.headerData(row, Qt::Vertical, Qt::DisplayRole).toString();
    const QString tooltip = m_model.headerData(row, Qt::Vertical, Qt::ToolTipRole).toString();
    auto& refreshers = m_refreshers[size_t(row)];

    auto* label = new QLabel(name);
    label->setToolTip(tooltip);
    label->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
    grid.addWidget(label, line, 0);

    const int components = std::holds_alternative<Triple>(property.fallback) ? 3 : 1;
    for (int column = 0; column < components; ++column) {
        const ValueEditor editor = makeValueEditor(m_model, m_model.index(row, column), m_document,
                                                   [this] { emit linesWanted(); });
        const QString suffix = components > 1 ? QString(' ') + "xyz"[column] : QString();
        editor.widget->setObjectName(toQString(property.key) + suffix);
        editor.widget->setAccessibleName(name + suffix);
        editor.widget->setToolTip(tooltip);
        grid.addWidget(editor.widget, line, 1 + column, 1, 3 / components);
        refreshers.push_back(editor.refresh);
    }

    auto* unit = new QLabel(property.unit);
    unit->setForegroundRole(QPalette::PlaceholderText);
    grid.addWidget(unit, line, 4);

    QToolButton* reset = smallButton(tr("Reset %1 to its default").arg(name));
    reset->setIcon(icon("undo"));
    grid.addWidget(reset, line, 5);
    connect(reset, &QToolButton::clicked, this, [this, row] { m_model.resetToDefault(row); });
    refreshers.emplace_back([this, row, reset] { reset->setVisible(!m_model.isDefault(row)); });

    QToolButton* key = smallButton(tr("Add or remove a key for %1 at the playhead").arg(name));
    key->setObjectName(toQString(property.key) + " key");
    grid.addWidget(key, line, 6);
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
            if (!m_isFolded[size_t(row)])
                refresher();
}

} // namespace tw
