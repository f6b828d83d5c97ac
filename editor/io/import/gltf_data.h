#pragma once

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <QImage>
#include <map>

namespace tw {

/// The JSON of a glTF 2.0 file and the numbers in its buffers. All of it may throw InputError.
///
/// Debian's Assimp ignores quantisation and instancing, and its TinyGLTF refuses Draco.
class GltfData {
public:
    explicit GltfData(const QString& path);

    const QJsonObject& json() const { return m_json; }
    /// An element of one of the top-level lists, such as "nodes".
    QJsonObject item(const char* list, const QJsonValue& index) const;

    /// The elements of an accessor, each of `width` numbers. 16 stands for a matrix.
    std::vector<double> numbers(const QJsonValue& accessor, size_t width);

    struct Vertices {
        std::vector<double> positions, indices;
        std::vector<double> uvs{}, colors{}; ///< In twos and threes, or empty.
        std::vector<std::vector<double>> joints{}, weights{}; ///< Sets of four for each vertex.
    };
    /// Of a mesh's primitive, which may be compressed with Draco, with one set of its uvs.
    Vertices vertices(const QJsonObject& primitive, int uvSet);
    /// Null if it is missing, or of a kind that Qt does not read.
    QImage image(const QJsonObject& image);

    /// The buffers and images that are files of their own.
    std::vector<std::string> companions() const;

private:
    QString pathOf(const QString& uri) const;
    const QByteArray& buffer(const QJsonValue& index);
    QByteArrayView view(const QJsonValue& index);
    std::vector<double> read(const QJsonObject& place, int componentType, size_t count,
                             size_t width);

    QDir m_folder;
    QJsonObject m_json;
    QByteArray m_binaryChunk;
    std::map<int, QByteArray> m_buffers;
    std::map<int, QByteArray> m_decodedViews;
};

} // namespace tw
