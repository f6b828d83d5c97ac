#pragma once

#include "editor/io/sampling.h"

#include <QImage>

namespace tw {

/// Where pictures go. Making one checks that the output can be written; nothing appears there
/// until `finish`, and an older output stays until then. All of it may throw OutputError.
class PictureSink {
public:
    virtual ~PictureSink() = default;

    /// Does what has to come before the first picture. Returns false if it was cancelled.
    virtual bool start(const Progress& /*progress*/) { return true; }
    virtual void add(int frame, const QImage& picture) = 0;
    virtual void finish() = 0;
    /// In place of that.
    virtual void cancel() { }
};

/// A picture of floats is written as an EXR, and any other as a PNG.
std::unique_ptr<PictureSink> openStill(const ExportJob& job);

/// Files named frame_00000.png by their frame. Other frames of the same scene and variant stay.
std::unique_ptr<PictureSink> openSequence(const ExportJob& job, const std::vector<int>& frames,
                                          const char* extension, uint64_t variant);

/// An MP4 of so many pictures at a pace, with the sound from the scene's time `start`. Throws
/// std::runtime_error if ffmpeg is missing.
std::unique_ptr<PictureSink> openMovie(const ExportJob& job, const std::string& camera, QSize size,
                                       Pace pace, double start, int pictures);

} // namespace tw
