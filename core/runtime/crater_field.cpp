#include "core/runtime/crater_field.h"

namespace tw {
namespace {

constexpr float tearStep = Crater::widest / 255;

} // namespace

void CraterField::dig(const Crater& crater)
{
    Bounds area = Bounds{crater.position, crater.position}.grown(1.6f * crater.radius);
    area.low.y = area.high.y = m_box.bounds().middle().y;
    if (!area.overlaps(m_box.bounds()))
        return;
    m_columns = std::make_shared<Columns>(*m_columns);
    m_columns->depths.resize(m_box.cells.product());
    m_columns->tears.resize(m_box.cells.product());
    m_box.forCellsIn(area, [&](Int3 column) {
        const auto i = size_t(m_box.cells.offsetOf(column));
        const Vec3 point = m_box.toMetres(column.toVec3() + Vec3::all(0.5f));
        m_columns->depths[i] += crater.depthAt(point);
        m_columns->tears[i]
            = std::max(m_columns->tears[i],
                       uint8_t(std::clamp((Crater::widest - crater.tornReachOf(point)) / tearStep,
                                          0.0f, 255.0f)));
    });
    m_digest = Hasher(m_digest).add(crater).value();
}

std::optional<Earthwork> CraterField::earthwork() const
{
    if (m_columns->depths.empty())
        return std::nullopt;
    return Earthwork{
        .area = m_box.bounds(),
        .digest = m_digest,
        .reshape
        = [box = m_box, columns = m_columns](
              Vec3 point, float) { return point.y - betweenColumns(box, columns->depths, point); },
        .dress =
            [box = m_box, columns = m_columns](Vec3 point, Cover& cover) {
                Crater::tear(cover, Crater::widest
                                        - tearStep * betweenColumns(box, columns->tears, point));
            },
        .isRevised = true};
}

void CraterField::listState(StateList& state, const std::string& prefix)
{
    state.value(prefix + "digest", m_digest);
    state.array(prefix + "depths", m_columns->depths).within(0);
    state.array(prefix + "tears", m_columns->tears);
    state.require([this] {
        const size_t count = m_columns->depths.size();
        return m_columns->tears.size() == count && (count == 0 || count == m_box.cells.product());
    });
}

} // namespace tw
