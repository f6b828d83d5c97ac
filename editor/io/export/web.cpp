#include "core/pack/pack.h"
#include "core/scene/footprint.h"
#include "core/scene/validation.h"
#include "editor/io/export/formats.h"
#include "editor/io/export/playable.h"
#include "editor/io/files.h"

#include <QCoreApplication>
#include <QDir>

namespace tw {

std::string_view webText(std::string_view name);

namespace {

struct WebOptions {
    bool controls = true, autoplay = false;
};

QByteArray playerFile(const QString& extension)
{
    const QString path = QDir::cleanPath(QCoreApplication::applicationDirPath()
                                         + "/../share/tidewright/tidewright-player." + extension);
    if (!QFile::exists(path))
        throw std::runtime_error(
            path.toStdString()
            + " is missing; build the target web_player, which needs Emscripten");
    return readFile(path);
}

// Qt puts four bytes of length before zlib's stream.
std::string packed(const QByteArray& bytes)
{
    return qCompress(bytes, 6).mid(4).toBase64().toStdString();
}

std::string joined(std::initializer_list<std::string_view> names)
{
    std::string text;
    for (const std::string_view name : names)
        text += webText(name);
    return text;
}

// The page holds the pack's bytes, and all that it has read from them.
std::string contentsThatFit(const ExportJob& job)
{
    const Scene scene = playableScene(job);
    std::string contents = writePackContents(scene, job.bakes, false);
    const uint64_t left = webPageMemory - std::min<uint64_t>(2 * contents.size(), webPageMemory);
    at("it is too large for a web page", [&] { requireMemory(scene, left); });
    return contents;
}

std::string pageOf(const ExportJob& job)
{
    const auto options = job.options.read<WebOptions>();
    const std::map<std::string, std::string, std::less<>> parts{
        {"title", QString::fromStdString(job.scene.timing().name).toHtmlEscaped().toStdString()},
        {"controls", options.controls ? "true" : "false"},
        {"autoplay", options.autoplay ? "true" : "false"},
        {"wasm", packed(playerFile("wasm"))},
        {"pack", packed(QByteArray::fromStdString(contentsThatFit(job)))},
        {"worker", joined({"worker.js"})},
        {"core", playerFile("js").toStdString() + joined({"core.js"})},
        {"page", joined({"speaker.js", "display.js", "player.js", "pointers.js", "controls.js",
                         "page.js"})}};

    // In one pass, so that nothing in a part is taken for the place of another.
    std::string page;
    std::string_view rest = webText("page.html");
    for (size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
        const size_t close = rest.find("}}", open);
        page.append(rest.substr(0, open))
            .append(parts.find(rest.substr(open + 2, close - open - 2))->second);
        rest.remove_prefix(close + 2);
    }
    return page.append(rest);
}

void exportWeb(const ExportJob& job)
{
    OutputFile file(checkedPath(job.output));
    file.write(pageOf(job));
    report(job, 1);
    file.commit();
}

double estimateWeb(const ExportJob& job)
{
    return double(pageOf(job).size());
}

} // namespace

const Format& webFormat()
{
    static const Format format = [] {
        Table<WebOptions> table;
        table.add("controls", &WebOptions::controls, "Show buttons",
                  "The buttons for playback and for the tank. The keys work without them.");
        table.add("autoplay", &WebOptions::autoplay, "Start by itself",
                  "Without waiting for a click. Browsers keep it silent until there is one.");
        return Format{{"web", "Web page",
                       "One HTML file that simulates the scene live in a browser.", table.rows()},
                      "html",
                      exportWeb,
                      estimateWeb,
                      {},
                      true};
    }();
    return format;
}

} // namespace tw
