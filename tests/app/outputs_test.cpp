// No output destroys a file.
#include "editor/io/files.h"
#include "editor/io/probe_table.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/scene_run.h"

#include <QTemporaryDir>
#include <filesystem>

using namespace tw;
using namespace tw::test;

class OutputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder->filePath(name); }
    QMap<QString, QByteArray> files() const { return filesIn(m_folder->path(), QDir::Hidden); }
    QStringList frames() const { return QDir(at("out")).entryList({"frame_*"}); }

    // A command on the valley, in which each word that starts with @ is a path in the folder.
    Outcome run(const QString& command) const
    {
        QStringList words = command.split(' ');
        for (QString& word : words)
            word = word.startsWith('@') ? at(word.mid(1)) : word;
        words.insert(1, at("valley.tide"));
        if (words[0] == "render")
            words << "--size"
                  << "16x16";
        return tidewright(words);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QDir().mkpath(at("out"));
        QFile::copy(TW_SOURCE_DIR "/tests/fixtures/slope.png", at("valley.png"));
        QFile::copy(TW_SOURCE_DIR "/tests/fixtures/version-1.tidepack", at("game.tidepack"));
        writeFile(at("rock data.bin"), std::string_view("\0\0\0\0\1\0\0\0\1", 9));
        writeFile(
            at("rock.gltf"),
            R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "rock%20data.bin"}],
            "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}], "bufferViews": [{"buffer": 0, "byteLength": 9}]})");
        writeFile(
            at("valley.tide"),
            R"({"format": "tidewright-scene", "version": 1, "duration": 0.1, "domains": [{"solver": "pond", "cell": 0.1}],
            "objects": [{"type": "terrain", "name": "Land", "file": "valley.png", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]},
                {"type": "wall", "shape": "mesh", "file": "rock.gltf", "size": [0.2, 0.01, 0.01]},
                {"type": "water", "name": "Lake", "position": [0.3, 0.2, 0.5], "size": [0.6, 0.4, 1]}]})");
        QFile::copy(at("valley.tide"), at("other.tide"));
        QFile::copy(at("valley.tide"), at("scene.json"));
        writeFile(at("typo.tide"), "{,");
        QFile::link(at("valley.png"), at("link.png"));
        std::filesystem::create_hard_link(at("valley.png").toStdString(),
                                          at("hard.png").toStdString());
    }

    void inputsAndScenesAreNeverReplaced_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char* command :
             {"render -o @valley.png", "render -o @out/../valley.png --force",
              "render -o @link.png", "render -o @hard.png",
              R"(render -o @valley.png --set Land.file="")", "export --format gltf -o @rock.gltf",
              "simulate --probes @valley.tide"})
            QTest::newRow(command) << "this is the input";
        for (const char* command :
             {"export --format pack -o @other.tide --force", "simulate --probes @other.tide",
              "export --format wav -o @typo.tide", "export --format web -o @scene.json",
              "export --format gltf -o @scene"})
            QTest::newRow(command) << "this is a scene";
        QTest::newRow("simulate --probes @game.tidepack") << "this is a pack";
        QTest::newRow("export --format pack --format web -o @new")
            << "needs an --output of its own";
    }

    void inputsAndScenesAreNeverReplaced()
    {
        QFETCH(QString, cause);
        const auto before = files();
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.error, cause);
        QVERIFY(files() == before);
    }

    void aMeshsBufferIsAnInputToo()
    {
        VERIFY_CONTAINS(
            tidewright({"simulate", at("valley.tide"), "--probes", at("rock data.bin")}).error,
            "this is the input");
    }

    void aPipeStaysAPipe()
    {
        QCOMPARE(QProcess::execute("mkfifo", {at("pipe.png"), at("out/frame_00000.ply")}), 0);
        for (const char* command :
             {"render -o @pipe.png", "simulate --probes @pipe.png",
              "export --format wav -o @pipe.png", "export --format ply -o @out --force"})
            QCOMPARE(run(command).status, 2);
        for (const char* name : {"pipe.png", "out/frame_00000.ply"})
            QVERIFY(std::filesystem::is_fifo(at(name).toStdString()));
    }

    void aUsersFileIsReplacedOnlyByForce_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("depth.png") << "export --format flowmap -o @out";
        QTest::newRow("material.tres") << "export --format vat -o @out";
        QTest::newRow("atlas.png")
            << "export --format flipbook -o @out --option width=8 --option height=8";
        QTest::newRow("frame_00003.png") << "render -o @out";
        QTest::newRow("a.glb.json") << "export --format gltf -o @out/a.glb";
    }

    void aUsersFileIsReplacedOnlyByForce()
    {
        QFETCH(QString, command);
        const QString name = QTest::currentDataTag();
        writeFile(at("out/" + name), "mine");
        const auto before = files();
        const Outcome refusal = run(command + " --until 3000"); // So it must come before the work.
        QCOMPARE(refusal.status, 2);
        VERIFY_CONTAINS(refusal.error, name);
        QVERIFY(files() == before);

        QCOMPARE(run(command + " --force").status, 0);
        QVERIFY(readFile(at("out/" + name)) != "mine");
        QCOMPARE(run(command + " --set scene.gravity=3").status, 0);
    }

    void editsToAnExportAreKept()
    {
        const QString command = "export --format flowmap -o @out --option size=16";
        QCOMPARE(run(command).status, 0);
        for (const char* name : {"out/material.tres", "out/flow.png.import"})
            writeFile(at(name), "edited");
        QCOMPARE(run(command).error, "");
        const Outcome changed = run(command + " --set scene.gravity=3 --force");
        VERIFY_CONTAINS(changed.error, "material.tres has been edited, so it is kept");
        VERIFY_CONTAINS(readFile(at("out/material.new.tres")), "shader_parameter/scale");
        for (const char* name : {"out/material.tres", "out/flow.png.import"})
            QCOMPARE(readFile(at(name)), "edited");

        writeFile(at("out/foam.png"), "retouched");
        VERIFY_CONTAINS(run(command).error, "would replace foam.png,");
        QCOMPARE(readFile(at("out/foam.png")), "retouched");
    }

    void notEvenForceReplacesAnInputInAFolder()
    {
        QFile::copy(at("valley.png"), at("out/depth.png"));
        VERIFY_CONTAINS(
            run(R"(export --format flowmap -o @out --force --set Land.file="out/depth.png")").error,
            "this is the input");
        QVERIFY(readFile(at("out/depth.png")) == readFile(at("valley.png")));
    }

    void staleFramesGoAndOtherRangesOfTheSceneStay()
    {
        QCOMPARE(run("render -o @out --until 0.05").status, 0);
        QCOMPARE(run("render -o @out --from 0.06 --until 0.1").status, 0);
        QCOMPARE(frames().size(), 7);

        writeFile(at("out/frame_00005.png"), "retouched");
        writeFile(at("out/frame_00099.png"), "mine");
        const Outcome shorter = run("render -o @out --until 0.02 --set scene.gravity=3");
        VERIFY_CONTAINS(shorter.error, "frame_00005.png is from an earlier export");
        QCOMPARE(frames(), QStringList({"frame_00000.png", "frame_00001.png", "frame_00005.png",
                                        "frame_00099.png"}));

        // These leave the pictures alone.
        QCOMPARE(run("export --format ply -o @out").status, 0);
        QCOMPARE(frames().size(), 4 + 4);
        QCOMPARE(run("export --format ply -o @out --until 0.04 --option fps=25").status, 0);
        QCOMPARE(frames().size(), 4 + 2);
    }

    void thePartsOfASplitRenderMayRunAtOnce()
    {
        std::array<QProcess, 4> parts;
        for (size_t i = 0; i < parts.size(); ++i) {
            const QString time = QString::number(double(i) / 60);
            parts[i].start(TW_PROGRAM, {"render", at("valley.tide"), "-o", at("new/"), "--size",
                                        "8x8", "--from", time, "--until", time});
        }
        for (QProcess& part : parts)
            QVERIFY(part.waitForFinished(-1) && part.exitCode() == 0);
        QCOMPARE(run("render -o @new").error, "");
    }

    void whatAnExportCannotHoldIsSaid()
    {
        writeFile(
            at("valley.tide"),
            R"({"format": "tidewright-scene", "version": 1, "duration": 0.1, "domains": [{"name": "Box", "solver": "ink"}],
            "objects": [{"type": "camera", "name": "Zoom"}],
            "tracks": [{"target": "Zoom", "property": "field_of_view", "keys": [{"value": 30}, {"time": 1, "value": 60}]}]})");
        VERIFY_CONTAINS(run("export --format gltf -o @a.glb").error,
                        R"(warning: the field of view of "Zoom" is animated)");
        const Outcome huge = run("export --format web -o @a.html --set Box.cell=0.00025");
        QCOMPARE(huge.status, 2);
        VERIFY_CONTAINS(huge.error, "too large for a web page");
    }

    // The bad number is in the dye, where no speed shows it, and the run ends before frame 64.
    void aRunThatIsNotFiniteDoesNotSucceed()
    {
        FrameSource broken(Evaluator(sceneOf(R"("domains": [{"solver": "ink"}])"), sharedBakes()));
        Checkpoint checkpoint = broken.runAt(0)->save();
        std::string& state = checkpoint.domains[0];
        state.replace(state.find("dye.0") + 5 + 8 + 400, 4, "\xff\xff\xff\x7f");
        broken.runAt(0)->restore(checkpoint);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, broken.requireFinite());
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
