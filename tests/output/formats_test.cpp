// What every format owes its user. tests/clients loads their files in other programs.
#include "editor/io/export/formats.h"
#include "editor/io/files.h"
#include "editor/io/render/render_job.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/scene_run.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

using Options = decltype(Entity::values);

Scene sample(const QString& name)
{
    return sceneFile("resources/samples/" + name.toStdString() + ".tide");
}

ExportJob jobOf(const Format& format, const Scene& scene, FrameRange frames, const QString& path,
                const Options& options = {})
{
    return {scene,  sharedBakes(),
            frames, {&format, format.name, options},
            {path}, [](double) { return true; }};
}

QMap<QString, QByteArray> filesIn(const QTemporaryDir& folder)
{
    return test::filesIn(folder.path(), QDir::Dirs | QDir::Hidden);
}

// Exports into a folder of its own, and reads the manifest.
struct Exported {
    Exported(const Format& format, const Scene& scene, FrameRange frames,
             const Options& options = {})
    {
        exportScene(format, jobOf(format, scene, frames, folder.path(), options));
        info = QJsonDocument::fromJson(
                   readFile(folder.filePath(QString::fromStdString(format.name) + ".json")))
                   .object();
    }
    QImage picture(const QString& name) const
    {
        return QImage(folder.filePath(name)).convertToFormat(QImage::Format_ARGB32);
    }
    QImage tile(const QString& name, int index) const
    {
        const int columns = info["columns"].toInt(), width = info["width"].toInt(),
                  height = info["height"].toInt();
        return picture(name).copy(index % columns * width, index / columns * height, width, height);
    }

    QTemporaryDir folder;
    QJsonObject info;
};

double meanDifference(const QImage& a, const QImage& b)
{
    const QImage first = a.convertToFormat(QImage::Format_ARGB32_Premultiplied),
                 second = b.convertToFormat(first.format());
    double sum = 0;
    for (qsizetype i = 0; i < first.sizeInBytes(); ++i)
        sum += std::abs(first.constBits()[i] - second.constBits()[i]);
    return sum / double(first.sizeInBytes());
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void repeatsItsBytesCancelsCleanlyAndIsAboutAsLargeAsItSays_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("name");
        for (int i = 0; i < int(formats().size()); ++i)
            for (const char* name : {"wreck", "tunnel", "oil-and-water", "park-pond"})
                if (formats()[size_t(i)]->fits(sample(name)))
                    QTest::addRow("%s of %s", formats()[size_t(i)]->name.c_str(), name)
                        << i << name;
    }
    void repeatsItsBytesCancelsCleanlyAndIsAboutAsLargeAsItSays()
    {
        QFETCH(int, index);
        QFETCH(QString, name);
        const Format& format = *formats()[size_t(index)];
        const QTemporaryDir folder;
        const Options options = format.find("fps") ? Options{{"fps", 5.0}} : Options{};
        ExportJob job = jobOf(format, sample(name), {0, 84}, folder.filePath("out"), options);
        double last = 0;
        bool rises = true;
        job.progress = [&](double share) {
            return rises &= share >= last - 1e-9 && share <= 1, last = share, true;
        };
        QVERIFY(exportScene(format, job));
        QVERIFY(rises && last == 1);
        const QMap<QString, QByteArray> written = filesIn(folder);
        double bytes = 0;
        for (const QByteArray& file : written)
            bytes += double(file.size());
        qInfo() << "estimate over size:" << format.bytes(job) / bytes;
        VERIFY_BETWEEN(format.bytes(job) / bytes, 0.25, 4);

        job.progress = [](double) { return true; };
        QVERIFY(exportScene(format, job));
        QVERIFY(filesIn(folder) == written);
        job.frames.last = 24;
        for (const double limit : {0.1, 0.99}) {
            job.progress = [limit](double share) { return share < limit; };
            QVERIFY(!exportScene(format, job));
            QVERIFY(filesIn(folder) == written);
        }
    }

    void aMisfitNamesTheFormatsThatFit()
    {
        const QTemporaryDir folder;
        const auto complaint = [&](const Format& format, const char* name,
                                   const Options& options = {}) {
            return complaintOf([&] {
                exportScene(format,
                            jobOf(format, sample(name), {0, 600}, folder.filePath("out"), options));
            });
        };
        VERIFY_CONTAINS(
            complaint(vatFormat(), "tunnel"),
            "whose solver is ink; these formats do: pack, web, gltf, flowmap, flipbook, vdb, wav");
        VERIFY_CONTAINS(complaint(vdbFormat(), "stream"), "gltf, vat, flowmap, flipbook, ply");
        VERIFY_CONTAINS(complaint(flipbookFormat(), "wreck", {{"width", 2048.0}}),
                        "the limit is 16384");
        VERIFY_CONTAINS(complaint(flipbookFormat(), "wreck", {{"camera", std::string("Crane")}}),
                        "no camera");
        QVERIFY(filesIn(folder).isEmpty());
    }

    void eachDomainThatFitsGetsAFolder()
    {
        const QTemporaryDir folder;
        const Scene scene = sceneOf(
            R"("domains": [{"solver": "flip"}, {"solver": "ink", "origin": [2, 0, 0]}, {"solver": "mpm", "name": "../Slice", "origin": [4, 0, 0]}])");
        for (const Format* format : {&plyFormat(), &vatFormat(), &vdbFormat(), &flowmapFormat()})
            QVERIFY(exportScene(*format, jobOf(*format, scene, {0, 2}, folder.path())));
        const QMap<QString, QByteArray> files = filesIn(folder);
        QVERIFY(files.contains("domain_1/frame_00001.ply") && !files.contains("domain_2/ply.json")
                && files.contains("domain_2/vdb.json"));
        VERIFY_CONTAINS(files["domain_3/vat.json"], R"("domain": "../Slice")");
    }

    void stillWaterDoesNotCreepAndItsEdgesArePadded()
    {
        for (const std::string solver : {"flip", "mpm", "pond"}) {
            const Exported map(flowmapFormat(),
                               sceneOf(R"("domains": [{"solver": ")" + solver + R"("}], "objects": [
                {"type": "wall", "position": [0.75, 0.5, 0.5], "size": [0.5, 1, 1]},
                {"type": "water", "position": [0.25, 0.25, 0.5], "size": [0.5, 0.5, 1]}])"),
                               {0, 60}, {{"size", 100.0}});
            const QImage flow = map.picture("flow.png"), depth = map.picture("depth.png");
            forEachIn({}, {100, 100, 1},
                      [&](Int3 at) { QCOMPARE(flow.pixel(at.x, at.y) & 0xffff00, 0x808000U); });
            QCOMPARE(qBlue(flow.pixel(25, 99)), 255);
            QCOMPARE(qBlue(flow.pixel(56, 99)), 0);
            for (const int x : {25, 56})
                VERIFY_NEAR(qRed(depth.pixel(x, 99)) / 255.0
                                * map.info["depth"].toObject()["scale"].toDouble(),
                            0.49, 0.03);
            QCOMPARE(qRed(depth.pixel(70, 99)), 0);
        }
    }

    void flipbookPicturesAreThoseOfRender()
    {
        const Exported book(flipbookFormat(), sample("wreck"), {30, 60},
                            {{"width", 160.0}, {"height", 120.0}, {"fps", 10.0}});
        QCOMPARE(book.info["frames"].toInt(), 6);
        RenderOptions options{.size = {160, 120}, .transparent = true};
        const QString still = book.folder.filePath("still.png");
        QVERIFY(renderScene(jobOf(flipbookFormat(), sample("wreck"), {54, 54}, still), options));
        QCOMPARE(meanDifference(book.tile("atlas.png", 4), QImage(still)), 0.0);
        VERIFY_ABOVE(meanDifference(book.tile("atlas.png", 3), QImage(still)), 0.2);
        QCOMPARE(qAlpha(book.tile("atlas.png", 4).pixel(0, 0)), 0);
    }

    void aLoopGoesOnFromItsLastPictureToItsFirst()
    {
        Options options{{"width", 64.0}, {"height", 64.0}};
        const Exported plain(flipbookFormat(), sample("tunnel"), {20, 50}, options);
        options["loop"] = true;
        const Exported loop(flipbookFormat(), sample("tunnel"), {20, 50}, options);
        QCOMPARE(loop.info["frames"].toInt(), 12);
        for (const auto& [own, other] : {std::pair{11, 11}, {0, 12}, {4, 4}})
            VERIFY_BELOW(
                meanDifference(loop.tile("atlas.png", own), plain.tile("atlas.png", other)), 0.01);
        for (const int other : {2, 14})
            VERIFY_ABOVE(meanDifference(loop.tile("atlas.png", 2), plain.tile("atlas.png", other)),
                         0.1);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
