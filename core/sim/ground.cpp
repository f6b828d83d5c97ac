#include "core/sim/ground.h"

#include "core/base/parallel.h"

namespace tw {

bool Ground::update(const std::vector<Earthwork>& works)
{
    const auto same = [](uint64_t digest, const Earthwork& work) { return digest == work.digest; };
    const bool builtOn = !m_heights.empty() && m_done.size() <= works.size()
                         && std::equal(m_done.begin(), m_done.end(), works.begin(), same);
    if (builtOn && m_done.size() == works.size())
        return false;
    if (!builtOn) {
        m_heights.assign(m_box.cells.product(), m_box.origin.y);
        m_done.clear();
    }
    while (m_done.size() < works.size()) {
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

float betweenColumns(const GridBox& box, const std::vector<float>& values, Vec3 point)
{
    const Int3 last = box.cells - Int3::all(1);
    const Vec3 place = clamp(box.toCells(point) - Vec3::all(0.5f), {}, last.toVec3());
    const int x = int(place.x), z = int(place.z), right = std::min(x + 1, last.x);
    const auto row = [&](int j) {
        return mix(values[j * box.cells.x + x], values[j * box.cells.x + right],
                   place.x - float(x));
    };
    return mix(row(z), row(std::min(z + 1, last.z)), place.z - float(z));
}

} // namespace tw
