#include "editor/exchange/height_file.h"

#include "core/base/input_error.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <QFile>
#include <QImageReader>

namespace tw {
namespace {

HeightMap blankMap(int64_t width, int64_t depth)
{
    if (width > 8193 || depth > 8193)
        throw InputError("it is larger than the limit of 8193 pixels a side");
    return {int32_t(width), int32_t(depth), std::vector<float>(size_t(width * depth)),
            std::vector<uint8_t>(size_t(width * depth))};
}

HeightMap readExr(const QString& path)
{
    Imf::InputFile file(QFile::encodeName(path).constData());
    const Imath::Box2i window = file.header().dataWindow();
    HeightMap map = blankMap(int64_t(window.max.x) - window.min.x + 1,
                             int64_t(window.max.y) - window.min.y + 1);
    Imf::FrameBuffer buffer;
    for (const char* channel : {"Y", "R", "Z"})
        if (file.header().channels().findChannel(channel) && buffer.begin() == buffer.end())
            buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, map.heights.data(), window));
    if (buffer.begin() == buffer.end())
        throw InputError("it has no channel named Y, R or Z");
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);

    // One that holds metres is stretched to fill the box, instead of being cut off flat.
    float low = 0, high = 1;
    if (!std::all_of(map.heights.begin(), map.heights.end(),
                     [](float height) { return std::isfinite(height); }))
        throw InputError("a height is not a finite number");
    if (const auto ends = std::minmax_element(map.heights.begin(), map.heights.end());
        *ends.first < -0.05f || *ends.second > 1.05f) {
        low = *ends.first;
        high = *ends.second;
    }
    for (size_t i = 0; i < map.heights.size(); ++i) {
        map.heights[i] = high > low ? saturate((map.heights[i] - low) / (high - low)) : 1;
        map.dark[i] = map.heights[i] < 0.5f;
    }
    return map;
}

HeightMap readPng(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QImage picture = reader.read().convertToFormat(QImage::Format_RGBA64);
    if (picture.isNull())
        throw InputError(reader.errorString().toStdString());
    HeightMap map = blankMap(picture.width(), picture.height());
    for (int z = 0; z < map.depth; ++z) {
        const auto* row = reinterpret_cast<const QRgba64*>(picture.constScanLine(z));
        for (int x = 0, i = z * map.width; x < map.width; ++x, ++i) {
            map.heights[i] = float(row[x].red() + row[x].green() + row[x].blue()) / (3 * 65535);
            map.dark[i] = map.heights[i] < 0.5f && row[x].alpha8() >= 128;
        }
    }
    return map;
}

} // namespace

Import readHeightFile(const QString& path)
{
    Import picture;
    try {
        picture.map = path.endsWith(".exr", Qt::CaseInsensitive) ? readExr(path) : readPng(path);
    } catch (const Iex::BaseExc& error) {
        throw InputError(error.what());
    }
    return picture;
}

} // namespace tw
