#include "core/surface/cube_cases.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace tw {
namespace {

using Loop = std::vector<CubeEdge>;
using CubeTriangles = std::vector<std::array<CubeEdge, 3>>;

CubeEdge edgeBetween(int a, int b)
{
    return {uint8_t(a & b), uint8_t(std::countr_zero(unsigned(a ^ b)))};
}

bool shareAFace(CubeEdge a, CubeEdge b)
{
    return (~(a.corner ^ b.corner) & 7 & ~(1 << a.axis) & ~(1 << b.axis)) != 0;
}

// On each face, a line cuts off each run of corners that are outside.
std::vector<std::pair<CubeEdge, CubeEdge>> linesOnFaces(int inside)
{
    std::vector<std::pair<CubeEdge, CubeEdge>> lines;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2, side = face % 2, base = side << axis;
        const int u = 1 << (axis + 2 - side) % 3, v = 1 << (axis + 1 + side) % 3;
        const auto corner = [&](int k) {
            return std::array{base, base | u, base | u | v, base | v}[size_t(k % 4)];
        };
        const auto isIn = [&](int k) { return (inside >> corner(k) & 1) != 0; };
        for (int k = 0; k < 4; ++k) {
            if (!isIn(k) || isIn(k + 1))
                continue;
            int last = k + 1;
            while (!isIn(last + 1))
                ++last;
            lines.emplace_back(edgeBetween(corner(last), corner(last + 1)),
                               edgeBetween(corner(k), corner(k + 1)));
        }
    }
    return lines;
}

// NOLINTNEXTLINE(misc-no-recursion): a loop has at most seven corners.
std::optional<CubeTriangles> triangulated(const Loop& loop)
{
    if (loop.size() == 3)
        return CubeTriangles{{loop[0], loop[1], loop[2]}};
    for (size_t ear = 0; ear < loop.size(); ++ear) {
        const CubeEdge before = loop[(ear + loop.size() - 1) % loop.size()],
                       after = loop[(ear + 1) % loop.size()];
        Loop rest = loop;
        rest.erase(rest.begin() + ptrdiff_t(ear));
        if (std::optional<CubeTriangles> others
            = shareAFace(before, after) ? std::nullopt : triangulated(rest)) {
            others->push_back({before, loop[ear], after});
            return others;
        }
    }
    return std::nullopt;
}

} // namespace

const std::array<CubeTriangles, 256>& cubeCases()
{
    static const std::array<CubeTriangles, 256> cases = [] {
        std::array<CubeTriangles, 256> all;
        for (size_t inside = 0; inside < all.size(); ++inside)
            for (auto lines = linesOnFaces(int(inside)); !lines.empty();) {
                Loop loop;
                for (auto next = lines.begin(); next != lines.end();) {
                    loop.push_back(next->second);
                    lines.erase(next);
                    next = std::find_if(lines.begin(), lines.end(), [&](const auto& line) {
                        return line.first == loop.back();
                    });
                }
                for (const auto& triangle : triangulated(loop).value_or(CubeTriangles{}))
                    all[inside].push_back(triangle);
            }
        return all;
    }();
    return cases;
}

} // namespace tw
