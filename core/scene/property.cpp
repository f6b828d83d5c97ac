#include "core/scene/property.h"

#include "core/base/input_error.h"
#include "core/base/wording.h"

namespace tw {
namespace {

void checkRange(const std::string& what, double value, double low, double high)
{
    if (!(value >= low && value <= high))
        throw InputError(what + "must be from " + numberText(low) + " to " + numberText(high)
                         + ", not " + numberText(value));
}

void checkStrokes(const std::vector<Stroke>& strokes)
{
    for (size_t i = 0; i < strokes.size(); ++i) {
        const std::string stroke = "stroke " + std::to_string(i + 1);
        if (strokes[i].points.empty())
            throw InputError(stroke + " has no points");
        checkRange("the radius of " + stroke + " ", strokes[i].radius, 1e-4, 1e3);
        for (const Triple& point : strokes[i].points)
            for (const double coordinate : point)
                checkRange("each coordinate of " + stroke + " ", coordinate, -1e5, 1e5);
    }
}

void checkSections(const std::vector<Section>& sections)
{
    if (sections.size() < 2 || sections.size() > 100)
        throw InputError("a hull needs from 2 to 100 sections");
    for (size_t i = 0; i < sections.size(); ++i) {
        const std::string section = "section " + std::to_string(i + 1);
        const auto& points = sections[i].points;
        checkRange("the x of " + section + " ", sections[i].x, 0, 1);
        if (i > 0 && sections[i].x < sections[i - 1].x + 1e-3)
            throw InputError(section
                             + " is not ahead of the one before it; list them from stern to bow");
        if (points.size() < 2 || points.size() > 100)
            throw InputError(section + " needs from 2 to 100 points");
        for (size_t p = 0; p < points.size(); ++p) {
            for (const double share : points[p])
                checkRange("each half-breadth and height of " + section + " ", share, 0, 1);
            if (p > 0 && points[p][1] < points[p - 1][1])
                throw InputError("point " + std::to_string(p + 1) + " of " + section
                                 + " is below the one before it, so the skin would cross itself; "
                                   "list them from keel to sheer");
        }
    }
}

} // namespace

void Property::check(const Value& value) const
{
    if (value.index() != fallback.index())
        throw InputError("has the wrong type");
    if (value == fallback)
        return;
    if (const auto* number = std::get_if<double>(&value)) {
        checkRange("", *number, low, high);
        if (whole && *number != std::floor(*number))
            throw InputError("must be a whole number, not " + numberText(*number));
    } else if (const auto* triple = std::get_if<Triple>(&value)) {
        for (size_t axis = 0; axis < 3; ++axis)
            checkRange(std::string{"xyz"[axis], ' '}, (*triple)[axis], low, high);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        if (!choices.empty() && std::find(choices.begin(), choices.end(), *text) == choices.end())
            throw InputError("unknown choice " + inQuotes(*text) + suggestion(*text, choices));
    } else if (const auto* strokes = std::get_if<std::vector<Stroke>>(&value)) {
        checkStrokes(*strokes);
    } else if (const auto* sections = std::get_if<std::vector<Section>>(&value)) {
        checkSections(*sections);
    } else if (const auto* points = std::get_if<std::vector<Triple>>(&value)) {
        if (points->size() < 2 || points->size() > 1000)
            throw InputError("must have from 2 to 1000 points");
        for (const Triple& point : *points)
            for (const double coordinate : point)
                checkRange("each coordinate ", coordinate, low, high);
    }
}

const Property* Kind::find(std::string_view key) const
{
    const auto found = std::find_if(properties.begin(), properties.end(),
                                    [&](const Property& row) { return row.key == key; });
    return found == properties.end() ? nullptr : &*found;
}

std::vector<std::string> Kind::keys() const
{
    std::vector<std::string> all;
    all.reserve(properties.size());
    for (const Property& row : properties)
        all.push_back(row.key);
    return all;
}

} // namespace tw
