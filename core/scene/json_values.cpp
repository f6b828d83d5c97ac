#include "core/scene/json_values.h"

#include "core/base/hash.h"
#include "core/base/wording.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tw {
namespace {

constexpr size_t deepestNesting = 64;
constexpr size_t mostKeys = 1000; // The parser keeps their order, in quadratic time.

// A first pass over the text, for what the parser itself would let through.
class Scrutineer final : public Json::json_sax_t {
public:
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }

    bool string(string_t& value) override
    {
        if (!m_open.empty() && m_open.back().lastKey == "name")
            m_open.back().name = value;
        return true;
    }

    bool start_object(size_t /*size*/) override
    {
        if (m_open.size() == deepestNesting)
            throw InputError(Wording::tr("brackets are nested more than %1 deep",
                                         {std::to_string(deepestNesting)}));
        m_open.emplace_back();
        return true;
    }

    bool key(string_t& key) override
    {
        Open& object = m_open.back();
        object.lastKey = key;
        if (object.keys.size() == mostKeys)
            throw InputError(Wording::tr("at %1: more than %2 keys are in one pair of braces",
                                         {inQuotes(key), std::to_string(mostKeys)}));
        if (!object.keys.insert(key).second && object.repeated.empty())
            object.repeated = key;
        return true;
    }

    bool end_object() override
    {
        const Open object = std::move(m_open.back());
        m_open.pop_back();
        if (object.repeated.empty())
            return true;
        std::string place = object.name.empty() ? "" : inQuotes(object.name) + ": ";
        if (!m_open.empty() && place.empty())
            place = Wording::tr("under %1", {inQuotes(m_open.front().lastKey)}) + ": ";
        throw InputError(place
                         + Wording::tr("the key %1 is given twice", {inQuotes(object.repeated)}));
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override
    {
        // The library's text gives the line and column, after its own error number.
        const std::string_view text = error.what(), lead = "parse error at ";
        const size_t place = text.find(lead);
        std::string message(text.substr(place == std::string_view::npos ? text.find(' ') + 1
                                                                        : place + lead.size()));
        if (message.find("unexpected '}'; expected string") != std::string::npos
            || message.find("unexpected ']'; expected '['") != std::string::npos)
            message += ' ' + Wording::tr("(is there a comma after the last item?)");
        unsigned line = 0, column = 0;
        if (int length = 0;
            std::sscanf(message.c_str(), "line %u, column %u%n", &line, &column, &length) == 2)
            message.replace(
                0, size_t(length),
                Wording::tr("line %1, column %2", {std::to_string(line), std::to_string(column)}));
        throw InputError(message);
    }

private:
    struct Open {
        std::set<std::string> keys;
        std::string lastKey, name, repeated;
    };

    std::vector<Open> m_open;
};

[[noreturn]] void wrongType(const Json& json, const std::string& wanted)
{
    const std::string given
        = json.is_string()   ? Wording::tr("the text %1", {inQuotes(json.get<std::string>())})
          : json.is_array()  ? Wording::tr("a list of %1", {std::to_string(json.size())})
          : json.is_object() ? Wording::tr("an object")
                             : json.dump();
    throw InputError(Wording::tr("must be %1, not %2", {wanted, given}));
}

void read(const Json& json, bool& value)
{
    value = json.is_boolean() ? json.get<bool>()
                              : (wrongType(json, Wording::tr("true or false")), false);
}

void read(const Json& json, double& value)
{
    if (!json.is_number())
        wrongType(json, json.is_string() ? Wording::tr("a number without quotes, such as 0.5")
                                         : Wording::tr("a number"));
    value = json.get<double>() + 0.0; // So that -0 gives the same water as 0.
}

void read(const Json& json, std::string& value)
{
    if (!json.is_string())
        wrongType(json, Wording::tr("text in double quotes"));
    value = json.get<std::string>();
}

void read(const Json& json, Color& value)
{
    const std::string text = json.is_string() ? lowerCase(json.get<std::string>()) : "";
    if (text.size() != 7 || text[0] != '#'
        || text.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
        wrongType(json, Wording::tr(R"(a colour such as "#3a7f86")"));
    value.rgb = uint32_t(std::stoul(text.substr(1), nullptr, 16));
}

template <size_t Count>
void read(const Json& json, std::array<double, Count>& value)
{
    if (!json.is_array() || json.size() != Count)
        wrongType(json, Wording::tr("a list of %1 numbers", {std::to_string(Count)}));
    for (size_t i = 0; i < Count; ++i)
        read(json[i], value[i]);
}

void read(const Json& json, Stroke& stroke);
void read(const Json& json, Section& section);

template <class Item>
void read(const Json& json, std::vector<Item>& items)
{
    items.assign(expectArray(json).size(), {});
    for (size_t i = 0; i < items.size(); ++i)
        at(Wording::tr("item %1", {std::to_string(i + 1)}), [&] { read(json[i], items[i]); });
}

template <class T>
void readKey(const Json& object, const char* key, T& value)
{
    if (object.contains(key))
        at(inQuotes(key), [&] { read(object[key], value); });
}

void read(const Json& json, Stroke& stroke)
{
    expectObject(json, {"points", "radius", "erase", "start", "stop"});
    readKey(json, "points", stroke.points);
    readKey(json, "radius", stroke.radius);
    readKey(json, "erase", stroke.erase);
    readKey(json, "start", stroke.start);
    readKey(json, "stop", stroke.stop);
}

void read(const Json& json, Section& section)
{
    expectObject(json, {"x", "points"});
    readKey(json, "x", section.x);
    readKey(json, "points", section.points);
}

Json write(bool value)
{
    return value;
}
Json write(const std::string& value)
{
    return value;
}
Json write(Color value)
{
    return '#' + hexDigest(value.rgb).substr(10);
}
Json write(double value)
{
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(int64_t(value))
                                                                : Json(value);
}
Json write(const Stroke& stroke);
Json write(const Section& section);

template <class List, class = typename List::value_type>
Json write(const List& items)
{
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(write(item));
    return list;
}

Json write(const Stroke& stroke)
{
    Json json{{"radius", write(stroke.radius)}};
    if (stroke.erase)
        json["erase"] = true;
    if (stroke.start != 0)
        json["start"] = write(stroke.start);
    if (stroke.stop != never)
        json["stop"] = write(stroke.stop);
    json["points"] = write(stroke.points);
    return json;
}

Json write(const Section& section)
{
    return {{"x", write(section.x)}, {"points", write(section.points)}};
}

} // namespace

Json parseJson(std::string_view text)
{
    if (text.size() > longestSceneText)
        throw InputError(Wording::tr("the file is larger than the limit of 64 MiB; use fewer "
                                     "strokes or keys, or split the scene"));
    Scrutineer scrutineer;
    Json::sax_parse(text, &scrutineer, Json::input_format_t::json, true, true);
    return Json::parse(text, nullptr, true, true);
}

std::string inlineJson(const Json& json)
{
    if (!json.is_structured())
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string text;
    for (auto item = json.begin(); item != json.end(); ++item)
        text += (text.empty() ? "" : ", ") + (json.is_object() ? inlineJson(item.key()) + ": " : "")
                + inlineJson(*item);
    return json.is_object() ? '{' + text + '}' : '[' + text + ']';
}

Value valueFromJson(const Json& json, const Value& like)
{
    Value value = like;
    std::visit([&](auto& held) { read(json, held); }, value);
    return value;
}

Json valueToJson(const Value& value)
{
    return std::visit([](const auto& held) { return write(held); }, value);
}

const Json& expectArray(const Json& json)
{
    if (!json.is_array())
        wrongType(json, Wording::tr("a list in square brackets"));
    return json;
}

const Json& expectObject(const Json& json, const std::vector<std::string>& keys)
{
    if (!json.is_object())
        wrongType(json, Wording::tr("an object in braces"));
    for (auto item = json.begin(); item != json.end(); ++item)
        if (std::find(keys.begin(), keys.end(), item.key()) == keys.end())
            throw InputError(Wording::tr("unknown key %1", {inQuotes(item.key())})
                             + suggestion(item.key(), keys));
    return json;
}

const Json& requiredKey(const Json& object, const char* key)
{
    if (!object.is_object())
        wrongType(object, Wording::tr("an object in braces"));
    if (!object.contains(key))
        throw InputError(Wording::tr("the key %1 is missing", {inQuotes(key)}));
    return object[key];
}

} // namespace tw
