#include "core/geometry/excerpt.h"

#include "core/base/hash.h"

#include <unordered_map>

namespace tw {

Import coatOf(const Import& file, std::span<const uint32_t> primitives)
{
    Import part;
    const Coat& whole = file.coat;
    if (whole.corners.empty())
        return part;
    part.coat.textures = whole.textures;
    for (const uint32_t primitive : primitives) {
        const uint32_t first = file.model.firstTriangleOf(primitive),
                       end = file.model.primitives[primitive].end;
        part.coat.corners.insert(part.coat.corners.end(),
                                 whole.corners.begin() + 3 * ptrdiff_t(first),
                                 whole.corners.begin() + 3 * ptrdiff_t(end));
        const auto own
            = std::partition_point(whole.parts.begin(), whole.parts.end(),
                                   [&](const Coat::Part& each) { return each.end <= first; });
        part.coat.parts.push_back(
            {uint32_t(part.coat.corners.size() / 3), own == whole.parts.end() ? -1 : own->texture});
    }
    return part;
}

Import excerptOf(const Import& file, std::span<const uint32_t> primitives, const Pose& frame)
{
    Import part = coatOf(file, primitives);
    std::unordered_map<uint32_t, uint32_t> places;
    Bounds bounds;
    const auto placeOf = [&](uint32_t corner) {
        const auto [found, added] = places.try_emplace(corner, uint32_t(part.points.size()));
        if (added)
            bounds = bounds.joined(part.points.emplace_back(
                frame.toLocal(file.middle + file.points[corner] * file.size)));
        return found->second;
    };
    for (const uint32_t primitive : primitives)
        for (uint32_t i = file.model.firstTriangleOf(primitive);
             i < file.model.primitives[primitive].end; ++i) {
            const Triangle& t = file.triangles[i];
            part.triangles.push_back({placeOf(t[0]), placeOf(t[1]), placeOf(t[2])});
        }
    part.middle = bounds.middle();
    part.size = max(bounds.size(), Vec3::all(std::max(1e-4f * largest(bounds.size()), 1e-6f)));
    Hasher hasher(file.digest);
    for (Vec3& point : part.points) {
        point = (point - part.middle) / part.size;
        hasher.add(point);
    }
    for (const Triangle& triangle : part.triangles)
        hasher.add(triangle);
    part.digest = hasher.value();
    return part;
}

} // namespace tw
