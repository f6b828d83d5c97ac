#pragma once

#include "core/scene/problems.h"
#include "editor/document/document.h"
#include "editor/preview/player.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace tw {

/// What `tidewright check` would say, and the water's account.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Player& player);

signals:
    void countChanged(int count);

private:
    void listProblems();
    void showAccount();

    Player& m_player;
    QListWidget* m_list;
    QLabel* m_account;
    QPushButton* m_clear;
    std::vector<Problem> m_unused;
    QTimer m_settled;
};

} // namespace tw
