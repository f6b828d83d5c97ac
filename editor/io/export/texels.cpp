#include "editor/io/export/texels.h"

#include "core/base/int3.h"
#include "editor/io/files.h"

#include <nlohmann/json.hpp>

namespace tw {

void TexelImage::pad(int reach)
{
    std::vector<int> ring(texels.size()); // In which each was filled, counting from 1.
    for (size_t i = 0; i < texels.size(); ++i)
        ring[i] = texels[i][3] > 0 ? 1 : 0;
    for (int step = 1; step <= reach; ++step) {
        forEachIn({}, {width, height, 1}, [&](Int3 own) {
            if (ring[own.y * width + own.x] != 0)
                return;
            Vec3 sum;
            float count = 0;
            forEachIn({std::max(own.x - 1, 0), std::max(own.y - 1, 0), 0},
                      {std::min(own.x + 2, width), std::min(own.y + 2, height), 1},
                      [&](Int3 other) {
                          if (const Texel& texel = at(other.x, other.y);
                              ring[other.y * width + other.x] == step) {
                              sum += Vec3{texel[0], texel[1], texel[2]};
                              ++count;
                          }
                      });
            if (count == 0)
                return;
            at(own.x, own.y) = {sum.x / count, sum.y / count, sum.z / count, 0};
            ring[own.y * width + own.x] = step + 1;
        });
    }
}

Texel VectorCode::encode(Vec3 vector) const
{
    const auto channel = [&](float value) {
        return float((longest > 0 ? std::clamp(value, -longest, longest) : value) / scale()
                     + zero());
    };
    return {channel(vector.x), channel(greenIsUp ? vector.y : -vector.y), 0, 1};
}

Json VectorCode::describe(const char* file) const
{
    return {
        {"file", file}, {"zero", zero()}, {"scale", scale()}, {"green", greenIsUp ? "up" : "down"}};
}

QRgb toRgb(const Texel& texel)
{
    const auto byte = [&](size_t channel) { return int(saturate(texel[channel]) * 255 + 0.5f); };
    return qRgb(byte(0), byte(1), byte(2));
}

} // namespace tw
