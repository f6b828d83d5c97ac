#include "editor/panels/problems_panel.h"

#include "core/scene/edits.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"
#include "editor/widgets/icons.h"

#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QPushButton>
#include <QVBoxLayout>

namespace tw {

ProblemsPanel::ProblemsPanel(Document& document, Player& player)
    : m_player(player)
    , m_list(new QListWidget)
    , m_account(new QLabel)
    , m_clear(new QPushButton(tr("Remove unused settings")))
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumHeight(30);
    m_account->setObjectName("account");
    m_account->setMargin(5);
    m_account->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_account->setToolTip(tr("Unexplained is the measured volume less what was poured and added, "
                             "plus what was drained."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_account, 1);
    foot->addWidget(m_clear);
    layout->addLayout(foot);

    // The inspector hides them, so this is the one place to be rid of them.
    m_clear->setObjectName("remove-unused");
    m_clear->hide();
    connect(m_clear, &QPushButton::clicked, this, [this, &document] {
        applyEdit(document, m_clear->text(), [this](Scene scene) {
            for (const Problem& problem : m_unused)
                for (const std::string& key : problem.keys)
                    if (scene.find(problem.names.front()))
                        scene = withoutValue(std::move(scene), problem.names.front(), key);
            return scene;
        });
    });

    const auto selectInvolved = [&document](const QListWidgetItem* item) {
        Selection names;
        for (const QString& name : item->data(Qt::UserRole).toStringList())
            names.push_back(name.toStdString());
        document.select(names);
    };
    connect(m_list, &QListWidget::itemClicked, this, selectInvolved);
    connect(m_list, &QListWidget::itemActivated, this, selectInvolved);

    m_settled.setSingleShot(true); // Not with every step of a drag.
    m_settled.setInterval(200);
    connect(&player, &Player::evaluatorChanged, &m_settled, qOverload<>(&QTimer::start));
    connect(&m_settled, &QTimer::timeout, this, &ProblemsPanel::listProblems);
    connect(&player, &Player::statusChanged, this, &ProblemsPanel::showAccount);
}

void ProblemsPanel::listProblems()
{
    m_list->clear();
    m_unused.clear();
    const std::vector<Problem> problems = findProblems(*m_player.evaluator());
    for (const Problem& problem : problems) {
        QStringList names, quoted;
        for (const std::string& name : problem.names) {
            names << toQString(name);
            quoted << locale().quoteString(names.back());
        }
        for (const std::string& key : problem.keys) {
            const Property* property
                = m_player.evaluator()->scene().find(problem.names.front())->kind->find(key);
            quoted << locale().quoteString(property ? translated(property->label) : toQString(key));
        }
        const QString pattern = translated(problemTemplate(problem.cause));
        QString text
            = quoted.size() > 1
                  ? pattern.arg(quoted.front(), locale().createSeparatedList(quoted.mid(1)))
              : problem.detail.empty() ? pattern.arg(quoted.front())
                                       : pattern.arg(quoted.front(), toQString(problem.detail));
        if (problem.reason)
            text += ' ' + translated(problem.reason);
        if (problem.cause == Problem::Cause::UnusedKeys)
            m_unused.push_back(problem);
        (new QListWidgetItem(icon("warning"), text, m_list))->setData(Qt::UserRole, names);
    }
    if (problems.empty())
        (new QListWidgetItem(tr("No problems."), m_list))->setFlags(Qt::NoItemFlags);
    m_clear->setVisible(!m_unused.empty());
    emit countChanged(int(problems.size()));
}

void ProblemsPanel::showAccount()
{
    const WaterAccount account = m_player.log().accountAt(m_player.playhead());
    const auto litres = [this](double cubicMetres) {
        return locale().toString(tidy(std::round(1e4 * cubicMetres) / 10), 'f', 1);
    };
    m_account->setText(
        tr("Water so far: %1 litres added, %2 drained, %3 unexplained")
            .arg(litres(account.added), litres(account.drained), litres(account.unexplained)));
}

} // namespace tw
