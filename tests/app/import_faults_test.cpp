// A file is read rightly or refused by name, and never misread.
#include "editor/io/files.h"
#include "editor/io/import/imports.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <ImfRgbaFile.h>
#include <QImage>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

using Point = std::array<double, 3>;

// Of an octahedron 0.6 by 0.8 by 1 m, whose volume is a sixth of its box's.
constexpr std::array<Point, 6> corners{
    {{0.3, 0, 0}, {-0.3, 0, 0}, {0, 0.4, 0}, {0, -0.4, 0}, {0, 0, 0.5}, {0, 0, -0.5}}};
constexpr std::array<std::array<int, 3>, 8> faces{
    {{0, 2, 4}, {2, 1, 4}, {1, 3, 4}, {3, 0, 4}, {2, 0, 5}, {1, 2, 5}, {3, 1, 5}, {0, 3, 5}}};
constexpr Point survey{512345.67, 120.1, 5412345.89};

QByteArray numbersOf(int corner, Point origin)
{
    QByteArray text;
    for (size_t axis = 0; axis < 3; ++axis)
        text += ' ' + QByteArray::number(corners[size_t(corner)][axis] + origin[axis], 'f', 3);
    return text + '\n';
}

QByteArray obj(Point origin = {})
{
    QByteArray text;
    for (int i = 0; i < 6; ++i)
        text += 'v' + numbersOf(i, origin);
    for (const auto& face : faces)
        text += QString("f %1//1 %2//1 %3//1\n")
                    .arg(face[0] + 1)
                    .arg(face[1] + 1)
                    .arg(face[2] + 1)
                    .toLatin1();
    return text;
}

QByteArray textStl(Point origin = {})
{
    QByteArray text = "solid rock\n";
    for (const auto& face : faces)
        text += "facet normal 0 0 0\nouter loop\nvertex" + numbersOf(face[0], origin) + "vertex"
                + numbersOf(face[1], origin) + "vertex" + numbersOf(face[2], origin)
                + "endloop\nendfacet\n";
    return text + "endsolid rock\n";
}

template <class... Numbers>
void put(QByteArray& bytes, Numbers... numbers)
{
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
}

QByteArray binaryStl(float x = 0)
{
    QByteArray bytes = QByteArray("solid, though it is binary").leftJustified(80);
    put(bytes, uint32_t(faces.size()));
    for (const auto& face : faces) {
        put(bytes, Vec3{});
        for (const int corner : face)
            put(bytes, toVec3(corners[size_t(corner)]) + Vec3{x, 0, 0});
        put(bytes, uint16_t(0));
    }
    return bytes;
}

QByteArray ply(bool binary, Point origin = {})
{
    QByteArray bytes
        = QByteArray("ply\nformat ") + (binary ? "binary_little_endian" : "ascii")
          + " 1.0\nelement vertex 6\nproperty double x\nproperty double y\nproperty double "
            "z\nelement face 8\nproperty list uchar int vertex_indices\nend_header\n";
    for (int i = 0; i < 6; ++i) {
        const Point& corner = corners[size_t(i)];
        binary ? put(bytes, corner[0] + origin[0], corner[1] + origin[1], corner[2] + origin[2])
               : void(bytes += numbersOf(i, origin).mid(1));
    }
    for (const auto& face : faces)
        binary ? put(bytes, uint8_t(3), face)
               : void(bytes
                      += QString("3 %1 %2 %3\n").arg(face[0]).arg(face[1]).arg(face[2]).toLatin1());
    return bytes;
}

// Quantised to decimetres and interleaved. Accessor 2 is two places, 0.6 m apart along x.
QByteArray gltfBuffer()
{
    QByteArray bytes;
    for (const Point& corner : corners)
        put(bytes, int8_t(std::lround(10 * corner[0])), int8_t(std::lround(10 * corner[1])),
            int8_t(std::lround(10 * corner[2])), int8_t(99));
    for (const auto& face : faces)
        put(bytes, uint8_t(face[0]), uint8_t(face[1]), uint8_t(face[2]));
    put(bytes, Vec3{}, Vec3{6, 0, 0});
    return bytes;
}

QByteArray gltf(const QByteArray& node = {}, const QByteArray& top = {})
{
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "buffers": [{"uri": "a%20b+c.bin", "byteLength": 72}],
        "nodes": [{"children": [1], "scale": [0.1, 0.1, 0.1], "translation": [512345.67, 120.1, 5412345.89]}, {"mesh": 0)"
           + node + R"(}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "bufferViews": [{"buffer": 0, "byteLength": 24, "byteStride": 4}, {"buffer": 0, "byteOffset": 24, "byteLength": 48}],
        "accessors": [{"bufferView": 0, "componentType": 5120, "count": 6, "type": "VEC3"}, {"bufferView": 1, "componentType": 5121, "count": 24, "type": "SCALAR"},
            {"bufferView": 1, "byteOffset": 24, "componentType": 5126, "count": 2, "type": "VEC3"}])"
           + top + '}';
}

double volumeOf(const Import& mesh)
{
    double sum = 0;
    for (const Triangle& t : mesh.triangles)
        sum += dot(mesh.points[t[0]], cross(mesh.points[t[1]], mesh.points[t[2]])) / 6;
    return sum * mesh.size.x * mesh.size.y * mesh.size.z;
}

QString caveatsOf(const Import& import)
{
    QString text;
    for (const std::string& caveat : import.caveats)
        text += caveat.c_str();
    return text;
}

} // namespace

class ImportFaultsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Import read(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_folder.filePath(name), bytes.toStdString());
        return *importFile(m_folder.filePath(name));
    }

    Import readExr(const std::vector<Imf::Rgba>& row)
    {
        const QString path = m_folder.filePath("a.exr");
        {
            Imf::RgbaOutputFile file(qPrintable(path), int(row.size()), 1);
            file.setFrameBuffer(row.data(), 1, row.size());
            file.writePixels(1);
        }
        return *importFile(path);
    }

    static void addFile(const char* name, const QByteArray& bytes, const QString& words = {})
    {
        QTest::newRow(name) << bytes << words;
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
    }

private slots:
    void initTestCase() { writeFile(m_folder.filePath("a b+c.bin"), gltfBuffer().toStdString()); }

    void aMeshIsReadWholeWithAnyCaveat_data()
    {
        addColumns();
        addFile("plain.obj", obj());
        addFile("marked.obj", "\xef\xbb\xbf" + obj().replace("\n", "\r\n"));
        addFile("wide.obj", QStringEncoder(QStringEncoder::Utf16,
                                           QStringEncoder::Flag::WriteBom)(QString(obj())));
        addFile("commas.obj", obj().replace('.', ','));
        addFile("unended.obj", obj().chopped(1));
        addFile("survey.obj", obj(survey));
        addFile("survey.stl", textStl(survey));
        addFile("binary.stl", binaryStl());
        addFile("padded.stl", binaryStl() + "\r\n");
        addFile("survey.ply", ply(false, survey));
        addFile("doubles.ply", ply(true, survey));
        addFile(
            "quantised.gltf",
            gltf({},
                 R"(, "extensionsRequired": ["KHR_mesh_quantization", "KHR_materials_unlit"])"));
    }

    void aMeshIsReadWholeWithAnyCaveat()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const Import mesh = read(QTest::currentDataTag(), bytes);
        QCOMPARE(mesh.failure, "");
        QCOMPARE(mesh.points.size(), size_t(6));
        VERIFY_NEAR(volumeOf(mesh), 0.08, 1e-6);
        QCOMPARE(mesh.caveats.empty(), words.isEmpty());
        VERIFY_CONTAINS(caveatsOf(mesh), words);
    }

    void instancesAndDracoAreRead()
    {
        const Import pair = read(
            "a.gltf",
            gltf(
                R"(, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}})"));
        VERIFY_NEAR(volumeOf(pair), 0.16, 1e-6);
        VERIFY_NEAR(pair.size.x, 1.2, 1e-6);
        // The same octahedron, with the stream that draco_encoder makes of it.
        VERIFY_NEAR(volumeOf(*importFile(TW_SOURCE_DIR "/tests/scenes/draco.gltf")), 0.08, 1e-3);
    }

    void aBadMeshIsRefusedWithItsCause_data()
    {
        addColumns();
        addFile("newer.gltf", gltf({}, R"(, "extensionsRequired": ["KHR_gaussian_splatting"])"),
                "extension KHR_gaussian_splatting");
        addFile("skinned.gltf", gltf(R"(, "skin": 0)"), "one of its skins that is not there");
        addFile("cycle.gltf", gltf(R"(, "children": [0])"), "two parents");
        addFile("lost.gltf", gltf().replace("a%20b", "gone"), "gone+c.bin, which is missing");
        addFile("long.gltf", gltf().replace(R"("count": 24)", R"("count": 99)"), "cut short");
        addFile("half.gltf", gltf().left(200), "cut short");
        addFile("index.obj", "v 0 0 0\nv 1 0 0\nf 1 2 9\nv 0 1 0\n",
                "line 3 has a vertex that has not been given");
        addFile("empty.stl", "", "the file is empty");
        addFile("text.png", "text", "not a PNG picture");
        addFile("text.exr", "text", "not an EXR picture");
    }

    void aBadMeshIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        VERIFY_CONTAINS(read(QTest::currentDataTag(), bytes).failure.c_str(), words);
    }

    void aMeshThatIsCutAnywhereNeverPassesInSilence_data()
    {
        addColumns();
        addFile("a.obj", obj());
        addFile("text.stl", textStl());
        addFile("binary.stl", binaryStl());
        addFile("text.ply", ply(false));
        addFile("binary.ply", ply(true));
    }

    void aMeshThatIsCutAnywhereNeverPassesInSilence()
    {
        QFETCH(QByteArray, bytes);
        for (qsizetype size = 1; size < bytes.size(); ++size) {
            const Import mesh = read(QTest::currentDataTag(), bytes.left(size));
            // An OBJ that ends with a line, and uses all its vertices, is just a mesh with a hole.
            const bool isAnOpenMesh
                = bytes[0] == 'v' && bytes[size - 1] == '\n' && mesh.triangles.size() > 4;
            QVERIFY2(QString(mesh.failure.c_str() + caveatsOf(mesh)).contains("cut short")
                         || mesh.triangles.size() == 8 || isAnOpenMesh,
                     qPrintable(QString("at %1: %2").arg(size).arg(mesh.failure.c_str())));
        }
    }

    void singlePrecisionFarAwayIsACaveat()
    {
        VERIFY_CONTAINS(caveatsOf(read("a.stl", binaryStl(500000))), "far from the origin");
    }

    void pixelsWithNoDataTakeTheHeightsRoundThem()
    {
        for (const Imf::Rgba gap : {Imf::Rgba(-9999, 0, 0), Imf::Rgba(NAN, 0, 0),
                                    Imf::Rgba(-32768, 0, 0), Imf::Rgba(0, 0, 0, 0)}) {
            const Import picture
                = readExr({{200, 0, 0}, {220, 0, 0}, gap, {260, 0, 0}, {150, 0, 0, 0.5f}});
            QCOMPARE(picture.failure, "");
            for (size_t i = 0; i < 5; ++i)
                VERIFY_NEAR(picture.map.heights[i], (std::array{0.0, 0.2, 0.4, 0.6, 1.0}[i]), 1e-6);
            VERIFY_CONTAINS(caveatsOf(picture), "no data in 1 of its pixels");
        }
    }

    void whatIsClearInAnExrIsNotPaint()
    {
        QCOMPARE(
            readExr({{0, 0, 0, 1}, {0, 0, 0, 0}, {0.4f, 0.4f, 0.4f, 0.6f}, {1, 1, 1, 1}}).map.dark,
            std::vector<uint8_t>({1, 0, 0, 0}));
    }

    void aColourPictureIsWarnedOfOnlyAsHeights()
    {
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(qRgb(60, 134, 160));
        QVERIFY(picture.save(m_folder.filePath("rgb.png")));
        const auto warnings = [&](const std::string& object) {
            writeFile(m_folder.filePath("a.tide"),
                      R"({"format": "tidewright-scene", "version": 1, "duration": 0.01,
                "domains": [{"solver": "pond"}], "objects": [{"type": "water", "size": [2, 1, 2]}, {"file": "rgb.png", )"
                          + object + "}]}");
            return tidewright({"simulate", m_folder.filePath("a.tide")}).error;
        };
        VERIFY_CONTAINS(warnings(R"("type": "terrain")"), "rgb.png is in colour");
        QCOMPARE(warnings(R"("type": "wall", "shape": "painted")"), "");
        VERIFY_CONTAINS(warnings(R"("type": "wall")"), R"("Wall" has no use for "file")");
    }

    void aPictureMayHave8193PixelsASideAndNoMore()
    {
        QImage picture(8193, 8193, QImage::Format_Grayscale16);
        picture.fill(Qt::white);
        QVERIFY(picture.save(m_folder.filePath("large.png"), nullptr, 80));
        QCOMPARE(importFile(m_folder.filePath("large.png"))->map.heights.size(),
                 size_t(8193 * 8193));
        QVERIFY(picture.copy(0, 0, 8194, 1).save(m_folder.filePath("long.png")));
        VERIFY_CONTAINS(importFile(m_folder.filePath("long.png"))->failure.c_str(),
                        "limit of 8193");
    }
};

QTEST_GUILESS_MAIN(ImportFaultsTest)
#include "import_faults_test.moc"
