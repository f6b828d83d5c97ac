#include "editor/io/export/frame_texture.h"

#include "core/base/input_error.h"
#include "editor/io/files.h"

namespace tw {

FrameTexture::FrameTexture(const QString& scratch, int frames)
    : m_file(scratch)
    , m_frames(frames)
{
    if (!m_file.open())
        throw OutputError((scratch + ": " + m_file.errorString()).toStdString());
}

void FrameTexture::add(const std::vector<Texel>& texels)
{
    m_counts.push_back(texels.size());
    m_mostTexels = std::max(m_mostTexels, texels.size());
    if (int64_t(rowsPerFrame()) * m_frames > longestSide)
        throw InputError(std::to_string(m_frames) + " frames of " + std::to_string(m_mostTexels)
                         + " points do not fit in a texture of " + std::to_string(longestSide)
                         + " pixels a side; export less time, or lower the option fps");
    const auto bytes = qint64(texels.size()) * qint64(sizeof(Texel));
    if (m_file.write(reinterpret_cast<const char*>(texels.data()), bytes) != bytes
        || !m_file.flush())
        throw OutputError((m_file.fileName() + ": " + m_file.errorString()).toStdString());
}

// The least power of two at which it is no taller than it is wide, or one row for each frame.
int FrameTexture::width() const
{
    size_t width = 1;
    while (width < std::min<size_t>(m_mostTexels, longestSide)
           && ((m_mostTexels - 1) / width + 1) * size_t(m_frames) > width)
        width *= 2;
    return int(width);
}

void FrameTexture::write(const QString& path, bool halves, FunctionRef<void(double)> report)
{
    const int rows = rowsPerFrame(), height = rows * m_frames;
    m_file.seek(0);
    writeExr(path, width(), height, halves, [&](int y, std::vector<Texel>& row) {
        const size_t before = size_t(y % rows) * row.size(), count = m_counts[size_t(y / rows)];
        const auto bytes
            = qint64(std::min(count - std::min(before, count), row.size()) * sizeof(Texel));
        std::fill(row.begin(), row.end(), Texel{});
        if (m_file.read(reinterpret_cast<char*>(row.data()), bytes) != bytes)
            throw OutputError((m_file.fileName() + ": " + m_file.errorString()).toStdString());
        report(double(y) / height);
    });
    m_file.resize(0);
}

} // namespace tw
