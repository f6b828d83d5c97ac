// Files and surroundings as people really have them.
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "editor/io/files.h"
#include "editor/io/scene_source.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/scene_run.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QThread>

using namespace tw;
using namespace tw::test;

namespace {

const QString fixtures = TW_SOURCE_DIR "/tests/fixtures/",
              lopsided = TW_SOURCE_DIR "/tests/scenes/lopsided.tide";

// Gives what was printed.
QString writeEverything(const QString& scene, const QString& folder)
{
    QDir().mkpath(folder);
    QString printed;
    const auto run = [&](const QStringList& words) {
        const Outcome outcome = tidewright(
            words + QStringList{scene, "--until", "0.1", "--set", "scene.gravity=9.5"});
        printed += outcome.error + (outcome.status == 0 ? "" : "failed");
    };
    for (const char* format :
         {"pack", "web", "gltf", "vat", "flowmap", "flipbook", "vdb", "ply", "wav"})
        run({"export", "--format", format, "-o", folder + '/' + format});
    run({"simulate", "--probes", folder + "/probes.csv"});
    run({"render", "-o", folder + "/-movie.mp4", "--size", "64x64"});
    return printed;
}

} // namespace

class RealFilesTest : public QObject {
    Q_OBJECT

private slots:
    void version1OpensWhole()
    {
        BakeCache bakes;
        const Scene scene = loadSceneOrPack(fixtures + "version-1.tide", catalogue(), bakes).scene;
        const Pack pack = loadSceneOrPack(fixtures + "version-1.tidepack", catalogue(), bakes);
        QCOMPARE(QByteArray::fromStdString(writeScene(scene)),
                 readFile(fixtures + "version-1.tide"));
        const auto nameless = [](const std::string&) { return std::string("file"); };
        QVERIFY(withPaths(pack.scene, nameless) == withPaths(scene, nameless));
        QCOMPARE(pack.scene.imports.size(), size_t(2));
        for (const Scene& opened : {scene, pack.scene}) {
            for (const Lowered& object : Evaluator(opened, bakes).objectsAtTheirStart())
                QCOMPARE(object.failure, "");
            SceneRun run(opened);
            run.advance(0.1);
            for (const FieldsPtr& fields : run.measure())
                VERIFY_ABOVE(fields->volume(), 0.005);
        }
    }

    void theNewestFixtureUsesEveryTypeAndKey()
    {
        std::map<const Kind*, std::set<std::string>> given;
        for (const char* name : {"version-1.tide", "later-keys.tide"})
            for (const EntityPtr& entity :
                 sceneFile(std::string("tests/fixtures/") + name).entities())
                for (const auto& entry : entity->values)
                    given[entity->kind].insert(entry.first);
        QCOMPARE(given.size(), 2 + catalogue().solvers.size() + catalogue().objects.size());
        for (const auto& [kind, keys] : given)
            for (const Property& property : kind->properties)
                QVERIFY2(keys.contains(property.key), property.key.c_str());
    }

    void germanAndAMovedFolderChangeNoByte()
    {
        const QTemporaryDir home;
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", home.filePath("de_DE.UTF-8")}),
                 0);
        const QString plain = home.filePath("plain"), odd = home.filePath("Вода & 水");
        QDir().mkpath(plain);
        QFile::copy(fixtures + "tetrahedron.obj", plain + "/ä 1,5.obj");
        writeFile(
            plain + "/a.tide",
            R"({"format": "tidewright-scene", "version": 1, "domains": [{"solver": "flip", "cell": 0.1}], "objects": [
            {"type": "water", "size": [1.5, 0.7, 1.5]}, {"type": "probe", "position": [0.2, 0, 0.2]},
            {"type": "wall", "shape": "mesh", "file": "ä 1,5.obj", "position": [0.3, 0.1, 0.3]}]})");

        const auto restore = qScopeGuard([] { qunsetenv("LC_ALL"); });
        qputenv("LC_ALL", "C");
        QCOMPARE(writeEverything(plain + "/a.tide", plain + "/out"), "");
        const auto inC = filesIn(plain + "/out");
        QVERIFY(QDir(plain + "/out").removeRecursively() && QDir().rename(plain, odd));

        qputenv("LOCPATH", home.path().toLocal8Bit());
        qputenv("LC_ALL", "de_DE.UTF-8");
        QCOMPARE(QProcess::execute("sh", {"-c", "test $(locale decimal_point) = ,"}), 0);
        QCOMPARE(writeEverything(odd + "/a.tide", odd + "/out"), "");
        const auto inGerman = filesIn(odd + "/out");
        QCOMPARE(inGerman.keys(), inC.keys());
        VERIFY_ABOVE(double(inC.size()), 20);
        for (const QString& name : inC.keys())
            QVERIFY2(inGerman[name] == inC[name], qPrintable(name));
    }

    void aNewerPackIsNotOverwritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tidepack");
        const QByteArray newer = readFile(fixtures + "version-1.tidepack").replace(8, 1, "\2");
        writeFile(path, newer.toStdString());
        VERIFY_CONTAINS(tidewright({"check", path}).error, "of version 2");
        VERIFY_CONTAINS(tidewright({"export", lopsided, "--format", "pack", "-o", path}).error,
                        "newer version");
        QVERIFY(readFile(path) == newer);
    }

    void whatCannotFitIsRefusedBeforeItIsAllocated()
    {
        const auto errorInAGibibyte = [](const QStringList& arguments) {
            QProcess process;
            process.start("sh",
                          QStringList{"-c", "ulimit -d 1048576 && exec \"$@\"", "sh", TW_PROGRAM}
                              + arguments);
            process.waitForFinished(-1);
            return process.exitCode() == 2 ? process.readAllStandardError() : QByteArray();
        };
        VERIFY_CONTAINS(errorInAGibibyte({"check", "/dev/zero"}), "limit of 64 MiB");
        VERIFY_CONTAINS(errorInAGibibyte({"simulate", TW_SOURCE_DIR "/tests/scenes/dam-break.tide",
                                          "--set", "Tank.cell=0.004"}),
                        "there is 1 GiB; make the");
    }

    void emptyRoomTakesLittleMemory()
    {
        const auto peakWith = [](const QString& size) {
            const QString scene = TW_SOURCE_DIR "/tests/scenes/dam-break.tide";
            const auto run = tidewright(
                {"simulate", scene, "--until", "0.1", "--json", "--set", "Tank.size=" + size});
            return QJsonDocument::fromJson(run.out.toUtf8())["peak_memory"].toDouble();
        };
        const double more = peakWith("[3, 3, 3]") - peakWith("[1, 1, 1]"), cells = 26 * 64000;
        QVERIFY2(more > 0 && more / cells < 50, qPrintable(QString::number(more / cells)));
    }

    void aKillLeavesEachFileOldOrNew_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"pack", "gltf", "wav", "ply"})
            QTest::newRow(format) << format;
    }

    void aKillLeavesEachFileOldOrNew()
    {
        QFETCH(QString, format);
        const QTemporaryDir folder;
        const auto command = [&](const char* gravity) {
            return QStringList{"export",   lopsided,
                               "--format", format,
                               "-o",       folder.filePath("out"),
                               "--until",  "0.4",
                               "--set",    QString("scene.gravity=") + gravity};
        };
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(tidewright(command("5")).status, 0);
        const int microseconds = int(timer.nsecsElapsed() / 1000);
        const auto newer = filesIn(folder.path());
        QCOMPARE(tidewright(command("9")).status, 0);
        const auto older = filesIn(folder.path());
        QVERIFY(older != newer);

        QRandomGenerator random(1);
        for (int attempt = 0; attempt < 20; ++attempt) {
            QCOMPARE(tidewright(command("9")).status, 0); // Whatever the last kill has left.
            QProcess process;
            process.start(TW_PROGRAM, command("5"));
            QThread::usleep(random.bounded(microseconds / 3, microseconds * 6 / 5));
            // Half may clear up after themselves, and those come first.
            attempt < 10 ? process.terminate() : process.kill();
            process.waitForFinished(-1);
            auto left = filesIn(folder.path(), attempt < 10 ? QDir::Hidden : QDir::Filters());
            left.remove("out/.tidewright.json");
            for (const QString& name : older.keys())
                QVERIFY2(left[name] == older[name] || left[name] == newer[name], qPrintable(name));
            QVERIFY(attempt >= 10 || left.keys() == older.keys());
        }
    }
};

QTEST_GUILESS_MAIN(RealFilesTest)
#include "real_files_test.moc"
