#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QTest>

// Includes point one way, as docs/architecture.md draws them.
namespace {

QStringList solvers()
{
    return QDir(TW_SOURCE_DIR "/core/solvers").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

// With its file, or nothing.
QString firstMatch(const QString& folder, const QRegularExpression& pattern,
                   const QRegularExpression& exempt)
{
    QDirIterator files(TW_SOURCE_DIR "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                       QDirIterator::Subdirectories);
    if (!files.hasNext())
        return folder + " has no source";
    while (files.hasNext()) {
        QFile file(files.next());
        if (!file.open(QIODevice::ReadOnly))
            return file.fileName() + " cannot be read";
        const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(file.readAll()));
        if (match.hasMatch() && !file.fileName().contains(exempt))
            return file.fileName() + ": " + match.captured();
    }
    return {};
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesPointOneWay_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("allowed");
        const QString colliders = "base|geometry|numerics|colliders", sim = colliders + "|sim",
                      scene = sim + "|scene";
        QTest::newRow("base") << "core/base"
                              << "base";
        const auto add = [](const QString& name, const QString& below) {
            QTest::newRow(qPrintable(name)) << "core/" + name << below + '|' + name;
        };
        add("geometry", "base");
        add("numerics", "base");
        add("colliders", colliders);
        for (const char* name : {"sim", "particles", "bodies", "surface", "audio", "scene"})
            add(name, sim);
        add("render", sim + "|surface");
        add("playback", scene + "|bodies");
        add("objects", scene);
        add("pack", scene + "|playback");
        for (const QString& solver : solvers())
            add("solvers/" + solver, scene + "|particles");
        add("runtime", scene + "|objects|solvers|playback|pack");
        add("api", scene + "|runtime|surface|render|audio");
        QTest::newRow("editor") << "editor" << scene + "|playback|pack|surface|render|audio";
    }

    void includesPointOneWay()
    {
        QFETCH(QString, folder);
        QFETCH(QString, allowed);
        const QString outsideCore = folder.startsWith("core") ? "|.editor/|<Q" : "";
        const QRegularExpression forbidden(
            QString("#include (.core/(?!(%1)/)|.app/|<sys/|<unistd%2).*")
                .arg(allowed, outsideCore));
        QCOMPARE(firstMatch(folder, forbidden, QRegularExpression("base/platform.cpp")), "");
    }

    void onlyTheRendererAndTheApiKnowOpenGl()
    {
        QCOMPARE(firstMatch("core", QRegularExpression("#include <(GL|EGL).*"),
                            QRegularExpression("core/(render/gl|api)/")),
                 "");
    }

    // They ask for a Capability or a Trait instead.
    void nothingAsksForASolverOrGuessesATypeFromItsKeys()
    {
        const QRegularExpression guess(
            QString(
                "(?:[=!]= *\"(?:%1)\"|flatAxis *(?:[=!<>]=|[<>])|(?:kind|[tT]ype)(?:->|\\.)name "
                "*[=!]= *\"|(?:kind|[tT]ype)(?:->|\\.)find\\(\"\\w+\"\\)(?!->)).*")
                .arg(solvers().join('|')));
        for (const char* folder : {"core", "editor", "app"})
            QCOMPARE(firstMatch(folder, guess,
                                QRegularExpression("core/solvers/|grid_box.h|solver_type.h")),
                     "");
        for (const char* line : {"name == \"flip\"", "box.flatAxis == 1", "type.find(\"hills\")"})
            QVERIFY(guess.match(line).hasMatch());
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
