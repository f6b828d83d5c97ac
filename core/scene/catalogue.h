#pragma once

#include "core/scene/object_type.h"
#include "core/scene/solver_type.h"

namespace tw {

/// The types of object and the solvers that a scene may name.
struct Catalogue {
    std::vector<const ObjectType*> objects;
    std::vector<const SolverType*> solvers;

    /// Null if there is none.
    const ObjectType* objectType(std::string_view name) const
    {
        const auto found = std::find_if(objects.begin(), objects.end(),
                                        [&](const Kind* kind) { return kind->name == name; });
        return found == objects.end() ? nullptr : *found;
    }
};

} // namespace tw
