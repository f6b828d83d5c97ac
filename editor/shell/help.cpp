#include "editor/shell/features.h"

#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tw {
namespace {

// Every command in the menus, found by typing. It doubles as the list of shortcuts.
class ActionSearch final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ActionSearch)

public:
    explicit ActionSearch(Workbench& bench)
        : QDialog(&bench, Qt::Popup)
        , m_list(new QTreeWidget)
    {
        setObjectName("actionSearch");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* field = new QLineEdit;
        field->setPlaceholderText(tr("Search for a command"));
        field->setAccessibleName(field->placeholderText());
        m_list->setAccessibleName(tr("Commands"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(field);
        layout->addWidget(m_list);
        collect(bench);
        filter({});
        connect(field, &QLineEdit::textChanged, this, &ActionSearch::filter);
        connect(m_list, &QTreeWidget::itemClicked, this, &ActionSearch::runCurrent);
        setGeometry({bench.mapToGlobal(QPoint(bench.width() / 2 - 260, 80)), QSize(520, 400)});
        field->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QTreeWidgetItem* current = m_list->currentItem();
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            runCurrent();
        else if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = !current ? nullptr
                                         : event->key() == Qt::Key_Down
                                             ? m_list->itemBelow(current)
                                             : m_list->itemAbove(current))
            m_list->setCurrentItem(next);
    }

private:
    void collect(Workbench& bench)
    {
        for (const auto& [path, action] : bench.commands())
            if (action->isEnabled()) {
                auto* item = new QTreeWidgetItem(
                    m_list, {path, action->shortcut().toString(QKeySequence::NativeText)});
                item->setData(0, Qt::UserRole, QVariant::fromValue(action));
                item->setForeground(1, palette().placeholderText());
            }
    }

    void filter(const QString& text)
    {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        m_list->setCurrentItem(nullptr);
        for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!std::all_of(words.begin(), words.end(), [&](const QString& word) {
                return item->text(0).contains(word, Qt::CaseInsensitive);
            }));
            if (!item->isHidden())
                m_list->setCurrentItem(item);
        }
    }

    void runCurrent()
    {
        if (const QTreeWidgetItem* item = m_list->currentItem()) {
            auto* action = item->data(0, Qt::UserRole).value<QAction*>();
            QTimer::singleShot(0, action, &QAction::trigger); // Once this has gone.
            close();
        }
    }

    QTreeWidget* m_list;
};

} // namespace

void installHelp(Workbench& bench)
{
    bench.addCommand(Menu::Help, "search", ActionSearch::tr("Search commands and shortcuts…"),
                     Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                     [&bench] { (new ActionSearch(bench))->show(); });
    bench.addCommand(Menu::Help, "about", ActionSearch::tr("About Tidewright"), {}, [&bench] {
        QMessageBox::about(
            &bench, "Tidewright",
            "Tidewright " + QApplication::applicationVersion() + "\n\n"
                + ActionSearch::tr("An editor for real-time water scenes, under the MIT licence. "
                                   "Its German and Spanish are model-translated.")
                + "\n\n"
                + ActionSearch::tr("Drawing with %1").arg(bench.viewport().rendererName()));
    });
}

} // namespace tw
