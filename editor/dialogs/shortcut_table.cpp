#include "editor/dialogs/shortcut_table.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace tw {

ShortcutTable::ShortcutTable(QList<Command> commands, QMap<QString, QKeySequence> changed)
    : m_commands(std::move(commands))
    , m_changed(std::move(changed))
    , m_list(new QTreeWidget)
    , m_key(new QKeySequenceEdit)
    , m_notice(new QLabel)
{
    auto* filter = new QLineEdit;
    filter->setObjectName("command-filter");
    filter->setPlaceholderText(tr("Find a command or a key"));
    filter->setAccessibleName(filter->placeholderText());
    m_list->setObjectName("commands");
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({tr("Command"), tr("Shortcut")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const Command& command : m_commands)
        m_list->addTopLevelItem(new QTreeWidgetItem({command.text}));
    m_key->setObjectName("shortcut");
    m_key->setAccessibleName(tr("Shortcut"));
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setWordWrap(true);

    auto* layout = new QGridLayout(this);
    layout->addWidget(filter, 0, 0, 1, 3);
    layout->addWidget(m_list, 1, 0, 1, 3);
    layout->addWidget(m_key, 2, 0);
    layout->addWidget(m_notice, 3, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    const auto addButton = [&](const QString& text, int column, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        layout->addWidget(button, 2, column);
    };
    addButton(tr("No key"), 1, [this] { giveCurrent({}); });
    addButton(tr("Reset all"), 2, [this] {
        m_changed.clear();
        m_notice->clear();
        refresh();
    });

    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!item->text(0).contains(text, Qt::CaseInsensitive)
                            && item->text(1).compare(text, Qt::CaseInsensitive) != 0);
        }
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutTable::refresh);
    connect(m_list, &QTreeWidget::itemClicked, m_key, qOverload<>(&QWidget::setFocus));
    // One key at a time: a sequence would hide every command whose key begins it.
    connect(m_key, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (!keys.isEmpty())
            giveCurrent(keys[0]);
    });
    refresh();
}

QKeySequence ShortcutTable::keyOf(const Command& command) const
{
    return m_changed.value(command.id, command.usual);
}

void ShortcutTable::assign(const Command& command, const QKeySequence& key)
{
    if (key == command.usual)
        m_changed.remove(command.id);
    else
        m_changed[command.id] = key;
}

void ShortcutTable::giveCurrent(const QKeySequence& key)
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    m_notice->clear();
    for (const Command& other : m_commands)
        if (!key.isEmpty() && keyOf(other) == key && other.id != m_commands[row].id) {
            assign(other, {});
            m_notice->setText(tr("“%1” had that key, and now has none.").arg(other.text));
        }
    assign(m_commands[row], key);
    refresh();
    m_list->setFocus();
}

void ShortcutTable::refresh()
{
    for (int row = 0; row < m_commands.size(); ++row) {
        QFont weight = font();
        weight.setBold(m_changed.contains(m_commands[row].id));
        m_list->topLevelItem(row)->setFont(1, weight);
        m_list->topLevelItem(row)->setText(
            1, keyOf(m_commands[row]).toString(QKeySequence::NativeText));
    }
    const QSignalBlocker quiet(m_key);
    m_key->clear();
    m_key->setEnabled(m_list->currentItem());
}

} // namespace tw
