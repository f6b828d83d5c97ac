#include "core/runtime/catalogue.h"
#include "editor/dialogs/render_dialog.h"
#include "editor/shell/main_window.h"
#include "tests/support/checks.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace tw;

namespace {

constexpr int patience = 120000;

} // namespace

class EditorOutputTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;

    void trigger(const char* command) const { m_window->findChild<QAction*>(command)->trigger(); }

    // Through the dialog, and the question about the file that follows it.
    void render(RenderOptions::Output output, const QString& name)
    {
        trigger("render");
        auto* dialog = m_window->findChild<RenderDialog*>();
        dialog->findChild<QComboBox*>("output")->setCurrentIndex(int(output));
        dialog->findChild<QSpinBox*>("width")->setValue(120);
        dialog->findChild<QSpinBox*>("height")->setValue(80);
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* question = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                auto* field = question->findChild<QLineEdit*>("fileNameEdit");
                field->setText(m_folder->filePath(name));
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        answer.start(20);
        QTest::keyClick(dialog, Qt::Key_Return);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_window = std::make_unique<MainWindow>(catalogue());
        m_window->show();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->player().evaluator() && !m_window->player().isBusy(),
                                 patience);
    }
    void cleanup() { m_window.reset(); }

    void theDialogRendersThePlayheadsFrame()
    {
        m_window->player().seek(20);
        render(RenderOptions::Output::Still, "shown.png");
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->findChild<QWidget*>("job"), patience);

        const QString path = m_folder->filePath("expected.png");
        const ExportJob job{
            m_window->document().scene(), m_window->player().bakes(), {20, 20}, {}, {path},
            [](double) { return true; }};
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            renderScene(job, {.size = {120, 80}});
        }));
        thread->start();
        thread->wait();
        QCOMPARE(QImage(path).size(), QSize(120, 80));
        QCOMPARE(QImage(m_folder->filePath("shown.png")), QImage(path));
    }

    void aMovieShowsProgressAndCancellingLeavesNothing()
    {
        render(RenderOptions::Output::Movie, "movie.mp4");
        const QPointer progress = m_window->findChild<QWidget*>("job");
        QVERIFY(progress);
        QTRY_VERIFY_WITH_TIMEOUT(progress && progress->findChild<QProgressBar*>()->value() > 0,
                                 patience);
        progress->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(!progress, patience);
        QVERIFY(
            QDir(m_folder->path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void aDiagnosticViewComesWithItsLegend()
    {
        const QWidget* legend = m_window->findChild<QWidget*>("legend");
        const QImage water = m_window->viewport().grabFramebuffer();
        QVERIFY(!legend->isVisible());
        trigger("show-pressure");
        QVERIFY(legend->isVisible() && m_window->viewport().rect().contains(legend->geometry()));
        QCOMPARE(legend->accessibleName(), "Pressure");
        QVERIFY(m_window->viewport().grabFramebuffer() != water);
        trigger("show-water");
        QVERIFY(!legend->isVisible());
    }

    void theCameraTakesTheViewAndGivesItBack()
    {
        const Camera chosen{{0.2f, 0.3f, 0.4f}, -130, 35, 2, 40};
        m_window->viewport().setCamera(chosen);
        trigger("camera-to-view");
        QCOMPARE(m_window->document().history().count(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->player().isBusy(), patience);
        m_window->viewport().setCamera({});
        trigger("look-through-camera");
        const Camera& back = m_window->viewport().camera();
        VERIFY_BELOW(length(back.pose().position - chosen.pose().position), 1e-4);
        VERIFY_BELOW(length(back.target - chosen.target), 1e-4);
        VERIFY_BETWEEN(back.fieldOfView, 40, 70); // Wider, to show the whole picture.
        trigger("look-through-camera");
    }

    void volumeAndMutingAreRemembered()
    {
        m_window->findChild<QSlider*>("volume")->setValue(40);
        trigger("mute");
        const MainWindow next(catalogue());
        QCOMPARE(next.findChild<QSlider*>("volume")->value(), 40);
        QVERIFY(next.findChild<QAction*>("mute")->isChecked());
    }
};

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath("no-server")));
    prepareOpenGl();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    EditorOutputTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "editor_output_test.moc"
