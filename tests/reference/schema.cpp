#include "tests/reference/schema.h"

#include "core/runtime/catalogue.h"
#include "core/scene/json_values.h"
#include "core/scene/scene_file.h"

#include <nlohmann/json.hpp>

#include <iostream>

using namespace tw;

namespace {

Json listOf(const Json& item, int least, int most = 0)
{
    Json list{{"type", "array"}, {"items", item}, {"minItems", least}};
    if (most > 0)
        list["maxItems"] = most;
    return list;
}

Json numberFrom(double low, double high, bool whole = false)
{
    return {{"type", whole ? "integer" : "number"},
            {"minimum", valueToJson(low)},
            {"maximum", valueToJson(high)}};
}

Json closed(const Json& properties, const std::vector<std::string>& required = {})
{
    Json object{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.empty())
        object["required"] = required;
    return object;
}

Json schemaOf(const Property& property)
{
    const Value& value = property.fallback;
    const Json number = numberFrom(property.low, property.high, property.whole),
               time{{"type", "number"}};
    if (std::holds_alternative<bool>(value))
        return {{"type", "boolean"}};
    if (std::holds_alternative<double>(value))
        return number;
    if (std::holds_alternative<Triple>(value))
        return listOf(number, 3, 3);
    if (std::holds_alternative<std::vector<Triple>>(value))
        return listOf(listOf(number, 3, 3), 2, 1000);
    if (std::holds_alternative<Color>(value))
        return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    if (std::holds_alternative<std::vector<Stroke>>(value))
        return listOf(closed({{"points", listOf(listOf(numberFrom(-1e5, 1e5), 3, 3), 1)},
                              {"radius", numberFrom(1e-4, 1e3)},
                              {"erase", {{"type", "boolean"}}},
                              {"start", time},
                              {"stop", time}},
                             {"points"}),
                      0);
    if (std::holds_alternative<std::vector<Section>>(value))
        return listOf(closed({{"x", numberFrom(0, 1)},
                              {"points", listOf(listOf(numberFrom(0, 1), 2, 2), 2, 100)}},
                             {"points"}),
                      2, 100);
    return property.choices.empty() ? Json{{"type", "string"}} : Json{{"enum", property.choices}};
}

Json withKeysOf(const Kind& kind, Json keys = Json::object())
{
    for (const Property& property : kind.properties) {
        Json& key = keys[property.key] = schemaOf(property);
        key["description"] = property.tooltip
                             + (*property.unit != 0 ? std::string(" [") + property.unit + ']' : "");
    }
    return keys;
}

const Json name{{"type", "string"}, {"minLength", 1}};

// A domain keeps the keys of every solver.
Json domainSchema()
{
    Json keys{{"name", name}};
    for (const Kind* solver : catalogue().solvers) {
        keys["solver"]["enum"].push_back(solver->name);
        keys = withKeysOf(*solver, keys);
    }
    return closed(keys, {"solver"});
}

Json objectSchema()
{
    Json object{{"type", "object"}, {"required", Json::array({"type"})}};
    for (const Kind* kind : catalogue().objects) {
        object["properties"]["type"]["enum"].push_back(kind->name);
        const Json type{{"type", {{"const", kind->name}}}};
        Json own = closed(withKeysOf(*kind, {{"type", true}, {"name", name}}));
        own["description"] = kind->description;
        object["allOf"].push_back({{"if", {{"properties", type}}}, {"then", own}});
    }
    return object;
}

Json trackSchema()
{
    const Json value{
        {"anyOf", Json::array({{{"type", "number"}}, listOf({{"type", "number"}}, 3, 3)})}};
    const Json key = closed({{"time", numberFrom(-1e6, 1e6)},
                             {"value", value},
                             {"ease", {{"enum", easeNames()}}},
                             {"in", value},
                             {"out", value}},
                            {"value"});
    return closed({{"target", name},
                   {"property", name},
                   {"loop", {{"type", "boolean"}}},
                   {"keys", listOf(key, 1)}},
                  {"target", "property", "keys"});
}

// Each key's schema is on a line of its own, so that a change shows well in a diff.
std::string layOut(const Json& json, const std::string& indent)
{
    std::string text = inlineJson(json);
    if (!json.is_structured() || text.size() < 400)
        return text;
    text.clear();
    for (auto item = json.begin(); item != json.end(); ++item) {
        text.append(text.empty() ? "\n  " : ",\n  ").append(indent);
        text.append(json.is_object() ? inlineJson(item.key()) + ": " : "")
            .append(layOut(*item, indent + "  "));
    }
    return (json.is_object() ? '{' : '[') + text + '\n' + indent + (json.is_object() ? '}' : ']');
}

} // namespace

void printSchema()
{
    Json keys = withKeysOf(sceneKind(), {{"format", {{"const", sceneFormat}}},
                                         {"version", {{"const", sceneVersion}}}});
    keys["tank"] = closed(withKeysOf(tankKind()));
    keys["domains"] = listOf(domainSchema(), 1, 256);
    keys["objects"] = listOf(objectSchema(), 0, 100000);
    keys["tracks"] = listOf(trackSchema(), 0);
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Tidewright scene"}};
    schema.update(closed(keys, {"format", "version", "domains"}));
    std::cout << layOut(schema, "") << '\n';
}
