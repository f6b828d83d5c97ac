#include "core/sim/ground.h"

#include "core/base/parallel.h"

#include <utility>

namespace tw {

// NOLINTNEXTLINE(misc-no-recursion): only once.
bool Ground::update(const std::vector<Earthwork>& works)
{
    const auto same = [](uint64_t digest, const Earthwork& work) { return digest == work.digest; };
    if (!m_underLast.empty()
        && (works.size() != m_done.size() || !same(m_done.back(), works.back()))) {
        m_heights = std::exchange(m_underLast, {});
        m_done.pop_back();
        update(works);
        return true;
    }
    const bool builtOn = !m_heights.empty() && m_done.size() <= works.size()
                         && std::equal(m_done.begin(), m_done.end(), works.begin(), same);
    if (builtOn && m_done.size() == works.size())
        return false;
    if (!builtOn) {
        m_heights.assign(m_box.cells.product(), m_box.origin.y);
        m_done.clear();
    }
    while (m_done.size() < works.size()) {
        m_underLast = works[m_done.size()].isRevised ? m_heights : std::vector<float>{};
        apply(works[m_done.size()]);
        m_done.push_back(works[m_done.size()].digest);
    }
    return true;
}

void Ground::apply(const Earthwork& work)
{
    const Int3 low = Int3::floorWithin(m_box.toCells(work.area.low), {}, m_box.cells),
               high
               = Int3::floorWithin(m_box.toCells(work.area.high) + Vec3::all(1), {}, m_box.cells);
    const int reach = int(std::min(work.meanReach / m_box.cell + 1, 1e4f)), stride = reach / 4 + 1;
    std::vector<float> changed = m_heights;
    parallelFor(std::max(high.z - low.z, 0), [&](int row) {
        for (int x = low.x, z = low.z + row; x < high.x; ++x) {
            float sum = 0, count = 0;
            for (int j = -reach / stride; j <= reach / stride && work.meanReach > 0; ++j)
                for (int i = -reach / stride; i <= reach / stride; ++i, ++count)
                    sum += at(x + i * stride, z + j * stride);
            Vec3 point = m_box.toMetres({float(x) + 0.5f, 0, float(z) + 0.5f});
            point.y = at(x, z);
            if (work.reaches(point))
                changed[x + m_box.cells.x * z] = std::max(
                    work.reshape(point, count > 0 ? sum / count : point.y), m_box.origin.y);
        }
    });
    m_heights.swap(changed);
}

float Ground::under(Vec3 point) const
{
    return betweenColumns(m_box, m_heights, point);
}

} // namespace tw
