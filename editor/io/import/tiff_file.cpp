#include "editor/io/import/tiff_file.h"

#include "core/base/exact_math.h"

#include <QFile>
#include <span>
#include <tiffio.h>

namespace tw {
namespace {

// From OGC GeoTIFF 1.1.
constexpr uint32_t pixelScaleTag = 33550, tiePointTag = 33922, geoKeysTag = 34735;
constexpr uint16_t modelTypeKey = 1024, geographicModel = 2;
constexpr double metresPerDegree = 111195; // Physical: on a sphere of the Earth's mean radius.

template <class Number>
Number field(TIFF* tiff, uint32_t tag)
{
    Number value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

// For a tag that the library reads without knowing it, and so gives with a count.
template <class Item>
std::span<const Item> listField(TIFF* tiff, uint32_t tag)
{
    const TIFFField* known = TIFFFindField(tiff, tag, TIFF_ANY);
    uint32_t count = 0;
    const Item* items = nullptr;
    if (known && TIFFFieldPassCount(known) && TIFFFieldSetGetCountSize(known) == 4
        && TIFFFieldSetGetSize(known) == sizeof(Item))
        TIFFGetField(tiff, tag, &count, &items);
    return {items, items ? count : 0};
}

bool isInDegrees(TIFF* tiff)
{
    const std::span<const uint16_t> keys = listField<uint16_t>(tiff, geoKeysTag);
    for (size_t i = 4; i + 3 < keys.size(); i += 4)
        if (keys[i] == modelTypeKey)
            return keys[i + 3] == geographicModel;
    return false;
}

template <class Number>
float sampleAt(const char* bytes)
{
    Number number;
    std::memcpy(&number, bytes, sizeof number);
    return float(number);
}

// A strip is taken as a tile as wide as the picture.
void readBand(TIFF* tiff, Pixels& pixels)
{
    static const std::map<std::pair<int, int>, float (*)(const char*)> readers{
        {{SAMPLEFORMAT_UINT, 8}, sampleAt<uint8_t>},
        {{SAMPLEFORMAT_UINT, 16}, sampleAt<uint16_t>},
        {{SAMPLEFORMAT_UINT, 32}, sampleAt<uint32_t>},
        {{SAMPLEFORMAT_INT, 16}, sampleAt<int16_t>},
        {{SAMPLEFORMAT_INT, 32}, sampleAt<int32_t>},
        {{SAMPLEFORMAT_IEEEFP, 32}, sampleAt<float>},
        {{SAMPLEFORMAT_IEEEFP, 64}, sampleAt<double>}};
    const int bits = field<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
    const auto reader = readers.find({field<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), bits});
    if (reader == readers.end())
        throw InputError(Wording::tr(
            "its samples are not whole numbers of 8, 16 or 32 bits, or floats of 32 or 64"));
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const auto width = size_t(pixels.width), depth = size_t(pixels.depth);
    const size_t across = isTiled ? field<uint32_t>(tiff, TIFFTAG_TILEWIDTH) : width,
                 down = isTiled
                            ? field<uint32_t>(tiff, TIFFTAG_TILELENGTH)
                            : std::min<size_t>(field<uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), depth),
                 stride = size_t(bits / 8)
                          * (field<uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG
                                 ? field<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL)
                                 : 1);
    const double bytes = double(across) * double(down) * double(stride);
    std::vector<char> block(bytes > 0 && bytes < 1e9 ? size_t(bytes) : 0);
    for (size_t top = 0; top < depth; top += down)
        for (size_t left = 0; left < width; left += across) {
            const size_t rows = std::min(down, depth - top);
            const auto size = tmsize_t(block.size());
            if (block.empty()
                || (isTiled ? TIFFReadEncodedTile(
                        tiff, TIFFComputeTile(tiff, uint32_t(left), uint32_t(top), 0, 0),
                        block.data(), size)
                            : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, uint32_t(top), 0),
                                                   block.data(), size))
                       < tmsize_t(rows * across * stride))
                throw InputError(
                    Wording::tr("it is not a TIFF picture, or is damaged or cut short"));
            for (size_t z = 0; z < rows; ++z)
                for (size_t x = 0; x < std::min(across, width - left); ++x)
                    pixels.values[(top + z) * width + left + x]
                        = reader->second(&block[(z * across + x) * stride]);
        }
}

} // namespace

Pixels readTiff(const QString& path)
{
    TIFFSetWarningHandler(nullptr); // It knows none of the GeoTIFF tags.
    TIFFSetErrorHandler(nullptr);
    const std::unique_ptr<TIFF, void (*)(TIFF*)> file(
        TIFFOpen(QFile::encodeName(path).constData(), "rm"), TIFFClose);
    TIFF* tiff = file.get();
    if (!tiff)
        throw InputError(Wording::tr("it is not a TIFF picture, or is damaged or cut short"));
    Pixels pixels(field<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                  field<uint32_t>(tiff, TIFFTAG_IMAGELENGTH));
    readBand(tiff, pixels);

    const std::span<const char> mark = listField<char>(tiff, TIFFTAG_GDAL_NODATA);
    const float noData
        = mark.empty()
              ? missing
              : float(QByteArray(mark.data(), qsizetype(qstrnlen(mark.data(), mark.size())))
                          .toDouble());
    const std::span<const double> scale = listField<double>(tiff, pixelScaleTag),
                                  tie = listField<double>(tiff, tiePointTag);
    const bool isWhole = field<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_IEEEFP;
    pixels.inMetres = scale.size() >= 2 || !mark.empty()
                      || field<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_INT;
    const auto white = float(isWhole && !pixels.inMetres
                                 ? std::exp2(field<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE)) - 1
                                 : 1);
    for (size_t i = 0; i < pixels.values.size(); ++i) {
        float& value = pixels.values[i];
        value = value == noData || meansNoData(value) ? missing : value / white;
        pixels.opaque[i] = !pixels.inMetres && !std::isnan(value);
    }
    if (scale.size() >= 2 && scale[0] > 0 && scale[1] > 0 && scale[0] + scale[1] < 1e6) {
        pixels.spacing = {scale[0], scale[1]};
        if (isInDegrees(tiff) && tie.size() >= 6 && std::abs(tie[4]) <= 90)
            pixels.spacing
                = {scale[0] * metresPerDegree * cosDegrees(tie[4]), scale[1] * metresPerDegree};
    }
    pixels.coloured = field<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) >= 3;
    return pixels;
}

} // namespace tw
