#include "editor/io/import/gltf_data.h"

#include "editor/io/files.h"
#include "editor/io/import/raw_mesh.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>
#include <draco/compression/decode.h>
#include <meshoptimizer.h>
#include <numeric>

namespace tw {
namespace {

struct Component {
    size_t bytes;
    double full; // What stands for 1 where it is normalised.
    double (*read)(const char*);
};

template <class T>
Component componentOf()
{
    return {sizeof(T), double(std::numeric_limits<T>::max()),
            [](const char* bytes) { return double(qFromLittleEndian<T>(bytes)); }};
}

const Component& componentOf(int type)
{
    static const std::map<int, Component> all{
        {5120, componentOf<qint8>()},   {5121, componentOf<quint8>()},
        {5122, componentOf<qint16>()},  {5123, componentOf<quint16>()},
        {5125, componentOf<quint32>()}, {5126, componentOf<float>()}};
    if (!all.contains(type))
        throw InputError(Wording::tr("it is damaged: an accessor has numbers of no known type"));
    return all.at(type);
}

// A count, an offset or a length. One that is left out is 0.
size_t sizeOf(const QJsonValue& value)
{
    const double number = value.toDouble();
    if (!(number >= 0 && number < 1e12))
        throw InputError(Wording::tr("it is damaged: a length is out of range"));
    return size_t(number);
}

QByteArrayView part(QByteArrayView bytes, size_t offset, size_t length)
{
    if (offset + length > size_t(bytes.size()))
        throw InputError(
            Wording::tr("it is cut short: its data ends before the part that a mesh needs"));
    return bytes.sliced(qsizetype(offset), qsizetype(length));
}

void normalise(std::vector<double>& numbers, const QJsonObject& accessor)
{
    if (!accessor["normalized"].toBool())
        return;
    const double full = componentOf(accessor["componentType"].toInt()).full;
    for (double& number : numbers)
        number = std::max(number / full, -1.0);
}

GltfData::Vertices decodeDraco(QByteArrayView bytes, const QJsonObject& ids, const QString& uvName)
{
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), size_t(bytes.size()));
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    const auto valuesOf = [&](const QString& name, int8_t width) {
        const draco::PointAttribute* attribute
            = decoded.ok() && ids.contains(name)
                  ? decoded.value()->GetAttributeByUniqueId(uint32_t(ids[name].toInt()))
                  : nullptr;
        std::vector<double> values(attribute ? size_t(width) * decoded.value()->num_points() : 0);
        for (uint32_t i = 0; i < values.size() / size_t(width); ++i)
            attribute->ConvertValue(attribute->mapped_index(draco::PointIndex(i)), width,
                                    &values[size_t(width) * i]);
        return values;
    };
    GltfData::Vertices vertices{
        valuesOf("POSITION", 3), {}, valuesOf(uvName, 2), valuesOf("COLOR_0", 3)};
    for (int set = 0; ids.contains(QString("JOINTS_%1").arg(set)); ++set) {
        vertices.joints.push_back(valuesOf(QString("JOINTS_%1").arg(set), 4));
        vertices.weights.push_back(valuesOf(QString("WEIGHTS_%1").arg(set), 4));
    }
    if (vertices.positions.empty())
        throw InputError(
            Wording::tr("it is damaged: a mesh that is compressed with Draco does not decode"));
    const draco::Mesh& mesh = *decoded.value();
    for (draco::FaceIndex i(0); i < mesh.num_faces(); ++i)
        for (const draco::PointIndex& corner : mesh.face(i))
            vertices.indices.push_back(corner.value());
    return vertices;
}

// `coding` is the EXT_meshopt_compression of a buffer view. The library asserts what is checked
// here.
QByteArray decodeMeshopt(QByteArrayView bytes, const QJsonObject& coding)
{
    const size_t count = sizeOf(coding["count"]), stride = sizeOf(coding["byteStride"]),
                 size = size_t(bytes.size());
    const QString mode = coding["mode"].toString(), filter = coding["filter"].toString("NONE");
    const bool isVertices = mode == "ATTRIBUTES";
    const bool fits = isVertices
                          ? stride > 0 && stride <= 256 && stride % 4 == 0
                                && (filter != "OCTAHEDRAL" || stride <= 8)
                                && (filter != "QUATERNION" || stride == 8)
                          : (stride == 2 || stride == 4) && (mode != "TRIANGLES" || count % 3 == 0);
    checkTriangleCount(count / 3);
    QByteArray plain(fits && count * stride < 100 * size + 1000 ? qsizetype(count * stride) : 0, 0);
    using Decode = int (*)(void*, size_t, size_t, const unsigned char*, size_t);
    const Decode triangles = meshopt_decodeIndexBuffer, sequence = meshopt_decodeIndexSequence;
    const Decode decode = isVertices            ? meshopt_decodeVertexBuffer
                          : mode == "TRIANGLES" ? triangles
                                                : sequence;
    if (plain.isEmpty()
        || decode(plain.data(), count, stride, reinterpret_cast<const unsigned char*>(bytes.data()),
                  size)
               != 0)
        throw InputError(
            Wording::tr("it is damaged: data that is compressed with meshopt does not decode"));
    if (isVertices && filter != "NONE")
        (filter == "OCTAHEDRAL"   ? meshopt_decodeFilterOct
         : filter == "QUATERNION" ? meshopt_decodeFilterQuat
                                  : meshopt_decodeFilterExp)(plain.data(), count, stride);
    return plain;
}

} // namespace

GltfData::GltfData(const QString& path)
    : m_folder(QFileInfo(path).absoluteDir())
{
    QByteArray text = readFile(path);
    if (text.startsWith("glTF")) { // A header of three words, then chunks: a length, a type, bytes.
        const QByteArray file = text;
        const auto word = [&](size_t offset) {
            return size_t(qFromLittleEndian<quint32>(part(file, offset, 4).data()));
        };
        if (word(4) != 2)
            throw InputError(Wording::tr("it is not of glTF version 2; export it again as that"));
        text = part(file, 20, word(12)).toByteArray();
        if (const size_t next = 20 + word(12); next < word(8))
            m_binaryChunk = part(file, next + 8, word(next)).toByteArray();
    }
    m_json = QJsonDocument::fromJson(text).object();
    const QString version = std::as_const(m_json)["asset"]["version"].toString();
    if (version.isEmpty())
        throw InputError(Wording::tr("it is not a glTF file, or is cut short"));
    if (!version.startsWith('2'))
        throw InputError(Wording::tr("it is not of glTF version 2; export it again as that"));
}

QJsonObject GltfData::item(const char* list, const QJsonValue& index) const
{
    const QJsonValue found = m_json[list][index.toInt(-1)];
    if (!found.isObject())
        throw InputError(
            Wording::tr("it is damaged: it refers to one of its %1 that is not there", {list}));
    return found.toObject();
}

QString GltfData::pathOf(const QString& uri) const
{
    return m_folder.filePath(QUrl::fromPercentEncoding(uri.toUtf8()));
}

const QByteArray& GltfData::buffer(const QJsonValue& index)
{
    const QString uri = item("buffers", index)["uri"].toString();
    if (uri.isEmpty())
        return m_binaryChunk;
    const auto [found, added] = m_buffers.try_emplace(index.toInt());
    if (added && uri.startsWith("data:"))
        found->second = QByteArray::fromBase64(uri.section(',', 1).toLatin1());
    else if (added && QFileInfo(pathOf(uri)).isFile())
        found->second = readFile(pathOf(uri));
    else if (added)
        throw InputError(
            Wording::tr("its data is in %1, which is missing", {pathOf(uri).toStdString()}));
    return found->second;
}

QByteArrayView GltfData::view(const QJsonValue& index)
{
    const QJsonObject found = item("bufferViews", index);
    const auto bytesOf = [this](const QJsonObject& place) {
        return part(buffer(place["buffer"]), sizeOf(place["byteOffset"]),
                    sizeOf(place["byteLength"]));
    };
    const QJsonObject coding = found["extensions"]["EXT_meshopt_compression"].toObject();
    if (coding.isEmpty())
        return bytesOf(found);
    QByteArray& decoded = m_decodedViews[index.toInt()];
    if (decoded.isEmpty())
        decoded = decodeMeshopt(bytesOf(coding), coding);
    return decoded;
}

std::vector<double> GltfData::read(const QJsonObject& place, int componentType, size_t count,
                                   size_t width)
{
    checkTriangleCount(count / 3);
    std::vector<double> numbers(count * width);
    if (!place.contains("bufferView") || count == 0)
        return numbers;
    const Component& component = componentOf(componentType);
    const size_t packed = width * component.bytes;
    const size_t stride
        = std::max(sizeOf(item("bufferViews", place["bufferView"])["byteStride"]), packed);
    const char* first = part(view(place["bufferView"]), sizeOf(place["byteOffset"]),
                             (count - 1) * stride + packed)
                            .data();
    for (size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = component.read(first + i / width * stride + i % width * component.bytes);
    return numbers;
}

std::vector<double> GltfData::numbers(const QJsonValue& index, size_t width)
{
    const QJsonObject accessor = item("accessors", index), sparse = accessor["sparse"].toObject();
    if (accessor["type"]
        != (width == 1    ? QString("SCALAR")
            : width == 16 ? QString("MAT4")
                          : QString("VEC%1").arg(width)))
        throw InputError(Wording::tr("it is damaged: an accessor has elements of the wrong size"));
    const int type = accessor["componentType"].toInt();
    const size_t count = sizeOf(accessor["count"]), changes = sizeOf(sparse["count"]);
    std::vector<double> all = read(accessor, type, count, width);

    const std::vector<double> places = read(sparse["indices"].toObject(),
                                            sparse["indices"]["componentType"].toInt(), changes, 1),
                              values = read(sparse["values"].toObject(), type, changes, width);
    for (size_t i = 0; i < changes; ++i) {
        if (!(places[i] >= 0 && places[i] < double(count)))
            throw InputError(Wording::tr("it is damaged: a sparse accessor points beyond its end"));
        std::copy_n(&values[i * width], width, &all[size_t(places[i]) * width]);
    }
    normalise(all, accessor);
    return all;
}

GltfData::Vertices GltfData::vertices(const QJsonObject& primitive, int uvSet)
{
    const QString uvName = QString("TEXCOORD_%1").arg(uvSet);
    const QJsonValue position = primitive["attributes"]["POSITION"];
    if (const QJsonValue draco = primitive["extensions"]["KHR_draco_mesh_compression"];
        draco.isObject())
        return decodeDraco(view(draco["bufferView"]), draco["attributes"].toObject(), uvName);
    Vertices found{numbers(position, 3), {}};
    if (const QJsonValue uvs = primitive["attributes"][uvName]; uvs.isDouble())
        found.uvs = numbers(uvs, 2);
    if (const QJsonValue colors = primitive["attributes"]["COLOR_0"]; colors.isDouble()) {
        const size_t width = item("accessors", colors)["type"] == "VEC4" ? 4 : 3;
        found.colors = numbers(colors, width);
        size_t at = 0;
        std::erase_if(found.colors, [&](double) { return at++ % width == 3; });
    }
    for (int set = 0; primitive["attributes"][QString("JOINTS_%1").arg(set)].isDouble(); ++set) {
        found.joints.push_back(numbers(primitive["attributes"][QString("JOINTS_%1").arg(set)], 4));
        found.weights.push_back(
            numbers(primitive["attributes"][QString("WEIGHTS_%1").arg(set)], 4));
    }
    if (primitive.contains("indices")) {
        found.indices = numbers(primitive["indices"], 1);
    } else {
        found.indices.resize(found.positions.size() / 3);
        std::iota(found.indices.begin(), found.indices.end(), 0.0);
    }
    return found;
}

QImage GltfData::image(const QJsonObject& image)
{
    const QString uri = image["uri"].toString();
    if (uri.startsWith("data:"))
        return QImage::fromData(QByteArray::fromBase64(uri.section(',', 1).toLatin1()));
    if (uri.isEmpty())
        return image.contains("bufferView") ? QImage::fromData(view(image["bufferView"]))
                                            : QImage();
    return QFileInfo(pathOf(uri)).isFile() ? QImage(pathOf(uri)) : QImage();
}

std::vector<std::string> GltfData::companions() const
{
    std::vector<std::string> paths;
    for (const char* list : {"buffers", "images"})
        for (const QJsonValue entry : m_json[list].toArray())
            if (const QString uri = entry["uri"].toString();
                !uri.isEmpty() && !uri.startsWith("data:"))
                paths.push_back(pathOf(uri).toStdString());
    return paths;
}

} // namespace tw
