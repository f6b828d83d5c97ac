#include "editor/io/render/render_job.h"

#include "core/base/input_error.h"
#include "core/base/random.h"
#include "core/playback/between_frames.h"
#include "core/scene/problems.h"
#include "editor/io/render/exposure.h"
#include "editor/io/render/legend.h"
#include "editor/io/render/offscreen.h"
#include "editor/io/render/picture_sink.h"
#include "editor/io/soundtrack.h"

#include <QFileInfo>

namespace tw {
namespace {

using Output = RenderOptions::Output;

// Beyond 4K, four times the pixels would take gigabytes and change little.
constexpr int mostSupersampledPixels = 4096 * 2304;
// For the progress: a picture takes about as long as this many steps.
constexpr double stepsPerPicture = 50;

// Counted from time 0, so that every range picks the same ones.
std::vector<int> framesToDraw(FrameRange range, const RenderOptions& options)
{
    if (options.output == Output::Still)
        return {range.last};
    std::vector<int> frames;
    for (int frame = range.first; frame <= range.last - (options.output == Output::Movie); ++frame)
        if (frame % options.every == 0)
            frames.push_back(frame);
    if (frames.empty())
        throw InputError("there is no frame to draw between the start and the end");
    return frames;
}

std::unique_ptr<PictureSink> openSink(ExportJob job, const RenderOptions& options,
                                      const std::vector<int>& frames)
{
    if (options.linear && options.diagnostic != Diagnostic::None)
        throw InputError(
            "a diagnostic view has colours and no light, so it cannot be an EXR; render to a PNG");
    if (options.output == Output::Still)
        return openStill(job);
    if (options.output == Output::Sequence)
        return openSequence(job, frames, options.linear ? "exr" : "png");
    if (options.linear)
        throw InputError("an MP4 cannot hold EXR pictures; render to a folder");
    if (options.transparent)
        throw InputError("an MP4 cannot be transparent; render to a PNG or a folder");
    job.frames.first = frames.front();
    return openMovie(job, options.camera, options.size, options.every);
}

View viewFor(const RenderOptions& options, int longestSide)
{
    View view{{}, options.size.width(), options.size.height()};
    const int longer = std::max(view.width, view.height);
    if (longer > longestSide)
        throw InputError("this OpenGL draws at most " + std::to_string(longestSide)
                         + " pixels a side");
    if (!options.draft && 2 * longer <= longestSide
        && view.width * view.height <= mostSupersampledPixels)
        view.renderScale = 2;
    view.transparent = options.transparent;
    view.linear = options.linear;
    view.diagnostic = options.diagnostic;
    return view;
}

// The shutter closes at the frame's own time. Each moment is also moved within a pixel, which
// smooths the edges as supersampling would.
QImage drawBlurred(const Frame& before, const Frame& frame, double seconds, int moments, View view,
                   FunctionRef<QImage(const Frame&, View)> draw)
{
    Exposure exposure;
    view.renderScale = 1;
    for (int moment = 0; moment < moments; ++moment) {
        view.shift = evenPoint(uint32_t(moment)) - Vec3::all(0.5f);
        exposure.add(draw(
            frameBetween(before, frame, frame.time - seconds * (moment + 0.5) / moments), view));
    }
    return exposure.developed();
}

void addLegend(QImage& picture, Diagnostic diagnostic, const Scenery& scenery)
{
    QPainter painter(&picture);
    const double scale = std::max(0.6, std::min(picture.width(), picture.height()) / 720.0);
    painter.translate(0, picture.height());
    painter.scale(scale, scale);
    painter.translate(12, -12 - LegendPainter::size.height());
    LegendPainter::paint(painter, diagnostic, legendOf(diagnostic, scenery));
}

} // namespace

Output outputFor(const QString& path)
{
    const QFileInfo file(path);
    const QString extension = file.suffix().toLower();
    if (file.isDir() || (extension.isEmpty() && !file.exists() && !path.isEmpty()))
        return Output::Sequence;
    if (extension != "png" && extension != "exr" && extension != "mp4")
        throw InputError(
            path.toStdString()
            + ": the output must be a .png, an .exr, an .mp4 or a folder; end a new folder's "
              "name with a slash");
    return extension == "mp4" ? Output::Movie : Output::Still;
}

bool renderScene(const ExportJob& job, const RenderOptions& options)
{
    const std::vector<int> frames = framesToDraw(job.frames, options);
    const std::unique_ptr<PictureSink> sink = openSink(job, options, frames);
    Offscreen offscreen;
    const View view = viewFor(options, offscreen.longestSide());
    if (options.hearRenderer)
        options.hearRenderer(Renderer::description());
    const SceneSettings timing = job.scene.timing();
    const bool blurs = timing.shutter > 0 && options.diagnostic == Diagnostic::None;

    const double soundSteps = options.output == Output::Movie ? job.frames.last : 0;
    const double work = soundSteps + frames.back() + stepsPerPicture * double(frames.size());
    double done = soundSteps;
    FrameSource source = job.source([&](int) { return job.progress(++done / work); });
    requireFiles(source.evaluator());
    cameraOf(source.evaluator(), 0, options.camera);
    if (!sink->start([&](double share) { return job.progress(share * soundSteps / work); }))
        return false;

    const auto draw = [&](const Frame& frame, View shot) {
        shot.camera = options.view ? *options.view
                                   : cameraOf(source.evaluator(), frame, options.camera,
                                              float(view.width) / float(view.height));
        return offscreen.draw(source.evaluator().scenery(frame), frame, shot);
    };
    FramePtr frame;
    for (const int index : frames) {
        const FramePtr before = !blurs || index == 0                 ? nullptr
                                : frame && frame->index == index - 1 ? frame
                                                                     : source.frame(index - 1);
        frame = blurs && index > 0 && !before ? nullptr : source.frame(index);
        if (!frame)
            return false;
        QImage picture = before ? drawBlurred(*before, *frame, timing.shutter / timing.rate,
                                              options.draft ? 4 : 8, view, draw)
                                : draw(*frame, view);
        if (options.diagnostic != Diagnostic::None)
            addLegend(picture, options.diagnostic, source.evaluator().scenery(*frame));
        sink->add(index, picture);
        done += stepsPerPicture;
        if (!job.progress(done / work))
            return false;
    }
    source.requireFinite();
    sink->finish();
    return true;
}

} // namespace tw
