#pragma once

#include <QImage>

#include <vector>

namespace tw {

/// Adds up the light of several pictures of one size and format, as an open shutter does.
class Exposure {
public:
    void add(const QImage& picture);
    /// Their mean.
    QImage developed() const;

private:
    QImage m_last;
    std::vector<float> m_light;
    int m_count = 0;
};

} // namespace tw
