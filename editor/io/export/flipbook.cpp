#include "core/base/input_error.h"
#include "editor/io/export/engine_files.h"
#include "editor/io/export/motion_vectors.h"
#include "editor/io/render/offscreen.h"
#include "editor/io/soundtrack.h"

#include <QBuffer>
#include <QFloat16>

namespace tw {

namespace {

constexpr int longestSide = 16384, leastPicturesToLoop = 4;

struct FlipbookOptions : Pace, EngineOption {
    int width = 256, height = 256, pictures = 256;
    bool loop = false;
    std::string camera{};
};

// A loop's last quarter fades into its start, and so is not among its pictures.
struct Plan {
    Plan(const ExportJob& job, const FlipbookOptions& options)
        : sampling(job, options, options.loop ? (4 * options.pictures) / 3 : options.pictures)
        , blended(options.loop ? (sampling.count + 3) / 4 : 0)
        , pictures(sampling.count - blended)
        , columns(std::max(int(std::ceil(std::sqrt(pictures))), 1))
        , rows((pictures - 1) / columns + 1)
    {
    }

    Sampling sampling;
    int blended, pictures, columns, rows;
};

struct Page {
    QImage picture;
    std::vector<std::array<qfloat16, 2>> motion;
};

// `share` of the way to `other`, by the light that each gives.
void blend(Page& page, const Page& other, float share)
{
    for (int y = 0; y < page.picture.height(); ++y)
        for (int x = 0; x < page.picture.width(); ++x) {
            const QRgb a = page.picture.pixel(x, y), b = other.picture.pixel(x, y);
            const float alpha = mix(float(qAlpha(a)), float(qAlpha(b)), share);
            const float weight = alpha > 0 ? share * float(qAlpha(b)) / alpha : share;
            const auto channel = [&](int (*of)(QRgb)) {
                return int(mix(float(of(a)), float(of(b)), weight) + 0.5f);
            };
            page.picture.setPixel(
                x, y, qRgba(channel(qRed), channel(qGreen), channel(qBlue), int(alpha + 0.5f)));
            const auto i = size_t(y) * size_t(page.picture.width()) + size_t(x);
            for (size_t axis = 0; axis < 2; ++axis)
                page.motion[i][axis] = qfloat16(
                    mix(float(page.motion[i][axis]), float(other.motion[i][axis]), weight));
        }
}

// Clear pixels take the colour of their neighbours, or filtering would give a dark fringe.
void padColors(QImage& picture)
{
    TexelImage colors(picture.width(), picture.height());
    const Int3 size{colors.width, colors.height, 1};
    forEachIn({}, size, [&](Int3 at) {
        const QColor color = picture.pixelColor(at.x, at.y);
        colors.at(at.x, at.y) = {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
    });
    colors.pad(2);
    forEachIn({}, size, [&](Int3 at) {
        if (colors.at(at.x, at.y)[3] == 0)
            picture.setPixel(at.x, at.y, toRgb(colors.at(at.x, at.y)) & RGB_MASK);
    });
}

std::vector<Page> drawPages(const ExportJob& job, const FlipbookOptions& options, const Plan& plan,
                            Bounds& bounds)
{
    Offscreen offscreen;
    View view{{}, options.width, options.height, 2};
    view.transparent = true;
    const double seconds = plan.sampling.speed / plan.sampling.fps;
    std::vector<Page> pages;
    int count = 0;
    forEachMoment(job, plan.sampling, 0, 0.9, 10, [&](const Moment& moment) {
        const auto cameraAt = [&](double time) {
            Frame then = moment.frame;
            then.time = time;
            return cameraOf(moment.evaluator, then, options.camera,
                            float(view.width) / float(view.height));
        };
        view.camera = cameraAt(moment.frame.time);
        bounds = moment.scenery.bounds();
        Page page{offscreen.draw(moment.scenery, moment.frame, view)
                      .convertToFormat(QImage::Format_ARGB32),
                  {}};
        for (const Texel& move :
             motionVectors(moment, view.camera, cameraAt(moment.frame.time + seconds), seconds,
                           page.picture.size())
                 .texels)
            page.motion.push_back({qfloat16(move[0]), qfloat16(move[1])});
        if (const int early = count++ - plan.pictures; early < 0)
            pages.push_back(std::move(page));
        else
            blend(pages[size_t(early)], page, 1 - float(early) / float(plan.blended));
    });
    return pages;
}

// Stops a long encoding as soon as the export is cancelled.
class WatchedBuffer final : public QBuffer {
public:
    explicit WatchedBuffer(std::function<bool()> goesOn)
        : m_goesOn(std::move(goesOn))
    {
    }

private:
    qint64 writeData(const char* bytes, qint64 count) override
    {
        return m_goesOn() ? QBuffer::writeData(bytes, count) : -1;
    }

    std::function<bool()> m_goesOn;
};

std::string encodeAtlas(const ExportJob& job, const QImage& atlas, double share)
{
    WatchedBuffer buffer([&] { return job.progress(share); });
    const bool saved = atlas.save(&buffer, "png");
    report(job, share);
    if (!saved)
        throw std::runtime_error("the atlas could not be encoded as PNG");
    return buffer.data().toStdString();
}

void exportFlipbook(const ExportJob& job)
{
    const auto options = job.options.read<FlipbookOptions>();
    const Plan plan(job, options);
    if (options.loop && plan.sampling.count < leastPicturesToLoop)
        throw InputError("a loop needs at least " + std::to_string(leastPicturesToLoop)
                         + " pictures; export more time, or raise the option fps");
    const QSize size(plan.columns * options.width, plan.rows * options.height);
    if (std::max(size.width(), size.height()) > longestSide)
        throw InputError("the atlas would be " + std::to_string(size.width()) + "x"
                         + std::to_string(size.height()) + " pixels, and the limit is "
                         + std::to_string(longestSide)
                         + " a side; lower the options pictures, width or height");
    cameraOf(Evaluator(job.scene, job.bakes), 0, options.camera);
    OutputFolder folder(job, "flipbook");
    folder.checkNames(withEngineFiles("flipbook", {"atlas.png", "motion.png"}) << "flipbook.json");
    Bounds bounds;
    std::vector<Page> pages = drawPages(job, options, plan, bounds);

    // Beyond an eighth of the picture, warping one into the next only smears them.
    VectorCode code{1e-3f, options.greenIsUp()};
    for (const Page& page : pages)
        for (const std::array<qfloat16, 2>& move : page.motion)
            code.longest = std::min(
                std::max({code.longest, std::abs(float(move[0])), std::abs(float(move[1]))}),
                0.125f);
    QImage atlas(size, QImage::Format_ARGB32), motion(size, QImage::Format_RGB32);
    if (atlas.isNull() || motion.isNull())
        throw std::runtime_error("there is not enough memory for the atlas");
    atlas.fill(0);
    motion.fill(toRgb(code.encode({})));
    for (int i = 0; i < plan.pictures; ++i) {
        Page& page = pages[size_t(i)];
        padColors(page.picture);
        const QPoint corner(i % plan.columns * options.width, i / plan.columns * options.height);
        forEachIn({}, {options.width, options.height, 1}, [&](Int3 at) {
            const std::array<qfloat16, 2>& move = page.motion[at.y * options.width + at.x];
            atlas.setPixel(corner + QPoint(at.x, at.y), page.picture.pixel(at.x, at.y));
            motion.setPixel(corner + QPoint(at.x, at.y), toRgb(code.encode({move[0], move[1], 0})));
        });
        report(job, 0.9 + 0.04 * i / plan.pictures);
    }
    folder.write("atlas.png", encodeAtlas(job, atlas, 0.94));
    folder.write("motion.png", encodeAtlas(job, motion, 0.97));

    Json manifest = manifestOf(job, plan.sampling, bounds);
    manifest.update({{"frames", plan.pictures},
                     {"loop", options.loop},
                     {"atlas", "atlas.png"},
                     {"columns", plan.columns},
                     {"rows", plan.rows},
                     {"width", options.width},
                     {"height", options.height},
                     {"motion", code.describe("motion.png")}});
    folder.write("flipbook.json", manifestText(manifest));
    writeEngineFiles("flipbook", {"atlas.png", "motion.png"},
                     {{"atlas", "atlas.png"},
                      {"motion", "motion.png"},
                      {"grid", {plan.columns, plan.rows}},
                      {"pixels", {options.width, options.height}},
                      {"scale", {code.scale(), code.greenIsUp ? -code.scale() : code.scale()}},
                      {"zero", code.zero()},
                      {"frames", plan.pictures},
                      {"fps", plan.sampling.fps}},
                     [&](const QString& name, std::string_view text) { folder.write(name, text); });
    report(job, 1);
    folder.commit();
}

double estimateFlipbook(const ExportJob& job)
{
    const auto options = job.options.read<FlipbookOptions>();
    return 6000 + 0.8 * Plan(job, options).pictures * options.width * options.height;
}

} // namespace

const Format& flipbookFormat()
{
    static const Format format = [] {
        Table<FlipbookOptions> table;
        table.add("camera", &FlipbookOptions::camera, "Camera",
                  "The camera to look through. Without one, the first.");
        table.add("width", &FlipbookOptions::width, "Width", "Of each picture.")
            .in("px")
            .range(8, 2048);
        table.add("height", &FlipbookOptions::height, "Height", "Of each picture.")
            .in("px")
            .range(8, 2048);
        addPace(table);
        table
            .add("pictures", &FlipbookOptions::pictures, "Most pictures",
                 "The frame rate is lowered to keep within this.")
            .range(1, 4096);
        table.add("loop", &FlipbookOptions::loop, "Loop",
                  "Fades the last quarter into the start, so that it repeats without a jump.");
        addEngine(table);
        return Format{{"flipbook", "Flipbook",
                       "An atlas of transparent pictures, with motion vectors to blend them by.",
                       table.rows()},
                      "",
                      exportFlipbook,
                      estimateFlipbook};
    }();
    return format;
}

} // namespace tw
