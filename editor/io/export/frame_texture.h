#pragma once

#include "editor/io/export/texels.h"

#include <QTemporaryFile>

namespace tw {

/// A list of texels for each frame, which become one picture: each frame takes the same number of
/// whole rows, from the top. They wait on disk, as they may outgrow memory.
class FrameTexture {
public:
    static constexpr int longestSide = 16384; ///< What graphics cards take.

    /// `scratch` is a file name that ends in XXXXXX.
    FrameTexture(const QString& scratch, int frames);

    /// Throws InputError as soon as it is clear that they will not fit.
    void add(const std::vector<Texel>& texels);

    // These hold once all frames have been added.
    size_t mostTexels() const { return m_mostTexels; }
    int width() const;
    int rowsPerFrame() const { return int((m_mostTexels - 1) / size_t(width()) + 1); }

    /// What a frame lacks is zero.
    void write(const QString& path, bool halves, FunctionRef<void(double)> report);

private:
    QTemporaryFile m_file;
    int m_frames;
    std::vector<size_t> m_counts;
    size_t m_mostTexels = 1;
};

} // namespace tw
