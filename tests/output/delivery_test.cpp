// What a finished shot is delivered as: EXR with motion blur, PLY with whitewater, and VDB.
#include "editor/io/files.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/vdb_reader/vdb_reader.h"

#include <ImfRgbaFile.h>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>

using namespace tw;
using namespace tw::test;

class DeliveryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    Outcome run(const QString& command, const std::string& objects, const QString& output,
                const QString& options) const
    {
        writeFile(
            path("scene.tide"),
            R"({"format": "tidewright-scene", "version": 1, "domains": [{"name": "Tank", "solver": "flip", "size": [1, 1, 1], "cell": 0.04}], "objects": [)"
                + objects + "]}");
        return tidewright(QStringList{command, path("scene.tide"), "-o", path(output), "--force"}
                          + options.split(' '));
    }

    // A picture of 200 by 100.
    std::vector<Imf::Rgba> readExr(const QString& name) const
    {
        Imf::RgbaInputFile file(qPrintable(path(name)));
        std::vector<Imf::Rgba> pixels(size_t(200) * 100);
        file.setFrameBuffer(pixels.data(), 1, 200);
        file.readPixels(0, 99);
        return pixels;
    }

private slots:
    void anExrIsInProportionToTheLight()
    {
        const std::string wall
            = R"({"type": "wall", "position": [0.5, 0.5, 0.5], "size": [0.6, 0.6, 0.6], "color": "#ffffff", "finish": "matte"})";
        const Outcome outcome = run("render", wall, "one.exr", "--until 0 --size 200x100");
        VERIFY_CONTAINS(outcome.out, "OpenGL");
        QCOMPARE(
            run("render", wall, "more/", "--until 0 --size 200x100 --exr --set scene.exposure=3")
                .status,
            0);
        const Imf::Rgba one = readExr("one.exr")[10100],
                        more = readExr("more/frame_00000.exr")[10100];
        VERIFY_NEAR(more.g / one.g, 8, 0.1);
        VERIFY_ABOVE(more.g, 2);
        QCOMPARE(float(one.a), 1.0f);
        VERIFY_CONTAINS(run("render", wall, "movie.mp4", "--exr").error, "EXR");
    }

    void aBadSkyIsNamed()
    {
        for (const auto& [file, cause] :
             {std::pair("gone.exr", "No such file"),
              {TW_SOURCE_DIR "/tests/fixtures/slope.png", "not an EXR"}}) {
            const Outcome outcome
                = run("render", "", "sky.png", QString("--set scene.sky=\"%1\"").arg(file));
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.error, cause);
        }
    }

    void motionIsBlurredByAsFarAsItGoes()
    {
        for (const std::string type : {"body", "water"}) {
            // The middle of the picture's cover along x, in pixels.
            const auto middleAt = [&](const QString& time, const QString& shutter) {
                run("render",
                    R"({"type": ")" + type
                        + R"(", "position": [0.2, 0.5, 0.5], "velocity": [6, 0, 0]}, {"type": "camera", "position": [0.5, 0.5, 3], "look_at": [0.5, 0.5, 0.5]})",
                    "blur.exr",
                    "--size 200x100 --transparent --set scene.gravity=0 --set "
                    "scene.tank_glass=false --set scene.tank_floor=false --set scene.shutter="
                        + shutter + " --until " + time);
                const std::vector<Imf::Rgba> pixels = readExr("blur.exr");
                double cover = 0, moment = 0;
                for (size_t i = 0; i < pixels.size(); ++i) {
                    cover += pixels[i].a;
                    moment += pixels[i].a * double(i % 200);
                }
                return moment / cover;
            };
            const double sharp = middleAt("0.05", "0");
            VERIFY_NEAR((sharp - middleAt("0.05", "1")) / (sharp - middleAt("0.0333", "0")), 0.5,
                        0.08);
        }
    }

    void plyHasVelocitiesAndWhitewater()
    {
        const std::string water
            = R"({"type": "water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]}, {"type": "water", "position": [0.5, 0.7, 0.5], "size": [0.3, 0.3, 0.3], "velocity": [0, -3, 0]})";
        const auto records = [&](const QString& content, qsizetype bytes) {
            run("export", water, content,
                "--format ply --from 0.3 --until 0.3 --option content=\"" + content + '"');
            const QByteArray file = readFile(path(content + "/frame_00009.ply"));
            const QString header = file.left(file.indexOf("end_header\n") + 11);
            return std::pair(
                header,
                file.mid(header.size(),
                         bytes * header.section("element vertex ", 1).section('\n', 0, 0).toInt()));
        };
        const auto [header, vertices] = records("surface", 43);
        VERIFY_CONTAINS(
            header,
            "blue\nproperty float vx\nproperty float vy\nproperty float vz\nproperty float foam\n");
        float fastest = 0;
        for (qsizetype at = 0; at < vertices.size(); at += 43)
            fastest = std::max(fastest, std::abs(qFromUnaligned<float>(vertices.data() + at + 31)));
        VERIFY_BETWEEN(fastest, 1, 8);

        const auto [fleckHeader, flecks] = records("whitewater", 36);
        VERIFY_CONTAINS(fleckHeader, "property uint id\nproperty uchar kind\n");
        QSet<int> kinds;
        for (qsizetype at = 0; at < flecks.size(); at += 36)
            kinds << flecks[at + 31];
        QCOMPARE(kinds, QSet<int>({0, 1, 2}));
    }

    void vdbHasDistancesHollowSolidsAndTheWholeVelocity()
    {
        QCOMPARE(
            run("export",
                R"({"type": "water", "position": [0.5, 0.3, 0.5], "size": [1, 0.6, 1], "velocity": [2, 0, 0]},
            {"type": "wall", "shape": "sphere", "position": [0.5, 0.3, 0.5], "size": [0.3, 0.3, 0.3]})",
                "vdb", "--format vdb --until 0")
                .status,
            0);
        const std::vector<VdbSample> at
            = sampleVdb(path("vdb/frame_00000.vdb").toStdString(), {{0.3, 0.6, 0.3},
                                                                    {0.3, 0.63, 0.3},
                                                                    {0.3, 0.57, 0.3},
                                                                    {0.5, 0.3, 0.5},
                                                                    {0.68, 0.3, 0.5},
                                                                    {0.15, 0.3, 0.15}});
        VERIFY_NEAR(at[0].surface, 0, 0.003);
        VERIFY_NEAR(at[0].speedAlongX, 2, 0.02);
        VERIFY_NEAR(at[1].surface, 0.03, 0.004);
        VERIFY_NEAR(at[2].surface, -0.03, 0.004);
        VERIFY_NEAR(at[3].surface, 0.06, 0.001);
        VERIFY_NEAR(at[4].surface, -0.03, 0.004);
        VERIFY_NEAR(at[5].surface, -0.06, 0.001);
    }
};

QTEST_GUILESS_MAIN(DeliveryTest)
#include "delivery_test.moc"
