#pragma once

#include "core/sim/crater.h"
#include "core/sim/state_list.h"

#include <memory>
#include <optional>

namespace tw {

/// All the craters that a host has blasted in one pond, as values for each column. Their number
/// thus changes neither the cost of the next nor the size of a state.
class CraterField {
public:
    explicit CraterField(const GridBox& pond)
        : m_box(pond)
    {
    }

    void dig(const Crater& crater);
    /// Nothing until it has a crater. Later ones leave the result alone.
    std::optional<Earthwork> earthwork() const;
    /// Only one that is new may be restored, since earthworks share its arrays.
    void listState(StateList& state, const std::string& prefix);

private:
    struct Columns {
        std::vector<float> depths; ///< Metres.
        std::vector<uint8_t> tears; ///< In steps by which the torn reach is short of the widest.
    };

    GridBox m_box;
    std::shared_ptr<Columns> m_columns = std::make_shared<Columns>();
    uint64_t m_digest = 0;
};

} // namespace tw
