#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QTest>

// Includes point one way, as docs/architecture.md draws them.
class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesPointOneWay_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("allowed");
        const QString sim = "base|geometry|sim", scene = sim + "|scene";
        QTest::newRow("base") << "core/base"
                              << "base";
        QTest::newRow("geometry") << "core/geometry"
                                  << "base|geometry";
        QTest::newRow("sim") << "core/sim" << sim;
        QTest::newRow("render") << "core/render" << sim + "|render";
        QTest::newRow("grid") << "core/grid" << sim + "|grid";
        QTest::newRow("bodies") << "core/bodies" << sim + "|bodies";
        QTest::newRow("playback") << "core/playback" << scene + "|bodies|playback";
        QTest::newRow("audio") << "core/audio" << sim + "|audio";
        QTest::newRow("scene") << "core/scene" << scene;
        for (const char* name : {"objects", "pack"})
            QTest::newRow(name) << QString("core/") + name << scene + '|' + name;
        for (const QString& solver :
             QDir(TW_SOURCE_DIR "/core/solvers").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(solver))
                << "core/solvers/" + solver << scene + "|grid|solvers/" + solver;
        QTest::newRow("runtime") << "core/runtime"
                                 << scene + "|objects|solvers|playback|pack|runtime";
        QTest::newRow("api") << "core/api" << scene + "|runtime|render|audio|api";
        QTest::newRow("editor") << "editor" << scene + "|playback|pack|render|audio";
    }

    void includesPointOneWay()
    {
        QFETCH(QString, folder);
        QFETCH(QString, allowed);
        const QString outsideCore = folder.startsWith("core") ? "|.editor/|<Q" : "";
        const QRegularExpression forbidden(
            QString("#include (.core/(?!(%1)/)|.app/|<sys/|<unistd%2).*")
                .arg(allowed, outsideCore));
        QDirIterator files(TW_SOURCE_DIR "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QRegularExpressionMatch match
                = forbidden.match(QString::fromUtf8(file.readAll()));
            QVERIFY2(!match.hasMatch() || file.fileName().endsWith("base/platform.cpp"),
                     qPrintable(file.fileName() + ": " + match.captured()));
        }
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
