#include "core/scene/property.h"

#include "core/base/input_error.h"
#include "core/base/wording.h"

namespace tw {
namespace {

void checkRange(const std::string& what, double value, double low, double high)
{
    if (!(value >= low && value <= high))
        throw InputError(
            what.empty()
                ? Wording::tr("must be from %1 to %2, not %3",
                              {numberText(low), numberText(high), numberText(value)})
                : Wording::tr("%1 must be from %2 to %3, not %4",
                              {what, numberText(low), numberText(high), numberText(value)}));
}

void checkStrokes(const std::vector<Stroke>& strokes)
{
    for (size_t i = 0; i < strokes.size(); ++i) {
        const std::string stroke = Wording::tr("stroke %1", {std::to_string(i + 1)}),
                          eachCoordinate = Wording::tr("each coordinate of %1", {stroke});
        if (strokes[i].points.empty())
            throw InputError(Wording::tr("%1 has no points", {stroke}));
        checkRange(Wording::tr("the radius of %1", {stroke}), strokes[i].radius, 1e-4, 1e3);
        for (const Triple& point : strokes[i].points)
            for (const double coordinate : point)
                checkRange(eachCoordinate, coordinate, -1e5, 1e5);
    }
}

void checkSections(const std::vector<Section>& sections)
{
    if (sections.size() < 2 || sections.size() > 100)
        throw InputError(Wording::tr("a hull needs from 2 to 100 sections"));
    for (size_t i = 0; i < sections.size(); ++i) {
        const std::string section = Wording::tr("section %1", {std::to_string(i + 1)});
        const auto& points = sections[i].points;
        checkRange(Wording::tr("the x of %1", {section}), sections[i].x, 0, 1);
        if (i > 0 && sections[i].x < sections[i - 1].x + 1e-3)
            throw InputError(Wording::tr(
                "%1 is not ahead of the one before it; list them from stern to bow", {section}));
        if (points.size() < 2 || points.size() > 100)
            throw InputError(Wording::tr("%1 needs from 2 to 100 points", {section}));
        for (size_t p = 0; p < points.size(); ++p) {
            for (const double share : points[p])
                checkRange(Wording::tr("each half-breadth and height of %1", {section}), share, 0,
                           1);
            if (p > 0 && points[p][1] < points[p - 1][1])
                throw InputError(
                    Wording::tr("point %1 of %2 is below the one before it, so the skin would "
                                "cross itself; list them from keel to sheer",
                                {std::to_string(p + 1), section}));
        }
    }
}

} // namespace

void Property::check(const Value& value) const
{
    if (value.index() != fallback.index())
        throw InputError(Wording::tr("has the wrong type"));
    if (value == fallback)
        return;
    if (const auto* number = std::get_if<double>(&value)) {
        checkRange("", *number, low, high);
        if (whole && *number != std::floor(*number))
            throw InputError(Wording::tr("must be a whole number, not %1", {numberText(*number)}));
    } else if (const auto* triple = std::get_if<Triple>(&value)) {
        for (size_t axis = 0; axis < 3; ++axis)
            checkRange(std::string(1, "xyz"[axis]), (*triple)[axis], low, high);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        if (!choices.empty() && std::find(choices.begin(), choices.end(), *text) == choices.end())
            throw InputError(Wording::tr("unknown choice %1", {inQuotes(*text)})
                             + suggestion(*text, choices));
    } else if (const auto* strokes = std::get_if<std::vector<Stroke>>(&value)) {
        checkStrokes(*strokes);
    } else if (const auto* sections = std::get_if<std::vector<Section>>(&value)) {
        checkSections(*sections);
    } else if (const auto* points = std::get_if<std::vector<Triple>>(&value)) {
        if (points->size() < 2 || points->size() > 1000)
            throw InputError(Wording::tr("must have from 2 to 1000 points"));
        for (const Triple& point : *points)
            for (const double coordinate : point)
                checkRange(Wording::tr("each coordinate"), coordinate, low, high);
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
