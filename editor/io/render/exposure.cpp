#include "editor/io/render/exposure.h"

#include <cmath>

// Floats are in proportion to the light already, and bytes to its square root.

namespace tw {

void Exposure::add(const QImage& picture)
{
    m_last = picture;
    m_light.resize(4 * size_t(picture.width()) * size_t(picture.height()));
    ++m_count;
    const uchar* bytes = picture.constBits();
    const bool hasFloats = picture.depth() > 32;
    for (size_t i = 0; i < m_light.size(); ++i)
        m_light[i] += hasFloats    ? reinterpret_cast<const float*>(bytes)[i]
                      : i % 4 == 3 ? float(bytes[i])
                                   : float(bytes[i] * bytes[i]) / (float(bytes[i | 3]) + 1e-6f);
}

QImage Exposure::developed() const
{
    QImage picture = m_last;
    uchar* bytes = picture.bits();
    const bool hasFloats = picture.depth() > 32;
    const float share = 1 / float(m_count);
    for (size_t i = 0; i < m_light.size(); ++i)
        if (hasFloats)
            reinterpret_cast<float*>(bytes)[i] = m_light[i] * share;
        else
            bytes[i] = uchar(std::sqrt(m_light[i] * m_light[i | 3]) * share + 0.5f);
    return picture;
}

} // namespace tw
