#pragma once

#include "core/render/gl/gl.h"

namespace tw::render {

/// A stroke, a drop or a sparkle: a quad about `middle`.
struct Mark {
    Vec3 middle, along, across; ///< Metres; `along` and `across` reach its edges.
    Rgba color;
    Rgba character; ///< Whatever else its shader needs.
};

class MarkGeometry : public Geometry {
public:
    MarkGeometry()
        : Geometry({{3}, {3}, {3}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}})
    {
    }
};

/// In the order of their keys.
template <class Key>
std::vector<Mark> inOrder(std::vector<std::pair<Key, Mark>> keyed)
{
    std::sort(keyed.begin(), keyed.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Mark> marks;
    marks.reserve(keyed.size());
    for (const auto& entry : keyed)
        marks.push_back(entry.second);
    return marks;
}

} // namespace tw::render
