#pragma once

#include "app/arguments.h"

namespace tw {

/// One `--vary`.
struct Variation {
    std::string key; ///< NAME.KEY
    std::vector<std::string> values; ///< JSON.
};

/// Every combination of the variations' values. The last changes fastest.
class Variations {
public:
    static constexpr int mostRuns = 1000; ///< As many as a Slurm array has by default.

    /// Throws InputError if they are malformed, or too many.
    explicit Variations(const std::vector<std::string>& texts);

    int count() const { return m_count; }
    const std::vector<Variation>& all() const { return m_all; }
    /// One for each variation.
    std::vector<std::string> valuesOf(int run) const;
    /// As --set takes them.
    std::vector<std::string> assignmentsOf(int run) const;

private:
    std::vector<Variation> m_all;
    int m_count = 1;
};

} // namespace tw
