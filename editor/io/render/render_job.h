#pragma once

#include "core/render/renderer.h"
#include "editor/io/sampling.h"

#include <QSize>

namespace tw {

struct RenderOptions {
    enum class Output { Still, Sequence, Movie };

    Output output = Output::Still;
    QSize size{1280, 720};
    std::string camera{}; ///< As for `cameraOf`.
    std::optional<Camera> view{}; ///< In place of any camera in the scene.
    int every = 1; ///< Frames from one picture to the next.
    double fps = 0, speed = 1; ///< As in Pace. At 0 the rate is the scene's.
    bool transparent = false;
    bool draft = false; ///< Without supersampling, and with half the samples of motion blur.
    bool linear = false; ///< EXR in place of PNG.
    Diagnostic diagnostic = Diagnostic::None; ///< Its legend needs a QGuiApplication.
    std::function<void(const std::string&)> hearRenderer{}; ///< Is told what draws, before it does.
};

constexpr int longestPictureSide = 16384;

/// By the path's extension; a folder has none, or ends in a slash. Throws InputError for any other.
RenderOptions::Output outputFor(const QString& path);

/// The frames of a sequence or a movie, of which it draws those whose numbers `every` divides.
Sampling samplingOf(const ExportJob& job, const RenderOptions& options);

/// Draws with a context of its own, on the calling thread. A still shows the job's last frame and a
/// sequence all of them. A movie lasts from the first to the last, so that movies of neighbouring
/// ranges join up. Whatever is wrong with the options or the path is thrown before work starts.
///
/// Returns false if it was cancelled.
bool renderScene(const ExportJob& job, const RenderOptions& options);

} // namespace tw
