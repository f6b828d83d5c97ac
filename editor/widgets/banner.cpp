#include "editor/widgets/banner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tw {

Banner::Banner(QWidget* parent)
    : QToolBar(parent)
{
    setObjectName("banner");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setStyleSheet(
        "#banner { background: #f3d98b; border: none; } #banner QLabel { color: #2b2410; }");
    hide();
}

void Banner::post(const QString& topic, const QString& text, std::vector<Choice> choices)
{
    std::erase_if(m_notices, [&](const Notice& notice) { return notice.topic == topic; });
    m_notices.push_front({topic, text, std::move(choices)});
    showFirst();
}

void Banner::withdraw(const QString& topic)
{
    std::erase_if(m_notices, [&](const Notice& notice) { return notice.topic == topic; });
    showFirst();
}

void Banner::showFirst()
{
    if (QAction* old = std::exchange(m_content, nullptr)) {
        old->setVisible(false);
        old->deleteLater(); // One of its buttons may be calling.
    }
    setVisible(!m_notices.empty());
    if (m_notices.empty())
        return;

    Notice notice = m_notices.front();
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(content);
    layout->setContentsMargins(8, 2, 4, 2);
    auto* label = new QLabel(notice.text);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A wrapping label asks for a tall strip even when one line would do.
    label->setWordWrap(label->sizeHint().width() > parentWidget()->width() * 2 / 3);
    layout->addWidget(label, 1);
    notice.choices.push_back({tr("Close"), [] {}});
    for (const Choice& choice : notice.choices) {
        auto* button = new QPushButton(choice.text);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, topic = notice.topic, act = choice.act] {
                    withdraw(topic);
                    act();
                });
    }
    m_content = addWidget(content);
}

} // namespace tw
