#include "editor/shell/file_dialogs.h"

#include "editor/document/text.h"

#include "core/scene/edits.h"
#include "editor/document/edit.h"
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStatusBar>

namespace tw {
namespace {

class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QString folderOf(const Document& document)
{
    return document.path().isEmpty() ? QDir::currentPath()
                                     : QFileInfo(document.path()).absolutePath();
}

// Qt's own takes only a folder that exists.
class FolderDialog final : public QFileDialog {
public:
    FolderDialog(Workbench& bench, const QString& title)
        : QFileDialog(&bench, title, folderOf(bench.document()))
    {
        setFileMode(Directory);
        setOptions(ShowDirsOnly | DontUseNativeDialog);
        connect(findChild<QLineEdit*>(), &QLineEdit::textChanged, this, [this] {
            if (namesNewFolder())
                findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->setEnabled(true);
        });
    }

    void accept() override { namesNewFolder() ? done(Accepted) : QFileDialog::accept(); }

private:
    bool namesNewFolder() const
    {
        const QFileInfo typed(QDir::cleanPath(selectedFiles().value(0)));
        return !typed.exists() && typed.dir().exists();
    }
};

int ask(Workbench& bench, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::Question, "Tidewright", text, buttons, &bench);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

// Cancelling is the default, since going on loses something.
bool confirm(Workbench& bench, const QString& text, const QString& goOn)
{
    QMessageBox box(QMessageBox::Warning, "Tidewright", text,
                    QMessageBox::Yes | QMessageBox::Cancel, &bench);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(goOn);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

// A number that is still being typed, or an object whose height is being set, counts too.
void finishWorkInHand(Workbench& bench)
{
    if (QWidget* focused = QApplication::focusWidget(); focused && focused->inherits("QLineEdit"))
        focused->clearFocus();
    bench.document().endEdit();
}

} // namespace

QString documentTitle(const Document& document)
{
    return document.path().isEmpty() ? toQString(document.scene().timing().name)
                                     : QFileInfo(document.path()).fileName();
}

QString askWhatToOpen(Workbench& bench)
{
    return QFileDialog::getOpenFileName(&bench, FileDialogs::tr("Open scene"),
                                        folderOf(bench.document()),
                                        FileDialogs::tr("Scenes") + " (*.tide)");
}

QString askWhereToWrite(Workbench& bench, const QString& title, const QString& kindOfFile,
                        const QString& extension)
{
    const Document& document = bench.document();
    const QString stem = document.path().isEmpty()
                             ? documentTitle(document).remove(QRegularExpression("[/\\\\:]"))
                             : QFileInfo(document.path()).completeBaseName();
    QFileDialog dialog(&bench, title, folderOf(document), kindOfFile + " (*." + extension + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(stem + '.' + extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

QString askForFolder(Workbench& bench, const QString& title)
{
    FolderDialog dialog(bench, title);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool saveScene(Workbench& bench, bool askForPath)
{
    finishWorkInHand(bench);
    const Document& document = bench.document();
    QString path = document.path();
    if (askForPath || path.isEmpty())
        path = askWhereToWrite(bench, FileDialogs::tr("Save scene"), FileDialogs::tr("Scenes"),
                               "tide");
    if (path.isEmpty())
        return false;
    // Until it has a file and a name of its own, it goes by that of the scene that it began as.
    if (document.path().isEmpty() && document.scene().timing().name == bench.file().firstName())
        applyEdit(bench.document(), FileDialogs::tr("Name the scene"), [&](const Scene& scene) {
            return withValue(scene, "scene", "name",
                             QFileInfo(path).completeBaseName().toStdString());
        });
    if (path == document.path() && bench.file().hasComments()
        && ask(bench,
               FileDialogs::tr("%1 has comments, which saving will remove.")
                   .arg(documentTitle(document)),
               QMessageBox::Save | QMessageBox::Cancel)
               != QMessageBox::Save)
        return false;
    return bench.attempt(
        FileDialogs::tr("The scene was not saved, and any older file is as it was."), [&] {
            bench.file().saveAs(path);
            bench.banner().withdraw("reload");
            bench.statusBar()->showMessage(FileDialogs::tr("Saved %1").arg(document.path()), 4000);
        });
}

bool askToReplace(Workbench& bench, const QStringList& names)
{
    constexpr int mostListed = 8;
    return confirm(bench,
                   FileDialogs::tr("These files were not written by an earlier export, or have "
                                   "been changed since. Replace them?")
                       + "\n\n" + names.mid(0, mostListed).join('\n')
                       + (names.size() > mostListed ? "\n…" : ""),
                   FileDialogs::tr("Replace"));
}

bool askToAbandon(Workbench& bench, const QString& name)
{
    return confirm(bench,
                   FileDialogs::tr("%1 is still being written. Closing the window stops that, and "
                                   "leaves any older output as it was.")
                       .arg(name),
                   FileDialogs::tr("Stop and close"));
}

bool settleUnsavedWork(Workbench& bench)
{
    finishWorkInHand(bench);
    if (!bench.document().isModified())
        return true;
    const int answer = ask(
        bench, FileDialogs::tr("Save the changes to %1?").arg(documentTitle(bench.document())),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard
           || (answer == QMessageBox::Save && saveScene(bench, false));
}

} // namespace tw
