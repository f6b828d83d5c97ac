#include "editor/io/import/coats.h"

#include "core/base/color.h"

namespace tw {

Coat::Rgba coatColor(Vec3 light)
{
    const std::array<uint8_t, 3> bytes = encodedBytes(light);
    return {bytes[0], bytes[1], bytes[2], 255};
}

int32_t addTexture(RawMesh& mesh, const QImage& picture, const QString& name)
{
    constexpr int longestSide = 2048; // Every OpenGL ES 3.0 has textures this large.
    if (picture.isNull()) {
        mesh.caveats.push_back(
            Wording::tr("is drawn without its texture %1, which is missing or is no PNG or JPEG",
                        {name.toStdString()}));
        return -1;
    }
    const QImage fitted = picture
                              .scaled(picture.size().boundedTo({longestSide, longestSide}),
                                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBA8888);
    const auto* texels = reinterpret_cast<const Coat::Rgba*>(fitted.constBits());
    mesh.coat.textures.push_back(std::make_shared<Bitmap<Coat::Rgba>>(
        Bitmap<Coat::Rgba>{fitted.width(),
                           fitted.height(),
                           {texels, texels + ptrdiff_t(fitted.width()) * fitted.height()}}));
    return int32_t(mesh.coat.textures.size() - 1);
}

} // namespace tw
