// Bakes, exact frame rates and sweeps, through the commands.
#include "core/playback/frame_codec.h"
#include "core/playback/timeline.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "editor/io/bake/bake_folder.h"
#include "editor/io/files.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/scene_run.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <csignal>

using namespace tw;
using namespace tw::test;

namespace {

// The tap stops, and more water comes, when the probe fires at about 0.5 s.
Scene busyScene(const std::string& solver = "flip")
{
    return sceneOf(
        "\"duration\": 1.5, \"preroll\": 0.1, \"domains\": [{\"name\": \"Tank\", \"cell\": 0.05, "
        "\"size\": [0.6, 0.6, 0.4], \"solver\": \""
        + solver
        + "\"}], \"objects\": [ {\"type\": \"water\", \"name\": \"Pool\", \"position\": [0.15, "
          "0.15, 0.2], \"size\": [0.3, 0.3, 0.4]}, {\"type\": \"inflow\", \"name\": \"Tap\", "
          "\"position\": [0.5, 0.4, 0.2], \"flow\": 0.002, \"stop_when\": \"Low\"}, {\"type\": "
          "\"body\", \"name\": \"Crate\", \"position\": [0.3, 0.5, 0.2], \"size\": [0.12, 0.12, "
          "0.12]}, {\"type\": \"wall\", \"name\": \"Gate\", \"position\": [0.5, 0.1, 0.2], "
          "\"size\": [0.1, 0.2, 0.2], \"start\": 1.2}, {\"type\": \"probe\", \"name\": \"Low\", "
          "\"measure\": \"position\", \"target\": \"Crate\", \"threshold\": 0.3, \"fires\": "
          "\"below\"}]");
}

// A block that falls freely from y = 3.
const char* const falling
    = R"("duration": 0.5, "domains": [{"name": "Tank", "solver": "flip", "cell": 0.1, "size": [1, 4, 2], "whitewater": 0}], "objects": [
    {"type": "water", "position": [0.5, 3, 1.5], "size": [0.4, 0.4, 0.4]}])";

// The mean position and velocity of a cloud's points.
std::array<Vec3, 2> meanOf(const QByteArray& ply)
{
    const QByteArray body = ply.mid(ply.indexOf("end_header\n") + 11);
    constexpr qsizetype stride = 31;
    std::array<Vec3, 2> sums{};
    for (qsizetype at = 0; at < body.size(); at += stride) {
        std::array<Vec3, 2> own;
        std::memcpy(own.data(), body.constData() + at, sizeof own);
        sums = {sums[0] + own[0], sums[1] + own[1]};
    }
    const float share = float(stride) / float(body.size());
    return {sums[0] * share, sums[1] * share};
}

} // namespace

class BakesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder->filePath(name); }
    // An @ stands for the folder.
    QStringList wordsOf(const QString& line) const
    {
        return QProcess::splitCommand(line)
            .replaceInStrings("@", m_folder->path() + '/')
            .replaceInStrings("`", "\"");
    }
    Outcome run(const QString& line) const { return tidewright(wordsOf(line)); }
    QString hashOf(const QString& rest) const
    {
        return QJsonDocument::fromJson(run("simulate --json " + rest).out.toUtf8())["hash"]
            .toString();
    }
    QJsonObject jsonIn(const QString& name) const
    {
        return QJsonDocument::fromJson(readFile(at(name))).object();
    }
    QStringList framesIn(const QString& bake, const QString& pattern = "*.frame") const
    {
        return QDir(at(bake + "/frames")).entryList({pattern});
    }
    QStringList changesTo(const QMap<QString, QByteArray>& bake) const
    {
        const QMap<QString, QByteArray> now = filesIn(at("b"));
        QStringList names = bake.keys() + now.keys();
        names.removeIf([&](const QString& name) { return now.value(name) == bake.value(name); });
        return names;
    }
    void save(const Scene& scene) const { writeFile(at("a.tide"), writeScene(scene)); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        save(busyScene());
    }

    void aBakeGivesTheSameBytesWithoutSimulating_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("formats");
        QTest::newRow("flip") << "flip"
                              << "ply vdb vat flowmap usd blender gltf wav";
        QTest::newRow("mpm") << "mpm"
                             << "ply vdb flowmap";
        QTest::newRow("pond") << "pond"
                              << "ply vat flowmap usd";
        QTest::newRow("ink") << "ink"
                             << "vdb flowmap";
    }

    void aBakeGivesTheSameBytesWithoutSimulating()
    {
        QFETCH(QString, solver);
        QFETCH(QString, formats);
        const Scene scene = busyScene(solver.toStdString());
        save(scene);
        QCOMPARE(run("bake @a.tide -o @b").status, 0);
        QCOMPARE(hashOf("@b --probes @baked.csv"), hashOf("@a.tide --probes @live.csv"));
        QCOMPARE(readFile(at("baked.csv")), readFile(at("live.csv")));
        QCOMPARE(hashOf("@b --until 1.1"), hashOf("@a.tide --until 1.1"));

        int steps = 0;
        FrameSource baked(
            Evaluator(scene, sharedBakes()), {}, [&](int) { return ++steps > 0; },
            archivesOf(at("b")));
        FrameSource live(Evaluator(scene, sharedBakes()));
        for (const int index : {0, 1, 61, 90})
            QVERIFY(encodeFrame(*baked.frame(index)) == encodeFrame(*live.frame(index)));
        QCOMPARE(steps, 0);

        // The bake's come from one command, and the scene's both from one and from several.
        for (const QString folder : {"baked", "together", "apart"})
            QDir().mkpath(at(folder));
        QString all;
        for (const QString& format : formats.split(' ')) {
            all += " --format " + format + " -o @OUT/" + format;
            const QString rate = format == "wav" ? "" : " --option fps=7";
            QCOMPARE(
                run("export @a.tide --format " + format + " -o @apart/" + format + rate).status, 0);
        }
        QCOMPARE(run("export @b --option fps=7" + QString(all).replace("OUT", "baked")).status, 0);
        QCOMPARE(run("export @a.tide --option fps=7" + all.replace("OUT", "together")).status, 0);
        QVERIFY(filesIn(at("baked")).size() > 10 && filesIn(at("baked")) == filesIn(at("apart")));
        QVERIFY(filesIn(at("together"), QDir::Hidden).keys()
                == filesIn(at("apart"), QDir::Hidden).keys());
        QVERIFY(filesIn(at("together")) == filesIn(at("apart")));
        for (const QString file : {"a.tide", "b"})
            QCOMPARE(run("render @" + file + " --size 96x64 --draft -o @" + file + ".png").status,
                     0);
        QCOMPARE(readFile(at("b.png")), readFile(at("a.tide.png")));
    }

    void anEditKeepsTheFramesBeforeItsFirstEffect()
    {
        run("bake @a.tide -o @b");
        VERIFY_CONTAINS(run("bake @a.tide -o @b --set Gate.hidden=true --set scene.foam=0.3").out,
                        "0 frames were baked, and 91 were there");
        VERIFY_CONTAINS(run("bake @a.tide -o @b --until 0.5").out, "0 frames were baked");
        QCOMPARE(framesIn("b").size(), 91);
        const QString edit = " --set Gate.size=[0.1,0.3,0.3]", edited = hashOf("@a.tide" + edit);
        QVERIFY(edited != hashOf("@b"));
        QCOMPARE(hashOf("@b" + edit), edited);
        VERIFY_CONTAINS(run("bake @a.tide -o @b" + edit).out,
                        "18 frames were baked, and 73 were there already; 18 no longer");
        QCOMPARE(hashOf("@b"), edited);
        VERIFY_CONTAINS(run("bake @a.tide -o @b --set Tank.viscosity=0.01").out,
                        "91 frames were baked");
        QCOMPARE(framesIn("b").size(), 91);
    }

    void whatIsDamagedOrLostIsSimulatedAgain()
    {
        run("bake @a.tide -o @b");
        run("export @b --format ply -o @whole");
        const QMap<QString, QByteArray> whole = filesIn(at("b"));
        const QStringList frames = framesIn("b");
        QByteArray flipped = whole["frames/" + frames[70]];
        flipped[flipped.size() / 2] = char(flipped[flipped.size() / 2] ^ 1);
        writeFile(at("b/frames/" + frames[70]), flipped.toStdString());
        writeFile(at("b/frames/" + frames[4]), "");
        writeFile(at("b/frames/" + frames[8]), whole["frames/" + frames[9]].toStdString());
        writeFile(at("b/frames/" + framesIn("b", "00060*.checkpoint").at(0)), "TIDECHEK");
        QVERIFY(QFile::remove(at("b/frames/" + frames[80])));
        const Outcome exported = run("export @b --format ply -o @mended");
        VERIFY_CONTAINS(exported.error, frames[70] + ": the frame is damaged");
        QVERIFY(filesIn(at("mended")) == filesIn(at("whole")));
        QCOMPARE(run("bake @a.tide -o @b").status, 0);
        QCOMPARE(changesTo(whole).join(" "), "");
        QVERIFY(QFile::remove(at("b/frames/" + framesIn("b", "*.firings").at(0))));
        QCOMPARE(run("bake @a.tide -o @b").status, 0);
        QCOMPARE(changesTo(whole).join(" "), "");
    }

    void aBakeThatIsStoppedResumesToTheSameHash_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("interrupted") << SIGINT;
        QTest::newRow("killed") << SIGKILL;
    }

    void aBakeThatIsStoppedResumesToTheSameHash()
    {
        QFETCH(int, signal);
        const QString line = "bake @a.tide -o @b --until ";
        QProcess process;
        process.start(TW_PROGRAM, wordsOf(line + "1000"));
        QTRY_VERIFY_WITH_TIMEOUT(framesIn("b").size() > 70, 120000);
        kill(pid_t(process.processId()), signal);
        QVERIFY(process.waitForFinished(-1));
        const qsizetype finished = framesIn("b").size();
        const QString until = QString::number(double(finished + 9) / 60, 'g', 12);
        VERIFY_CONTAINS(run(line + until).out,
                        QString("10 frames were baked, and %1 were there").arg(finished));
        QCOMPARE(hashOf("@b"), hashOf("@a.tide --until " + until));
        QCOMPARE(framesIn("b", "*.part"), QStringList());
    }

    // A limit on the size of a file fails a write as a full disk does. Checkpoints exceed it.
    void aWriteThatFailsKeepsTheFinishedFrames()
    {
        save(withValue(busyScene(), sceneKind().name, "preroll", 0.0));
        QProcess process;
        process.start("sh", QStringList{"-c", "ulimit -f 100; exec \"$0\" \"$@\"", TW_PROGRAM}
                                + wordsOf("bake @a.tide -o @b"));
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
        VERIFY_CONTAINS(QString(process.readAllStandardError()), "File too large");
        VERIFY_ABOVE(double(framesIn("b").size()), 60);
        QCOMPARE(run("bake @a.tide -o @b").status, 0);
        QCOMPARE(hashOf("@b"), hashOf("@a.tide"));
    }

    void sleepingWaterTakesNoRoom()
    {
        save(sceneOf(
            R"("duration": 10, "domains": [{"solver": "flip", "cell": 0.05}], "objects": [{"type": "water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]}])"));
        run("bake @a.tide -o @b");
        VERIFY_BELOW(double(QFileInfo(at("b/frames/" + framesIn("b").back())).size()), 400);
        for (const QString file : {"a.tide", "b"})
            run("export @" + file + " --format ply --from 10 -o @" + file + ".out");
        QVERIFY(!filesIn(at("b.out")).empty() && filesIn(at("b.out")) == filesIn(at("a.tide.out")));
    }

    void aBakeOfAnotherSolverIsShownAndNeverExtended()
    {
        const QString fixture = TW_SOURCE_DIR "/tests/fixtures/version-1.tidebake";
        const QMap<QString, QByteArray> files = filesIn(fixture);
        QDir().mkpath(at("b/frames"));
        for (auto file = files.begin(); file != files.end(); ++file)
            writeFile(at("b/" + file.key()), file->toStdString());
        QCOMPARE(run("export @b --format ply --option content=`particles` --option fps=60 -o @out")
                     .status,
                 0);
        const std::array<Vec3, 2> mean = meanOf(readFile(at("out/frame_00003.ply")));
        VERIFY_NEAR(mean[0].x, 0.5, 0.01);
        VERIFY_NEAR(mean[1].y, -9.81 * 0.05, 0.1);
        VERIFY_CONTAINS(run("export @b --format ply --until 1 -o @more").error, "another version");
        QCOMPARE(run("bake @a.tide -o @b").status, 2);
        QVERIFY(filesIn(at("b")) == files);
        QCOMPARE(run("bake @a.tide -o @b --force").status, 0);
        QCOMPARE(hashOf("@b"), hashOf("@a.tide"));
        writeFile(
            at("b/bake.json"),
            readFile(at("b/bake.json")).replace("\"version\": 1", "\"version\": 2").toStdString());
        for (const QString line : {"simulate @b", "bake @a.tide -o @b --force"})
            VERIFY_CONTAINS(run(line).error, "of version 2");
    }

    void aTimelineOutlivesItselfInACacheWithinItsBudget()
    {
        const Scene scene = busyScene();
        const auto cache = [&](qint64 budget) {
            return Archives{std::make_shared<FrameFolder>(at("cache"), FrameFolder::Use::Cache,
                                                          FrameFolder::Warn{}, budget)};
        };
        const std::string last
            = encodeFrame(*Timeline(scene, sharedBakes(), 1, {}, cache(1 << 30)).seek(90));
        {
            BakeCache none;
            Timeline timeline(scene, none, 1, {}, cache(1 << 30));
            QVERIFY(encodeFrame(*timeline.seek(90)) == last);
            QCOMPARE(timeline.stepsTaken(), 0);
            const Scene edited = withValue(scene, "Gate", "size", Triple{0.1, 0.3, 0.3});
            timeline.setScene(edited);
            QVERIFY(encodeFrame(*timeline.seek(90))
                    == encodeFrame(*Timeline(edited, sharedBakes()).seek(90)));
            QCOMPARE(timeline.stepsTaken(), 30);
            timeline.setScene(scene);
            QVERIFY(encodeFrame(*timeline.seek(90)) == last);
            QCOMPARE(timeline.stepsTaken(), 30);
            while (!timeline.windTo(3)) { }
            QVERIFY(encodeFrame(*timeline.seek(3))
                    == encodeFrame(*Timeline(scene, sharedBakes()).seek(3)));
        }
        Timeline(scene, sharedBakes(), 1, {}, cache(400000)).seek(150);
        qsizetype bytes = 0;
        for (const QByteArray& file : filesIn(at("cache")))
            bytes += file.size();
        VERIFY_BETWEEN(double(bytes), 100000, 400000);
    }

    // Frames that fall between the solver's lie on the same parabola as those that do not.
    void anyRateIsExactAndRangesJoinUp()
    {
        save(sceneOf(falling));
        const QString line = "export @a.tide --format ply --option content=`particles` ";
        run(line + "-o @sixty --option fps=60");
        run(line + "-o @whole --option fps=24");
        QCOMPARE(jsonIn("whole/ply.json")["fps"], 24);
        QCOMPARE(jsonIn("whole/ply.json")["frames"], 13);
        const auto mean = [&](const QString& folder, int number) {
            return meanOf(readFile(at(folder + '/' + frameFileName(number, "ply"))));
        };
        const float lag = mean("sixty", 30)[0].y - (3 - 9.81f * 0.25f / 2);
        for (int number = 1; number <= 12; ++number) {
            const float time = float(number) / 24;
            VERIFY_NEAR(mean("whole", number)[0].y, 3 - 9.81 * time * time / 2 + lag * time / 0.5,
                        0.003);
        }
        run(line + "-o @parts --option fps=24 --from 0.3 --until 0.5 --set scene.duration=9");
        run(line + "-o @parts --option fps=24 --until 0.3");
        QVERIFY(filesIn(at("parts")) == filesIn(at("whole")));

        run(line + "-o @slow --option fps=24 --option speed=0.25 --option up=`z`");
        QCOMPARE(jsonIn("slow/ply.json")["frames"], 49);
        const std::array<Vec3, 2> slow = mean("slow", 28), usual = mean("whole", 7);
        VERIFY_BELOW(length(slow[0] - Vec3{usual[0].x, -usual[0].z, usual[0].y}), 1e-4);
        VERIFY_NEAR(slow[1].z, usual[1].y / 4, 1e-3);
    }

    void twoFormatsNeverShareAnOutput()
    {
        QCOMPARE(run("export @a.tide --format gltf -o @s.glb --format pack -o @./s.glb").status, 2);
        QCOMPARE(run("export @a.tide --format vat -o @s --format flipbook -o @s/").status, 2);
    }

    void aMovieHasItsRateAndItsSoundAsLong()
    {
        save(sceneOf(falling));
        QCOMPARE(
            run("render @a.tide -o @a.mp4 --size 64x48 --draft --option fps=25 --option speed=0.5")
                .status,
            0);
        QProcess probe;
        probe.start("ffprobe", wordsOf("-v error -of json -show_streams @a.mp4"));
        QVERIFY(probe.waitForFinished());
        const QJsonValue streams
            = QJsonDocument::fromJson(probe.readAllStandardOutput())["streams"];
        QCOMPARE(streams[0]["r_frame_rate"], "25/1");
        QCOMPARE(streams[0]["nb_frames"], "25");
        VERIFY_NEAR(streams[1]["duration"].toString().toDouble(), 1, 0.03);
    }

    void aVertexAnimationKeepsWithinItsMemoryAndLoops()
    {
        QCOMPARE(run("export @a.tide --format vat -o @vat --set Tank.cell=0.025 --option memory=2 "
                     "--option loop=true")
                     .status,
                 0);
        const QJsonObject info = jsonIn("vat/vat.json");
        QCOMPARE(info["frames"], 34);
        double bytes = 0;
        for (const QJsonValue texture : info["textures"].toObject())
            bytes += texture["width"].toDouble() * texture["rows"].toDouble() * 34
                     * (texture["half"].toBool() ? 8 : 16);
        VERIFY_BETWEEN(bytes / (1 << 20), 1.5, 2.5);
    }

    void aSweepRunsEachCombinationOnce()
    {
        const QString odd = "=1+1, $(x)";
        save(renamed(renamed(busyScene(), "Pool", odd.toStdString()), "Low", "@Low"));
        const QStringList words
            = wordsOf("sweep @a.tide -o @out --until 0.3 --vary Tank.cell=[0.05,0.1] --vary")
              << odd + ".size=[[0.3,0.3,0.4], [0.2,0.2,0.2]]";
        QCOMPARE(tidewright(words).status, 0);
        const QStringList rows = QString(readFile(at("out/summary.csv"))).trimmed().split('\n');
        QCOMPARE(rows.size(), 5);
        VERIFY_CONTAINS(rows[0],
                        "run,Tank.cell,\"'=1+1, "
                        "$(x).size\",status,hash,solver_seconds,particles,volume_end,'@Low.x");
        VERIFY_CONTAINS(rows[3], "3,0.1,\"[0.3, 0.3, 0.4]\",done,"
                                     + hashOf("@a.tide --until 0.3 --set Tank.cell=0.1"));
        const QImage sheet(at("out/sheet.png"));
        QCOMPARE(sheet.width(), 2 * 492 + 12);
        QCOMPARE(sheet.pixel(12 + 492 + 240, 12 + 150),
                 QImage(at("out/run_0002/picture.png")).pixel(240, 150));

        const QMap<QString, QByteArray> first = filesIn(at("out"));
        QVERIFY(QFile::remove(at("out/run_0002/probes.csv")));
        QCOMPARE(tidewright(words).status, 0);
        const QMap<QString, QByteArray> second = filesIn(at("out"));
        QCOMPARE(second["run_0002/probes.csv"], first["run_0002/probes.csv"]);
        QCOMPARE(second["run_0003/result.json"],
                 first["run_0003/result.json"]); // With its timings.
    }

    void aSweepReportsWhatFailsAndDoesTheRest()
    {
        VERIFY_CONTAINS(run("sweep @a.tide -o @out --vary Tank.cel=[1]").error, "did you mean");
        VERIFY_CONTAINS(run("sweep @a.tide -o @out --vary Tank.cell=0.1").error,
                        "expected NAME.KEY=[JSON");
        QVERIFY(!QFileInfo::exists(at("out")));
        const Outcome outcome
            = run("sweep @a.tide -o @out --until 0.1 --vary Gate.shape=[`mesh`,`box`]");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.error, "run 1 failed");
        VERIFY_CONTAINS(QString(readFile(at("out/summary.csv"))), "\n2,box,done,");
    }
};

QTEST_GUILESS_MAIN(BakesTest)
#include "bakes_test.moc"
