#include "editor/io/render/render_job.h"

#include "core/base/input_error.h"
#include "core/base/random.h"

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
std::vector<int> framesToDraw(const ExportJob& job, const Sampling& sampling,
                              const RenderOptions& options)
{
    if (options.output == Output::Still)
        return {sampling.last()};
    FrameRange range = job.share && job.share->numbers
                           ? *job.share->numbers
                           : FrameRange{sampling.first, sampling.last()};
    const double end = job.seconds && options.fps > 0 ? (*job.seconds)[1]
                                                      : job.scene.timing().timeOf(job.frames.last);
    range.last -= int(options.output == Output::Movie && sampling.timeOf(range.last) > end - 1e-6);
    std::vector<int> frames;
    for (int frame = range.first; frame <= range.last; ++frame)
        if (frame % options.every == 0)
            frames.push_back(frame);
    if (frames.empty())
        throw InputError("there is no frame to draw between the start and the end");
    return frames;
}

std::unique_ptr<PictureSink> openSink(const ExportJob& job, const RenderOptions& options,
                                      const Sampling& sampling, const std::vector<int>& frames)
{
    if (options.linear && options.diagnostic != Diagnostic::None)
        throw InputError(
            "a diagnostic view has colours and no light, so it cannot be an EXR; render to a PNG");
    if (options.output == Output::Still)
        return openStill(job);
    if (options.output == Output::Sequence)
        return openSequence(
            job, frames, options.linear ? "exr" : "png",
            sampling.fps == job.scene.timing().rate && sampling.speed == 1 && sampling.offset == 0
                ? 0
                : Hasher().add(sampling.fps, sampling.speed, sampling.offset).value());
    if (options.linear)
        throw InputError("an MP4 cannot hold EXR pictures; render to a folder");
    if (options.transparent)
        throw InputError("an MP4 cannot be transparent; render to a PNG or a folder");
    return openMovie(job, options.camera, options.size,
                     {sampling.fps / options.every, sampling.speed},
                     sampling.timeOf(frames.front()), int(frames.size()));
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
QImage drawBlurred(FrameSource& source, double time, double seconds, int moments, View view,
                   FunctionRef<QImage(const Frame&, View)> draw)
{
    Exposure exposure;
    view.renderScale = 1;
    for (int moment = moments; moment-- > 0;) {
        view.shift = evenPoint(uint32_t(moment)) - Vec3::all(0.5f);
        const FramePtr frame = source.at(std::max(time - seconds * (moment + 0.5) / moments, 0.0));
        if (!frame)
            return {};
        exposure.add(draw(*frame, view));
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

Sampling samplingOf(const ExportJob& job, const RenderOptions& options)
{
    const Pace pace{options.fps > 0 ? options.fps : job.scene.timing().rate, options.speed};
    ExportJob rounded = job;
    if (options.fps == 0 && options.speed == 1)
        rounded.seconds.reset();
    if (options.output == Output::Still) {
        rounded.frames.first = rounded.frames.last;
        rounded.seconds.reset();
    }
    return {rounded, pace};
}

bool renderScene(const ExportJob& job, const RenderOptions& options)
{
    const Sampling sampling = samplingOf(job, options);
    const std::vector<int> frames = framesToDraw(job, sampling, options);
    const std::unique_ptr<PictureSink> sink = openSink(job, options, sampling, frames);
    Offscreen offscreen;
    const View view = viewFor(options, offscreen.longestSide());
    if (options.hearRenderer)
        options.hearRenderer(Renderer::description());
    const SceneSettings timing = job.scene.timing();
    const bool blurs = timing.shutter > 0 && options.diagnostic == Diagnostic::None;

    const double soundSteps = options.output == Output::Movie ? job.frames.last : 0;
    const double steps = sampling.timeOf(frames.back()) * timing.rate,
                 work = soundSteps + steps + stepsPerPicture * double(frames.size());
    double done = soundSteps, reached = 0; // The second is in steps.
    FrameSource source = job.source([&](int index) {
        reached = std::min(std::max(reached, double(index)), steps);
        return job.progress((done + reached) / work);
    });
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
    for (const int number : frames) {
        const double time = sampling.timeOf(number);
        QImage picture;
        if (blurs && time > 0)
            picture = drawBlurred(source, time, timing.shutter * sampling.speed / sampling.fps,
                                  options.draft ? 4 : 8, view, draw);
        else if (const FramePtr frame = source.at(time))
            picture = draw(*frame, view);
        if (picture.isNull())
            return sink->cancel(), false;
        if (options.diagnostic != Diagnostic::None)
            addLegend(picture, options.diagnostic, source.evaluator().scenery(*source.at(time)));
        sink->add(number, picture);
        done += stepsPerPicture;
        reached = time * timing.rate;
        if (!job.progress((done + reached) / work))
            return sink->cancel(), false;
    }
    source.requireFinite();
    sink->finish();
    return true;
}

} // namespace tw
