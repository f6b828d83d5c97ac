#pragma once

#include <QKeySequence>
#include <QMap>
#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace tw {

/// Lists commands, and lets each be given a key. No two are left with the same one.
class ShortcutTable : public QWidget {
    Q_OBJECT

public:
    struct Command {
        QString id, text;
        QKeySequence usual;
    };

    ShortcutTable(QList<Command> commands, QMap<QString, QKeySequence> changed);

    /// By id, the keys that differ from the usual ones.
    const QMap<QString, QKeySequence>& changed() const { return m_changed; }

private:
    QKeySequence keyOf(const Command& command) const;
    void assign(const Command& command, const QKeySequence& key);
    void giveCurrent(const QKeySequence& key);
    void refresh();

    QList<Command> m_commands;
    QMap<QString, QKeySequence> m_changed;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_key;
    QLabel* m_notice;
};

} // namespace tw
