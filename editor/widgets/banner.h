#pragma once

#include <QToolBar>

#include <deque>

namespace tw {

/// A strip for notices that need an answer but must not block the window. They show one at a time.
class Banner : public QToolBar {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> act;
    };

    explicit Banner(QWidget* parent);

    /// Replaces any notice on the same topic. Every notice can also be closed.
    void post(const QString& topic, const QString& text, std::vector<Choice> choices = {});
    void withdraw(const QString& topic);
    QString text() const { return m_notices.empty() ? QString() : m_notices.front().text; }

private:
    struct Notice {
        QString topic, text;
        std::vector<Choice> choices;
    };

    void showFirst();

    std::deque<Notice> m_notices;
    QAction* m_content = nullptr;
};

} // namespace tw
