#include "editor/io/files.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

const QString everything = TW_SOURCE_DIR "/tests/scenes/everything.tide";
const QString damBreak = TW_SOURCE_DIR "/tests/scenes/dam-break.tide";

QJsonObject simulate(const QStringList& arguments)
{
    return QJsonDocument::fromJson(
               tidewright(QStringList{"simulate", "--json"} + arguments).out.toUtf8())
        .object();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void versionAndHelpNeedNoDisplay()
    {
        VERIFY_CONTAINS(tidewright({"--version"}).out, "tidewright 0.");
        VERIFY_CONTAINS(tidewright({"--help"}).out, "simulate FILE");
        VERIFY_CONTAINS(tidewright({"simulate", "--help"}).out, "--threads");
    }

    void simulateReportsTheRun()
    {
        const QJsonObject result = simulate({damBreak, "--until", "0.5", "--set", "Tank.cell=0.05",
                                             "--threads", "3", "--simd", "scalar"});
        QCOMPARE(result["steps"].toInt(), 30);
        QCOMPARE(result["time"].toDouble(), 0.5);
        QCOMPARE(result["threads"].toInt(), 3);
        QCOMPARE(result["simd"].toString(), "scalar");
        VERIFY_ABOVE(result["stages"]["pressure"].toDouble(), 1e-9);
        QCOMPARE(result["domains"][0]["particles"].toInt(), 15360);
        VERIFY_NEAR(result["domains"][0]["volume_start"].toDouble(), 0.24, 1e-3);
        QCOMPARE(simulate({damBreak, "--until", "0.5", "--set", "Tank.cell=0.05"})["hash"],
                 result["hash"]);
    }

    void probesHaveARowForEachFrameAndNamesStayText()
    {
        const QTemporaryDir folder;
        const QString csv = folder.filePath("Вода & 水.csv");
        QCOMPARE(tidewright({"simulate", everything, "--until", "0.1", "--probes", csv, "--set",
                             "depth.name=\"=1,\\\"2\""})
                     .status,
                 0);
        const QByteArrayList rows = readFile(csv).trimmed().split('\n');
        QCOMPARE(rows.size(), 8);
        QCOMPARE(rows[0], "time,\"'=1,\"\"2\",flow.x,flow.y,flow.z");
        QVERIFY(rows[1].startsWith("0,0.21"));
        QVERIFY(rows[7].startsWith("0.1,"));
    }

    void packSimulatesLikeItsScene()
    {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("scene.tidepack");
        QCOMPARE(tidewright({"export", everything, "--format", "PACK", "-o", pack}).status, 0);
        QCOMPARE(tidewright({"check", pack}).status, 0);
        const QString hash = simulate({everything, "--until", "0.3"})["hash"].toString();
        QCOMPARE(hash.size(), 16);
        QCOMPARE(simulate({pack, "--until", "0.3"})["hash"].toString(), hash);

        writeFile(pack, readFile(pack).chopped(9).toStdString());
        const Outcome damaged = tidewright({"simulate", pack});
        QCOMPARE(damaged.status, 2);
        VERIFY_CONTAINS(damaged.error, "scene.tidepack: the pack is damaged");
    }

    void warningsAloneExitZero()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.tide"),
                  R"({"format": "tidewright-scene", "version": 1, "domains": [{"solver": "flip"}],
            "objects": [{"type": "water", "name": "Lost", "position": [9, 9, 9]}]})");
        const Outcome outcome = tidewright({"check", folder.filePath("a.tide")});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.error, R"(warning: "Lost" is outside every domain)");
    }

    void failuresHaveTheirStatusAndCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("no file") << QStringList{"check", "absent.tide"} << 2
                                 << "absent.tide: No such file";
        QTest::newRow("no argument") << QStringList{"simulate"} << 2 << "expected one file";
        QTest::newRow("command") << QStringList{"simulat", damBreak} << 2
                                 << R"(did you mean "simulate"?)";
        QTest::newRow("option") << QStringList{"simulate", damBreak, "--untill", "1"} << 2
                                << R"(did you mean "--until"?)";
        QTest::newRow("number") << QStringList{"simulate", damBreak, "--until", "1,5"} << 2
                                << "--until must be a number";
        QTest::newRow("simd") << QStringList{"simulate", damBreak, "--simd", "mmx"} << 2
                              << "--simd must be";
        QTest::newRow("set") << QStringList{"simulate", damBreak, "--set", "Tank.cel=1"} << 2
                             << R"(dam-break.tide: after --set: domain "Tank": unknown key "cel")";
        QTest::newRow("format") << QStringList{"export", damBreak, "--format", "pak", "-o", "x"}
                                << 2 << R"(did you mean "pack"?)";
        QTest::newRow("over its input")
            << QStringList{"export", damBreak, "--format", "pack", "-o", damBreak} << 2
            << "this is the input";
        QTest::newRow("unwritable")
            << QStringList{"export", damBreak, "--format", "pack", "-o", "absent/x.tidepack"} << 1
            << "absent/x.tidepack: No such file";
        QTest::newRow("no display") << QStringList{"play", damBreak} << 1 << "display";
    }

    void failuresHaveTheirStatusAndCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Outcome outcome = tidewright(arguments);
        QTEST(outcome.status, "status");
        VERIFY_CONTAINS(outcome.error, message);
        QCOMPARE(outcome.out, QString());
    }

    void killedCommandKeepsTheOlderOutput()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("probes.csv"), "older");
        QProcess process;
        process.start(TW_PROGRAM, {"simulate", everything, "--until", "3000", "--probes",
                                   folder.filePath("probes.csv")});
        QVERIFY(!process.waitForFinished(1500));
        process.kill();
        process.waitForFinished();
        QCOMPARE(readFile(folder.filePath("probes.csv")), "older");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"probes.csv"});
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
