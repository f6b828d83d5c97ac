#include "editor/io/export/usd_text.h"

#include "core/base/parallel.h"

#include <charconv>

namespace tw {
namespace {

struct UsdArray {
    const char* declaration;
    bool isPerVertex;
    std::function<std::string()> list;
};

// So that a number of this size keeps that many digits.
int decimalsFor(double size, int digits)
{
    int decimals = 0;
    for (double least = std::pow(10, digits - 1); size < least && decimals < 9; least /= 10)
        ++decimals;
    return decimals;
}

// As whole numbers with an exponent, which are written several times as fast as decimals.
template <class ValueAt>
std::string listOf(size_t count, int decimals, ValueAt valueAt)
{
    constexpr size_t longest = 3 * 24 + 3;
    const double scale = std::pow(10, decimals);
    std::string text = "[";
    std::array<char, 64 * longest> buffer; // NOLINT(*-member-init)
    char* next = buffer.data();
    const auto add = [&](double number) {
        const auto whole = int64_t(number * scale + std::copysign(0.5, number));
        next = std::to_chars(next, next + 20, whole).ptr;
        if (decimals > 0 && whole != 0)
            next = std::copy_n(std::array{'e', '-', char('0' + decimals)}.data(), 3, next);
        *next++ = ',';
    };
    for (size_t i = 0; i < count; ++i) {
        if constexpr (const auto value = valueAt(i); std::is_same_v<decltype(value), const Vec3>) {
            *next++ = '(';
            for (const float component : {value.x, value.y, value.z})
                add(component);
            next[-1] = ')';
            *next++ = ',';
        } else {
            add(value);
        }
        if (i % 64 == 63 || i + 1 == count)
            text.append(buffer.data(), std::exchange(next, buffer.data()));
    }
    if (count > 0)
        text.pop_back();
    text += ']';
    return text;
}

template <class PlaceAt, class VelocityAt>
std::vector<UsdArray> motionOf(const UsdGeometry& how, size_t count, size_t moving, float radius,
                               PlaceAt placeAt, VelocityAt velocityAt)
{
    const Mat3 turn = how.axis.turn();
    Bounds bounds;
    for (size_t i = 0; i < count; ++i)
        bounds = bounds.joined(turn * placeAt(i));
    bounds = count > 0 ? bounds.grown(radius + 1e-5f * largest(bounds.size())) : Bounds{{}, {}};
    const int decimals = decimalsFor(largest(bounds.size()), 6);
    std::vector<UsdArray> arrays{
        {"point3f[] points", false,
         [=] { return listOf(count, decimals, [&](size_t i) { return turn * placeAt(i); }); }},
        {"float3[] extent", false, [=] {
             return listOf(2, decimals,
                           [&](size_t i) { return i == 0 ? bounds.low : bounds.high; });
         }}};
    if (how.time || how.declaresOnly)
        arrays.push_back({"vector3f[] velocities", false, [=, speed = float(how.speed)] {
                              return listOf(moving, decimalsFor(speed, 4),
                                            [&](size_t i) { return turn * velocityAt(i) * speed; });
                          }});
    return arrays;
}

std::string linesOf(const UsdGeometry& how, const std::vector<UsdArray>& arrays)
{
    std::vector<std::string> lists(arrays.size());
    if (!how.declaresOnly)
        parallelFor(int(arrays.size()),
                    [&](int i) { lists[size_t(i)] = arrays[size_t(i)].list(); });
    std::string text;
    size_t bytes = 0;
    for (const std::string& list : lists)
        bytes += list.size() + 100;
    text.reserve(bytes);
    for (size_t i = 0; i < arrays.size(); ++i) {
        text += arrays[i].declaration;
        if (how.time)
            text.append(".timeSamples = {")
                .append(std::to_string(*how.time))
                .append(": ")
                .append(lists[i])
                .append("}");
        else if (!how.declaresOnly)
            text.append(" = ").append(lists[i]);
        text += !how.time && arrays[i].isPerVertex ? " (interpolation = \"vertex\")\n" : "\n";
    }
    return text;
}

} // namespace

std::string usdNumber(double number)
{
    return QByteArray::number(number, 'g', 9).toStdString();
}

std::string usdTuple(std::initializer_list<float> numbers)
{
    std::string text;
    for (const float number : numbers)
        text.append(text.empty() ? "(" : ", ").append(usdNumber(number));
    return text + ')';
}

std::string usdAnimated(const std::string& declaration, const std::vector<float>& times,
                        FunctionRef<std::string(size_t)> valueAt)
{
    const std::string first = valueAt(0);
    std::string samples;
    bool changes = false;
    for (size_t i = 0; i < times.size(); ++i) {
        const std::string value = valueAt(i);
        changes |= value != first;
        samples.append(usdNumber(times[i])).append(": ").append(value).append(", ");
    }
    return declaration + (changes ? ".timeSamples = {" + samples + "}\n" : " = " + first + '\n');
}

std::string UsdGeometry::of(const ColoredMesh& mesh) const
{
    const size_t count = mesh.vertices.size();
    std::vector<UsdArray> arrays = motionOf(
        *this, count, mesh.velocities.size(), 0,
        [&](size_t i) { return mesh.vertices[i].position; },
        [&](size_t i) { return mesh.velocities[i]; });
    arrays.insert(
        arrays.end(),
        {{"int[] faceVertexIndices", false,
          [&] {
              return listOf(3 * mesh.triangles.size(), 0,
                            [&](size_t i) { return mesh.triangles[i / 3][i % 3]; });
          }},
         {"normal3f[] normals", true,
          [&] {
              return listOf(count, 3, [&, turn = axis.turn()](size_t i) {
                  return turn * mesh.vertices[i].normal;
              });
          }},
         {"color3f[] primvars:displayColor", true,
          [&] { return listOf(count, 3, [&](size_t i) { return mesh.vertices[i].color; }); }},
         {"float[] primvars:foam", true,
          [&] { return listOf(count, 2, [&](size_t i) { return mesh.vertices[i].foam; }); }},
         {"int[] faceVertexCounts", false,
          [&] { return listOf(mesh.triangles.size(), 0, [](size_t) { return 3U; }); }}});
    return linesOf(*this, arrays);
}

std::string UsdGeometry::of(const std::vector<Particle>& flecks, double radius) const
{
    const size_t count = flecks.size();
    std::vector<UsdArray> arrays = motionOf(
        *this, count, count, float(radius), [&](size_t i) { return flecks[i].position; },
        [&](size_t i) { return flecks[i].velocity; });
    arrays.insert(arrays.end(),
                  {{"int64[] ids", false,
                    [&] { return listOf(count, 0, [&](size_t i) { return flecks[i].id; }); }},
                   {"float[] widths", true,
                    [&] {
                        return listOf(count, decimalsFor(radius, 2), [&](size_t i) {
                            return float(2 * radius) * std::sqrt(flecks[i].strength);
                        });
                    }},
                   {"int[] primvars:kind", true, [&] {
                        return listOf(count, 0, [&](size_t i) { return uint32_t(flecks[i].kind); });
                    }}});
    return linesOf(*this, arrays);
}

} // namespace tw
