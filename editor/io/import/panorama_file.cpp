#include "editor/io/import/panorama_file.h"

#include "core/base/input_error.h"

#include <IexBaseExc.h>
#include <ImfRgbaFile.h>
#include <QFile>

namespace tw {
namespace {

Bitmap<SharedExponent> readPanorama(const QString& path)
{
    Imf::RgbaInputFile file(QFile::encodeName(path).constData());
    const Imath::Box2i window = file.dataWindow();
    const int64_t width = int64_t(window.max.x) - window.min.x + 1,
                  height = int64_t(window.max.y) - window.min.y + 1;
    if (width > 32768)
        throw InputError(Wording::tr("it is wider than the limit of 32768 pixels"));
    if (std::abs(width - 2 * height) > 2 + width / 50)
        throw InputError(Wording::tr("it is %1 by %2 pixels, and a panorama of longitude and "
                                     "latitude is twice as wide as it is high",
                                     {std::to_string(width), std::to_string(height)}));
    if ((file.channels() & (Imf::WRITE_RGB | Imf::WRITE_Y)) == 0)
        throw InputError(Wording::tr("it has no channels named R, G and B"));

    const int64_t step = (width + 4095) / 4096;
    Bitmap<SharedExponent> panorama{int32_t(width / step), int32_t(height / step)};
    std::vector<Imf::Rgba> row(size_t(width), Imf::Rgba(0.0f, 0.0f, 0.0f));
    file.setFrameBuffer(row.data() - window.min.x, 1, 0);
    for (int y = 0; y < panorama.height; ++y) {
        std::vector<Vec3> sums(size_t(panorama.width));
        for (int64_t part = 0; part < step; ++part) {
            file.readPixels(int(window.min.y + y * step + part));
            for (size_t x = 0; x < sums.size() * size_t(step); ++x)
                sums[x / size_t(step)] += min(Vec3{row[x].r, row[x].g, row[x].b}, Vec3::all(65504));
        }
        for (const Vec3 sum : sums)
            panorama.texels.push_back(SharedExponent::of(sum / float(step * step)));
    }
    return panorama;
}

} // namespace

Import readPanoramaFile(const QString& path)
{
    try {
        Import import;
        import.panorama = readPanorama(path);
        return import;
    } catch (const Iex::BaseExc&) {
        throw InputError(Wording::tr("it is not an EXR picture, or is damaged or cut short"));
    }
}

} // namespace tw
