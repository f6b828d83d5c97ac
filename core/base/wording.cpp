#include "core/base/wording.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <numeric>
#include <sstream>

namespace tw {
namespace {

constexpr size_t longestQuote = 80;

size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        letter = std::tolower(letter, std::locale::classic());
    return lower;
}

std::string inQuotes(std::string_view text)
{
    if (text.size() <= longestQuote)
        return '"' + std::string(text) + '"';
    size_t end = longestQuote;
    while (end > 0 && (text[end] & 0xc0) == 0x80) // Not in the middle of a character.
        --end;
    return '"' + std::string(text.substr(0, end)) + "...\"";
}

std::string numberText(double value)
{
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream << value;
    return stream.str();
}

std::string suggestion(std::string_view unknown, const std::vector<std::string>& known)
{
    const std::string word = lowerCase(unknown.substr(0, longestQuote));
    const std::string* nearest = nullptr;
    size_t least = std::max<size_t>(2, word.size() / 2) + 1;
    for (const std::string& candidate : known) {
        const size_t distance = editDistance(word, lowerCase(candidate));
        if (distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    if (nearest)
        return "; " + Wording::tr("did you mean %1?", {inQuotes(*nearest)});
    if (known.empty() || known.size() > 24)
        return {};
    std::string list;
    for (const std::string& candidate : known)
        list += (&candidate == known.data() ? "" : ", ") + candidate;
    return "; " + Wording::tr("choose from %1", {list});
}

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace tw

std::string Wording::tr(const char* english, std::initializer_list<std::string> values)
{
    const std::string pattern = translate ? translate(english) : english;
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
        if (const auto index = size_t(pattern[i + 1] - '1');
            pattern[i] == '%' && index < values.size()) {
            text += values.begin()[index];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}
