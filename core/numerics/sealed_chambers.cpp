#include "core/numerics/sealed_chambers.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/sealed_chambers.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {

void findLinks(SealedChambers::Links* all, const PoissonSolver::Level& level)
{
    forBlocks(level.blocks, [&level, all](const Block& block) {
        const int i = block.index;
        SealedChambers::Links links{{}, {}, bitsOf(load(&level.dirichlet[i]) > 0)};
        for (int axis = 0; axis < level.layout.axes(); ++axis) {
            const float* coupling = &level.coupling[axis][i];
            links.low[axis] = bitsOf(load(coupling) > 0);
            links.high[axis] = bitsOf(load(coupling + level.layout.stride[axis]) > 0);
        }
        all[i / 8] = links;
    });
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(findLinks);

// Lets the air in from a block's neighbours. Returns whether it has reached another cell.
bool SealedChambers::vent(const Layout& layout, int block)
{
    Links* own = &m_links[size_t(block / 8)];
    int vented = own->vented | (own->low[0] & (own[-1].vented >> 7))
                 | (own->high[0] & (own[1].vented << 7));
    for (int axis = 1; axis < 3; ++axis) {
        const int step = layout.stride[axis] / 8;
        vented |= (own->low[axis] & own[-step].vented) | (own->high[axis] & own[step].vented);
    }
    for (int before = 0; vented != 0xff && std::exchange(before, vented) != vented;)
        vented |= (own->low[0] & (vented << 1)) | (own->high[0] & (vented >> 1));
    return std::exchange(own->vented, uint8_t(vented)) != vented;
}

// Air floods in from the surface, in sweeps down and up by turns. The first reaches nearly all.
void SealedChambers::find(const PoissonSolver::Level& level)
{
    const Layout& layout = level.layout;
    resizeField(m_links, layout.size() / 8 + 1);
    resizeField(m_members, layout.size());
    for (const Block& block : m_blocks)
        std::fill_n(&m_members[size_t(block.index)], 8, 0);
    HWY_DYNAMIC_DISPATCH(findLinks)(m_links.data(), level);

    const auto undecided
        = [&](const Block& block) { return m_links[size_t(block.index / 8)].undecided(); };
    bool spreading = false;
    const auto sweepBack = [&](const std::vector<Block>& blocks) {
        std::vector<Block> left;
        spreading = false;
        for (auto block = blocks.rbegin(); block != blocks.rend(); ++block) {
            spreading |= vent(layout, block->index);
            if (undecided(*block) != 0)
                left.push_back(*block);
        }
        return left;
    };
    m_blocks = sweepBack(level.blocks.list());
    while (spreading)
        m_blocks = sweepBack(m_blocks);
    if (!m_blocks.empty() && m_blocks.front().index > m_blocks.back().index)
        std::reverse(m_blocks.begin(), m_blocks.end());

    for (const Block& block : m_blocks)
        for (int lane = 0, bits = undecided(block); lane < 8; ++lane)
            m_members[size_t(block.index) + size_t(lane)] = (bits >> lane) & 1;
    m_components.find(layout, m_blocks, m_members, level.coupling.data());
}

} // namespace tw
#endif
