#include "editor/io/import/height_file.h"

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

constexpr int64_t longestSide = 8193;
constexpr float missing = std::numeric_limits<float>::quiet_NaN();

// As the file has them.
struct Pixels {
    Pixels(int64_t pixelsAcross, int64_t pixelsDown)
        : width(int(pixelsAcross))
        , depth(int(pixelsDown))
    {
        if (pixelsAcross > longestSide || pixelsDown > longestSide)
            throw InputError("it is larger than the limit of 8193 pixels a side");
        values.assign(size_t(width) * size_t(depth), missing);
        opaque.resize(values.size());
    }

    int width, depth;
    std::vector<float> values; // `missing` where there is no data, or the pixel is quite clear.
    std::vector<uint8_t> opaque; // 1 where alpha is a half or more.
    bool coloured = false;
};

// What GIS programs write where they have no height. Half precision turns -9999 into -10000.
bool meansNoData(float value)
{
    for (const float mark :
         {-9999.0f, -10000.0f, -32767.0f, -32768.0f, -65504.0f, -99999.0f, -999999.0f})
        if (value == mark)
            return true;
    return !(std::abs(value) < 1e30f);
}

Pixels readExr(const QString& path)
{
    Imf::InputFile file(QFile::encodeName(path).constData());
    const Imath::Box2i shown = file.header().displayWindow(), stored = file.header().dataWindow();
    const auto pixelsOf = [](const Imath::Box2i& box) {
        return Pixels(int64_t(box.max.x) - box.min.x + 1, int64_t(box.max.y) - box.min.y + 1);
    };
    const auto has = [&](const char* channel) {
        return file.header().channels().findChannel(channel) != nullptr;
    };
    if (!has("Y") && !has("R") && !has("Z"))
        throw InputError("it has no channel named Y, R or Z");
    std::vector<float> values = pixelsOf(stored).values, alphas(values.size());
    Imf::FrameBuffer buffer;
    buffer.insert(has("Y")   ? "Y"
                  : has("R") ? "R"
                             : "Z",
                  Imf::Slice::Make(Imf::FLOAT, values.data(), stored));
    buffer.insert("A", Imf::Slice::Make(Imf::FLOAT, alphas.data(), stored, 0, 0, 1, 1, 1));
    file.setFrameBuffer(buffer);
    file.readPixels(stored.min.y, stored.max.y);
    // Some programs leave an alpha that they do not use at 0.
    const bool hasAlpha
        = std::any_of(alphas.begin(), alphas.end(), [](float alpha) { return alpha > 0; });

    // A program may store only the part of the picture that is not clear.
    Pixels pixels = pixelsOf(shown);
    size_t from = 0;
    for (int64_t y = stored.min.y; y <= stored.max.y; ++y) {
        for (int64_t x = stored.min.x; x <= stored.max.x; ++x, ++from) {
            const float alpha = hasAlpha ? std::min(alphas[from], 1.0f) : 1;
            if (!shown.intersects(Imath::V2i(int(x), int(y))) || !(alpha > 0)
                || meansNoData(values[from]))
                continue;
            const auto to = size_t((y - shown.min.y) * pixels.width + x - shown.min.x);
            pixels.values[to] = values[from] / alpha; // EXR's colours are premultiplied.
            pixels.opaque[to] = alpha >= 0.5f;
        }
    }
    return pixels;
}

Pixels readPng(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    if (reader.size().isEmpty())
        throw InputError("it is not a PNG picture");
    Pixels pixels(reader.size().width(), reader.size().height());
    QImageReader::setAllocationLimit(int(longestSide * longestSide * sizeof(QRgba64) >> 20) + 1);
    const QImage picture = reader.read();
    if (picture.size() != QSize(pixels.width, pixels.depth))
        throw InputError("it is damaged or cut short");

    constexpr int mostTint = 4 * 257; // Four steps of 8 bits, which dithering may leave in a grey.
    for (int z = 0, i = 0; z < pixels.depth; ++z) {
        const QImage line
            = picture.copy(0, z, pixels.width, 1).convertToFormat(QImage::Format_RGBA64);
        const auto* row = reinterpret_cast<const QRgba64*>(line.constBits());
        for (int x = 0; x < pixels.width; ++x, ++i) {
            const QRgba64 pixel = row[x];
            if (pixel.isTransparent())
                continue;
            pixels.values[i] = float(pixel.red() + pixel.green() + pixel.blue()) / (3 * 65535);
            pixels.opaque[i] = pixel.alpha8() >= 128;
            pixels.coloured |= std::max(std::abs(pixel.red() - pixel.green()),
                                        std::abs(pixel.blue() - pixel.green()))
                               > mostTint;
        }
    }
    return pixels;
}

// One that holds metres is stretched to fill the box, instead of being cut off flat.
void fitToUnitRange(std::vector<float>& values)
{
    float low = HUGE_VALF, high = -HUGE_VALF;
    for (const float value : values) { // NaN fails both comparisons.
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    if (low >= -0.05f && high <= 1.05f) {
        low = 0;
        high = 1;
    }
    for (float& value : values)
        if (!std::isnan(value))
            value = high > low ? saturate((value - low) / (high - low)) : 1;
}

// From the rim of each gap inward, a pixel takes the mean of the neighbours that have a height.
// Returns how many there were.
size_t fillGaps(HeightMap& map)
{
    std::vector<float>& heights = map.heights;
    const auto forNeighbours = [&](int i, const auto& visit) {
        for (const int other : {i % map.width > 0 ? i - 1 : -1,
                                (i + 1) % map.width > 0 ? i + 1 : -1, i - map.width, i + map.width})
            if (other >= 0 && other < int(heights.size()))
                visit(other);
    };
    const auto meanRound = [&](int i) {
        float sum = 0, count = 0;
        forNeighbours(i, [&](int other) {
            sum += std::isnan(heights[other]) ? 0 : heights[other];
            count += std::isnan(heights[other]) ? 0 : 1;
        });
        return count > 0 ? sum / count : missing;
    };
    std::vector<int> queue;
    std::vector<bool> queued(heights.size());
    const auto offer = [&](int i) {
        if (std::isnan(heights[i]) && !queued[i] && !std::isnan(meanRound(i)))
            queued[queue.emplace_back(i)] = true;
    };
    for (int i = 0; i < int(heights.size()); ++i)
        offer(i);
    for (size_t next = 0; next < queue.size(); ++next) {
        heights[queue[next]] = meanRound(queue[next]);
        forNeighbours(queue[next], offer);
    }
    if (!std::isnan(heights.front()))
        return queue.size();
    std::fill(heights.begin(), heights.end(), 0.0f);
    return heights.size();
}

Import importOf(Pixels pixels)
{
    fitToUnitRange(pixels.values);
    Import picture;
    HeightMap& map = picture.map
        = {pixels.width, pixels.depth, std::move(pixels.values), std::move(pixels.opaque)};
    for (size_t i = 0; i < map.heights.size(); ++i)
        map.dark[i] &= uint8_t(map.heights[i] < 0.5f);
    if (const size_t gaps = fillGaps(map); gaps > 0)
        picture.caveats.push_back("has no data in " + std::to_string(gaps)
                                  + " of its pixels, which take the heights round them");
    if (pixels.coloured)
        picture.caveats.emplace_back("is in colour, and only its lightness is taken as height; "
                                     "convert Terrain-RGB or a tinted map to grey heights first");
    return picture;
}

} // namespace

Import readHeightFile(const QString& path)
{
    try {
        return importOf(path.endsWith(".exr", Qt::CaseInsensitive) ? readExr(path) : readPng(path));
    } catch (const Iex::BaseExc&) {
        throw InputError("it is not an EXR picture, or is damaged or cut short");
    }
}

} // namespace tw
