#include "editor/io/import/mesh_screening.h"

#include "core/base/bytes.h"
#include "core/base/wording.h"
#include "editor/io/import/raw_mesh.h"

#include <QTextStream>
#include <QtEndian>
#include <charconv>
#include <map>
#include <optional>

namespace tw {
namespace {

// A text, one line of words at a time. Lines without words are passed over.
class Lines {
public:
    explicit Lines(std::string_view text)
        : m_rest(text)
    {
    }

    bool next()
    {
        for (words.clear(); words.empty() && !m_rest.empty(); ++m_number) {
            const size_t end = std::min(m_rest.find_first_of("\r\n"), m_rest.size());
            std::string_view line = m_rest.substr(0, end);
            ended = end < m_rest.size();
            m_rest.remove_prefix(end + (m_rest.substr(end).starts_with("\r\n") ? 2 : ended));
            line = line.substr(0, line.find('#'));
            for (size_t from = 0; (from = line.find_first_not_of(" \t", from)) != line.npos;) {
                words.push_back(line.substr(from, line.find_first_of(" \t", from) - from));
                from += words.back().size();
            }
        }
        return !words.empty();
    }

    std::string_view rest() const { return m_rest; }

    [[noreturn]] void fail(const std::string& fault) const
    {
        const std::string line = std::to_string(m_number);
        throw InputError(m_rest.empty() ? Wording::tr("it is cut short: line %1 %2", {line, fault})
                                        : Wording::tr("it is damaged: line %1 %2", {line, fault}));
    }

    // Some programs write the decimal comma of their locale.
    double number(size_t word) const
    {
        std::string text(word < words.size() ? words[word] : "");
        std::replace(text.begin(), text.end(), ',', '.');
        double value = 0;
        if (std::from_chars(text.data() + text.starts_with('+'), text.data() + text.size(), value)
                .ec
            != std::errc())
            fail(Wording::tr("lacks a number"));
        return value;
    }

    std::vector<std::string_view> words;
    bool ended = true; // By a line end, and not by the end of the text.

private:
    std::string_view m_rest;
    size_t m_number = 0;
};

// Measures each coordinate from the first that it was given along that axis.
class Origin {
public:
    double offsetOf(double coordinate, size_t axis)
    {
        if (!m_first[axis])
            m_first[axis] = coordinate;
        return coordinate - *m_first[axis];
    }

    void append(std::string& text, double coordinate, size_t axis)
    {
        char digits[32];
        text.append(" ").append(digits, std::to_chars(digits, std::end(digits),
                                                      float(offsetOf(coordinate, axis)),
                                                      std::chars_format::scientific)
                                            .ptr);
    }

    // The three numbers after a keyword, and then `more`.
    void appendLine(std::string& text, const Lines& lines, std::string_view more = {})
    {
        text += lowerCase(lines.words[0]);
        for (size_t axis = 0; axis < 3; ++axis)
            append(text, lines.number(1 + axis), axis);
        text.append(more) += '\n';
    }

    std::array<double, 3> point() const
    {
        return {m_first[0].value_or(0), m_first[1].value_or(0), m_first[2].value_or(0)};
    }

private:
    std::array<std::optional<double>, 3> m_first;
};

std::string decoded(const QByteArray& file)
{
    return QTextStream(file).readAll().toStdString();
}

// A name may have spaces in it.
std::string restOfLine(const Lines& lines, size_t from)
{
    return from < lines.words.size()
               ? std::string(lines.words[from].begin(), lines.words.back().end())
               : std::string();
}

// What only colours a mesh is never a reason to refuse it, so anything but a number is 0.
float looseNumber(const Lines& lines, size_t word)
{
    const float number
        = word < lines.words.size()
              ? QByteArray(lines.words[word].data(), qsizetype(lines.words[word].size())).toFloat()
              : 0;
    return std::abs(number) < 1e6f ? number : 0;
}

std::string looseNumbers(const Lines& lines, size_t from, size_t count)
{
    std::string text;
    for (size_t word = from; word < from + count; ++word)
        text.append(" ").append(QByteArray::number(looseNumber(lines, word)).toStdString());
    return text;
}

// It is added if it is missing.
int indexIn(std::vector<std::string>& names, const std::string& name)
{
    const auto index = size_t(std::find(names.begin(), names.end(), name) - names.begin());
    if (index == names.size())
        names.push_back(name);
    return int(index);
}

// An OBJ has no count and no end mark, so only its faces can tell whether it is whole.
class ObjFaces {
public:
    void addVertex() { m_used.push_back(false); }
    void addTextureVertex() { ++m_textureVertices; }

    // Also for lines and points, which only use vertices.
    void add(std::string& text, const Lines& lines)
    {
        const bool isFace = lines.words[0] == "f";
        const auto slashes = [&](size_t word) {
            return std::count(lines.words[word].begin(), lines.words[word].end(), '/');
        };
        if (isFace && !lines.ended
            && (lines.words.size() < 4 || slashes(1) != slashes(lines.words.size() - 1)))
            lines.fail(Wording::tr("stops in the middle of a face"));
        m_corners.clear();
        for (size_t word = 1; word < lines.words.size(); ++word) {
            const double given = lines.number(word), count = double(m_used.size());
            const double index = given < 0 ? count + given : given - 1;
            if (!(index >= 0 && index < count))
                lines.fail(Wording::tr("has a vertex that has not been given"));
            m_used[m_corners.emplace_back(size_t(index))] = true;
        }
        if (!isFace || m_corners.size() < 3)
            return;
        checkTriangleCount(m_triangles += m_corners.size() - 2);
        text += 'f';
        for (size_t i = 0; i < m_corners.size(); ++i) {
            text.append(" ").append(std::to_string(m_corners[i] + 1));
            if (m_textureVertices > 0)
                text.append("/").append(std::to_string(textureVertexOf(lines.words[i + 1])));
            const auto edge = std::minmax(m_corners[i], m_corners[(i + 1) % m_corners.size()]);
            m_oddEdges ^= scramble(uint64_t(edge.first) << 32 | edge.second);
        }
        text += '\n';
    }

    bool empty() const { return m_triangles == 0; }
    bool isOpen() const { return m_oddEdges != 0; }
    bool leavesVerticesOut() const
    {
        return std::find(m_used.begin(), m_used.end(), false) != m_used.end();
    }

private:
    // Counted from 2, since the first stands in for any that is missing.
    int64_t textureVertexOf(std::string_view corner) const
    {
        int64_t given = 0;
        if (const size_t slash = corner.find('/'); slash != corner.npos)
            std::from_chars(corner.data() + slash + 1, corner.data() + corner.size(), given);
        given += given < 0 ? m_textureVertices + 1 : 0;
        return given > 0 && given <= m_textureVertices ? given + 1 : 1;
    }

    int64_t m_textureVertices = 0;
    std::vector<bool> m_used;
    std::vector<size_t> m_corners;
    size_t m_triangles = 0;
    uint64_t m_oddEdges = 0; // The digests of edges with two faces cancel.
};

struct PlyProperty {
    size_t bytes = 0, countBytes = 0; // The second is 0 unless it is a list.
    size_t axis = 3; // Below 3 for a vertex's x, y and z.
};

struct PlyElement {
    std::string name;
    size_t count = 0;
    std::vector<PlyProperty> properties{};

    [[noreturn]] void failAt(size_t row) const
    {
        throw InputError(Wording::tr("it is cut short: it holds %1 of its %2 %3 entries",
                                     {std::to_string(row), std::to_string(count), name}));
    }
};

PlyProperty plyPropertyOf(const Lines& lines, const PlyElement& element)
{
    static const std::map<std::string_view, size_t> sizes{
        {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    const auto sizeAt = [&](size_t word) {
        if (word + 1 >= lines.words.size() || !sizes.contains(lines.words[word]))
            lines.fail(Wording::tr("has a property of no known type"));
        return sizes.at(lines.words[word]);
    };
    if (lines.words.size() > 1 && lines.words[1] == "list")
        return {sizeAt(3), sizeAt(2)};
    const std::string_view name = lines.words.back();
    const bool isCoordinate
        = element.name == "vertex" && (name == "x" || name == "y" || name == "z");
    return {sizeAt(1), 0, isCoordinate ? size_t(name[0] - 'x') : 3};
}

void screenPlyText(std::string& text, Lines& lines, const PlyElement& element, Origin& origin)
{
    for (size_t row = 0; row < element.count; ++row, text += '\n') {
        if (!lines.next())
            element.failAt(row);
        size_t word = 0;
        for (const PlyProperty& property : element.properties) {
            const double first = lines.number(word);
            if (property.axis < 3) {
                origin.append(text, first, property.axis);
                ++word;
                continue;
            }
            const double more = property.countBytes > 0 ? first : 0;
            if (!(more >= 0 && double(word) + more < double(lines.words.size())))
                lines.fail(Wording::tr("lacks a number"));
            for (const size_t last = word + size_t(more); word <= last; ++word)
                text.append(word > 0 ? " " : "").append(lines.words[word]);
        }
    }
}

// Goes on from `offset`, and returns where the element ends.
size_t screenPlyBytes(std::string& bytes, size_t offset, const PlyElement& element, bool bigEndian,
                      Origin& origin)
{
    for (size_t row = 0; row < element.count && !element.properties.empty(); ++row) {
        for (const PlyProperty& property : element.properties) {
            size_t count = property.countBytes > 0 ? 0 : 1;
            for (size_t i = 0; i < property.countBytes && offset < bytes.size(); ++i, ++offset)
                count |= size_t(uint8_t(bytes[offset]))
                         << 8 * (bigEndian ? property.countBytes - 1 - i : i);
            if (offset == bytes.size() || count > (bytes.size() - offset) / property.bytes)
                element.failAt(row);
            if (char* place = &bytes[offset];
                property.axis < 3 && property.bytes == sizeof(double)) {
                const double moved = origin.offsetOf(bigEndian ? qFromBigEndian<double>(place)
                                                               : qFromLittleEndian<double>(place),
                                                     property.axis);
                bigEndian ? qToBigEndian(moved, place) : qToLittleEndian(moved, place);
            }
            offset += count * property.bytes;
        }
    }
    return offset;
}

} // namespace

ScreenedMesh screenObj(const QByteArray& file)
{
    const std::string text = decoded(QByteArray(file).replace("\\\r\n", " ").replace("\\\n", " "));
    ScreenedMesh mesh{"o mesh\nvt 0 0\n"};
    std::optional<bool> hasColors; // As its first vertex has it.
    Origin origin;
    ObjFaces faces;
    bool endsInVertices = false, ended = true, hasObjects = false;
    std::pair use(-1, -1);
    for (Lines lines(text); lines.next(); ended = lines.ended) {
        const std::string_view keyword = lines.words[0];
        if (keyword == "v") {
            hasColors = hasColors.value_or(lines.words.size() == 7);
            origin.appendLine(mesh.bytes, lines,
                              *hasColors ? looseNumbers(lines, 4, 3) : std::string());
            faces.addVertex();
            endsInVertices = true;
        } else if (keyword == "vt") {
            mesh.bytes.append("vt").append(looseNumbers(lines, 1, 2)) += '\n';
            faces.addTextureVertex();
        } else if (keyword == "mtllib") {
            mesh.libraries.push_back(restOfLine(lines, 1));
        } else if (keyword == "usemtl") {
            use.second = indexIn(mesh.materials, restOfLine(lines, 1));
        } else if (keyword == "o" || (keyword == "g" && !hasObjects)) {
            hasObjects |= keyword == "o";
            use.first = indexIn(mesh.objects, restOfLine(lines, 1));
        } else if (keyword == "f" || keyword == "l" || keyword == "p") {
            if (use != (mesh.uses.empty() ? std::pair(-1, -1) : mesh.uses.back())) {
                mesh.bytes.append("usemtl ").append(std::to_string(mesh.uses.size())) += '\n';
                mesh.uses.push_back(use);
            }
            faces.add(mesh.bytes, lines);
            endsInVertices = false;
        }
    }
    if (faces.empty())
        throw InputError(
            Wording::tr("it has no faces: it is cut short, or is only points or curves"));
    const bool lacksFaces = faces.leavesVerticesOut() && (faces.isOpen() || endsInVertices);
    if (lacksFaces && !ended)
        throw InputError(Wording::tr("it is cut short: it stops in the middle of a line, before "
                                     "the faces of some of its vertices"));
    if (lacksFaces)
        mesh.caveats.emplace_back(
            Wording::tr("has vertices that no face uses, so it may be cut short"));
    else if (!ended && faces.isOpen())
        mesh.caveats.emplace_back(
            Wording::tr("has holes, and its last line has no end, so it may be cut short"));
    mesh.origin = origin.point();
    return mesh;
}

std::map<std::string, ObjMaterial> readMaterialLibrary(const QByteArray& file)
{
    const std::string text = decoded(file);
    std::map<std::string, ObjMaterial> materials;
    std::string name;
    for (Lines lines(text); lines.next();) {
        const std::string keyword = lowerCase(lines.words[0]);
        if (keyword == "newmtl")
            name = restOfLine(lines, 1);
        else if (keyword == "kd")
            materials[name].color
                = Vec3{looseNumber(lines, 1), looseNumber(lines, 2), looseNumber(lines, 3)};
        else if (keyword == "map_kd" && lines.words.size() > 1) // The file comes after any options.
            materials[name].texture
                = restOfLine(lines, lines.words[1][0] == '-' ? lines.words.size() - 1 : 1);
    }
    return materials;
}

ScreenedMesh screenStl(const QByteArray& file)
{
    // A binary one has 80 bytes of anything, even "solid", then a count, then the triangles.
    constexpr size_t headerBytes = 84, triangleBytes = 50;
    const auto size = size_t(file.size());
    const size_t promised = size < headerBytes ? 0 : qFromLittleEndian<quint32>(file.data() + 80);
    const size_t whole = headerBytes + promised * triangleBytes;
    const std::string text = size == whole ? std::string() : decoded(file);
    if (size == whole || text.find('\0') != text.npos) {
        if (size < whole)
            throw InputError(Wording::tr(
                "it is cut short: it holds %1 of its %2 triangles",
                {std::to_string((std::max(size, headerBytes) - headerBytes) / triangleBytes),
                 std::to_string(promised)}));
        checkTriangleCount(promised);
        return {file.first(qsizetype(whole)).toStdString()};
    }

    ScreenedMesh mesh{"solid mesh\n"};
    Origin origin;
    size_t corners = 0;
    bool closed = false;
    for (Lines lines(text); lines.next();) {
        const std::string keyword = lowerCase(lines.words[0]);
        closed
            = keyword == "endsolid" || (keyword == "end" && lowerCase(lines.words.back()) != "end");
        if (keyword != "vertex")
            continue;
        mesh.bytes += corners % 3 == 0 ? "facet normal 0 0 0\nouter loop\n" : "";
        origin.appendLine(mesh.bytes, lines);
        mesh.bytes += ++corners % 3 == 0 ? "endloop\nendfacet\n" : "";
        checkTriangleCount(corners / 3);
    }
    if (!closed || corners % 3 != 0)
        throw InputError(Wording::tr(
            "it is cut short, or is not an STL file: it does not end with \"endsolid\""));
    mesh.bytes += "endsolid mesh\n";
    mesh.origin = origin.point();
    return mesh;
}

ScreenedMesh screenPly(const QByteArray& file)
{
    const std::string_view all(file.constData(), size_t(file.size()));
    const size_t headerEnd = all.find("end_header");
    if (headerEnd == all.npos)
        throw InputError(
            Wording::tr("it is cut short, or is not a PLY file: it has no \"end_header\""));
    ScreenedMesh mesh{"ply\n"};
    std::vector<PlyElement> elements;
    std::string format;
    Lines lines(all);
    while (lines.next() && lines.words[0] != "end_header") {
        const std::vector<std::string_view>& words = lines.words;
        if (words[0] == "format" && words.size() > 1)
            format = words[1];
        else if (words[0] == "element" && words.size() > 2 && lines.number(2) >= 0
                 && lines.number(2) < 1e12)
            elements.push_back({std::string(words[1]), size_t(lines.number(2))});
        else if (words[0] == "property" && !elements.empty())
            elements.back().properties.push_back(plyPropertyOf(lines, elements.back()));
        else
            continue;
        for (size_t i = 0; i < words.size(); ++i)
            mesh.bytes.append(words[i]).append(i + 1 < words.size() ? " " : "\n");
    }
    mesh.bytes += "end_header\n";

    Origin origin;
    size_t offset = mesh.bytes.size();
    if (format != "ascii")
        mesh.bytes += lines.rest();
    for (const PlyElement& element : elements) {
        checkTriangleCount(element.name == "face" ? element.count : 0);
        if (format == "ascii")
            screenPlyText(mesh.bytes, lines, element, origin);
        else
            offset = screenPlyBytes(mesh.bytes, offset, element, format == "binary_big_endian",
                                    origin);
    }
    mesh.origin = origin.point();
    return mesh;
}

} // namespace tw
