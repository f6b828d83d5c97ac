#include "app/variations.h"

#include "core/base/wording.h"
#include "core/scene/json_values.h"

#include <nlohmann/json.hpp>

namespace tw {
namespace {

// A name may itself hold equals signs, so the first that a list follows is the one.
Variation readVariation(const std::string& text)
{
    for (size_t equals = text.find('='); equals != std::string::npos;
         equals = text.find('=', equals + 1))
        if (const Json list = Json::parse(text.substr(equals + 1), nullptr, false);
            list.is_array() && !list.empty()) {
            Variation variation{text.substr(0, equals), {}};
            variation.values.reserve(list.size());
            for (const Json& value : list)
                variation.values.push_back(inlineJson(value));
            return variation;
        }
    throw InputError("--vary " + inQuotes(text)
                     + ": expected NAME.KEY=[JSON, ...], such as Tank.cell=[0.02, 0.04]");
}

} // namespace

Variations::Variations(const std::vector<std::string>& texts)
{
    m_all.reserve(texts.size());
    for (const std::string& text : texts) {
        const Variation variation = readVariation(text);
        if (std::any_of(m_all.begin(), m_all.end(),
                        [&](const Variation& other) { return other.key == variation.key; }))
            throw InputError("--vary names " + inQuotes(variation.key)
                             + " twice; give all its values in one list");
        if (variation.values.size() > size_t(mostRuns / m_count))
            throw InputError("a sweep has at most " + std::to_string(mostRuns) + " combinations");
        m_count *= int(variation.values.size());
        m_all.push_back(variation);
    }
}

std::vector<std::string> Variations::valuesOf(int run) const
{
    std::vector<std::string> values(m_all.size());
    for (size_t i = m_all.size(); i-- > 0; run /= int(m_all[i].values.size()))
        values[i] = m_all[i].values[size_t(run) % m_all[i].values.size()];
    return values;
}

std::vector<std::string> Variations::assignmentsOf(int run) const
{
    std::vector<std::string> assignments = valuesOf(run);
    for (size_t i = 0; i < m_all.size(); ++i)
        assignments[i].insert(0, m_all[i].key + '=');
    return assignments;
}

} // namespace tw
