#pragma once

#include "core/scene/json_values.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace tw::web {

/// One of the two copies of the core that a page runs: the worker's, which simulates, or its own,
/// which draws. Scripts ask it things in JSON, with bytes alongside.
class Side {
public:
    virtual ~Side() = default;
    /// `bytes` come with the question, and are replaced by those that go with the answer.
    virtual Json ask(const std::string& call, const Json& arguments, std::string& bytes) = 0;
};

// These take the contents of a pack.
std::unique_ptr<Side> makeSimulator(std::string_view pack);
/// Its WebGL context must be current.
std::unique_ptr<Side> makeViewer(std::string_view pack);

inline Vec3 vectorOf(const Json& json)
{
    return toVec3(fromJson<Triple>(json));
}

} // namespace tw::web
