#include "editor/io/import/height_file.h"

#include "core/base/input_error.h"
#include "editor/io/files.h"
#include "editor/io/import/height_pixels.h"
#include "editor/io/import/tiff_file.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <QFile>
#include <QImageReader>
#include <QtEndian>

namespace tw {
namespace {

std::pair<float, float> rangeOf(const std::vector<float>& values)
{
    float low = HUGE_VALF, high = -HUGE_VALF;
    for (const float value : values) { // NaN fails both comparisons.
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    return {low, high};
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
        throw InputError(Wording::tr("it has no channel named Y, R or Z"));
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

// The sum of the steps from pixel to pixel, over the range of the values.
double roughnessOf(const std::vector<float>& values)
{
    double steps = 0;
    for (size_t i = 1; i < values.size(); ++i)
        if (const float step = std::abs(values[i] - values[i - 1]); !std::isnan(step))
            steps += step;
    const auto [low, high] = rangeOf(values);
    return high > low ? steps / (high - low) : 0;
}

// Mapbox's Terrain-RGB and Mapzen's Terrarium count metres in the 24 bits of a colour. Nothing in a
// PNG says so, but only then are all the heights those of the Earth, and smoother than the
// lightness.
void decodeTerrainRgb(Pixels& pixels, const std::vector<uint32_t>& colours)
{
    for (const auto& [step, zero] : {std::pair(0.1, -10000.0), std::pair(1.0 / 256, -32768.0)}) {
        std::vector<float> metres(colours.size());
        for (size_t i = 0; i < colours.size(); ++i)
            metres[i] = colours[i] == 0 || std::isnan(pixels.values[i])
                            ? missing
                            : float(zero + step * colours[i]);
        const auto [low, high] = rangeOf(metres);
        if (low > -11100 && high < 9000 && high > -3400
            && roughnessOf(metres) <= (step == 0.1 ? 1.001 : 0.5) * roughnessOf(pixels.values)) {
            for (size_t i = 0; i < colours.size(); ++i)
                pixels.opaque[i] &= uint8_t(pixels.values[i] < 0.5f);
            pixels.values = std::move(metres);
            pixels.inMetres = true;
            pixels.coloured = false;
            return;
        }
    }
}

// A square of 16-bit heights and nothing else. Unity and World Machine write either byte order,
// and the wrong one is noise.
Pixels readRaw(const QString& path)
{
    const auto side = int64_t(std::sqrt(double(QFileInfo(path).size()) / 2));
    if (2 * side * side != QFileInfo(path).size())
        throw InputError(Wording::tr("it is not a square of 16-bit heights, or is cut short; "
                                     "export other shapes as PNG or TIFF"));
    Pixels pixels(side, side);
    const QByteArray bytes = readFile(path).leftJustified(2 * side * side);
    std::vector<float> swapped(pixels.values.size());
    for (size_t i = 0; i < swapped.size(); ++i) {
        pixels.values[i] = float(qFromLittleEndian<quint16>(bytes.data() + 2 * i)) / 65535;
        swapped[i] = float(qFromBigEndian<quint16>(bytes.data() + 2 * i)) / 65535;
    }
    if (roughnessOf(swapped) < 0.9 * roughnessOf(pixels.values))
        pixels.values = std::move(swapped);
    std::fill(pixels.opaque.begin(), pixels.opaque.end(), 1);
    return pixels;
}

Pixels readPng(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    if (reader.size().isEmpty())
        throw InputError(Wording::tr("it is not a PNG picture"));
    Pixels pixels(reader.size().width(), reader.size().height());
    QImageReader::setAllocationLimit(int(longestSide * longestSide * sizeof(QRgba64) >> 20) + 1);
    const QImage picture = reader.read();
    if (picture.size() != QSize(pixels.width, pixels.depth))
        throw InputError(Wording::tr("it is damaged or cut short"));

    constexpr int mostTint = 4 * 257; // Four steps of 8 bits, which dithering may leave in a grey.
    std::vector<uint32_t> colours(pixels.values.size());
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
            colours[i] = pixel.toArgb32() & 0xffffff;
            pixels.coloured |= std::max(std::abs(pixel.red() - pixel.green()),
                                        std::abs(pixel.blue() - pixel.green()))
                               > mostTint;
        }
    }
    if (pixels.coloured)
        decodeTerrainRgb(pixels, colours);
    return pixels;
}

// One that holds metres is stretched to fill the box, instead of being cut off flat. Returns the
// metres from its lowest point to its highest, or 0.
float fitToUnitRange(std::vector<float>& values, bool inMetres)
{
    auto [low, high] = rangeOf(values);
    const bool isShares = !inMetres && low >= -0.05f && high <= 1.05f;
    if (isShares) {
        low = 0;
        high = 1;
    }
    for (float& value : values)
        if (!std::isnan(value))
            value = high > low ? saturate((value - low) / (high - low)) : 1;
    return isShares ? 0 : std::max(high - low, 0.0f);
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
    Import picture;
    picture.size = {float(pixels.spacing[0] * (pixels.width - 1)),
                    fitToUnitRange(pixels.values, pixels.inMetres),
                    float(pixels.spacing[1] * (pixels.depth - 1))};
    HeightMap& map = picture.map
        = {pixels.width, pixels.depth, std::move(pixels.values), std::move(pixels.opaque)};
    for (size_t i = 0; i < map.heights.size(); ++i)
        map.dark[i] &= uint8_t(pixels.inMetres || map.heights[i] < 0.5f);
    if (const size_t gaps = fillGaps(map); gaps > 0)
        picture.caveats.push_back(
            Wording::tr("has no data in %1 of its pixels, which take the heights round them",
                        {std::to_string(gaps)}));
    if (pixels.coloured)
        picture.caveats.emplace_back(
            Wording::tr("is in colour, and only its lightness is taken as height; convert a tinted "
                        "map to grey heights first"));
    return picture;
}

} // namespace

Import readHeightFile(const QString& path)
{
    try {
        const QString format = QFileInfo(path).suffix().toLower();
        return importOf((format == "exr"            ? readExr
                         : format == "png"          ? readPng
                         : format.startsWith("tif") ? readTiff
                                                    : readRaw)(path));
    } catch (const Iex::BaseExc&) {
        throw InputError(Wording::tr("it is not an EXR picture, or is damaged or cut short"));
    }
}

} // namespace tw
