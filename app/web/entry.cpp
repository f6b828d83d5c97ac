// What WebAssembly exports. resources/web/core.js is the other end.
#include "app/web/side.h"

namespace {

// Each instance of the module is one side.
std::unique_ptr<tw::web::Side> side;
std::string message, text, bytes;

tw::Json answer(const tw::Json& question)
{
    const auto call = question.at("call").get<std::string>();
    if (call != "simulate" && call != "view")
        return side->ask(call, question, bytes);
    side
        = (call == "view" ? tw::web::makeViewer : tw::web::makeSimulator)(std::exchange(bytes, {}));
    return {};
}

} // namespace

extern "C" {

/// Where to put a question's JSON, and its bytes straight after that.
char* messageBuffer(size_t size)
{
    message.resize(size);
    return message.data();
}

/// Returns the length of the reply's JSON, which has a "value" or an "error".
size_t ask(size_t textSize)
{
    tw::Json reply;
    try {
        bytes.assign(message, textSize);
        reply["value"] = answer(tw::parseJson(std::string_view(message).substr(0, textSize)));
    } catch (const std::exception& error) {
        reply = {{"error", error.what()}};
    }
    text = reply.dump(-1, ' ', false, tw::Json::error_handler_t::replace);
    return text.size();
}

const char* replyText()
{
    return text.data();
}
const char* replyBytes()
{
    return bytes.data();
}
size_t replySize()
{
    return bytes.size();
}
}
