#include "editor/io/export/texels.h"

#include "core/base/int3.h"
#include "editor/io/files.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <QFloat16>
#include <nlohmann/json.hpp>

namespace tw {

namespace {

// OpenEXR keeps quiet about a failure while it closes a file, and OutputFile does not.
class ExrStream final : public Imf::OStream {
public:
    explicit ExrStream(QIODevice& device)
        : Imf::OStream("")
        , m_device(device)
    {
    }
    void write(const char* bytes, int count) override { m_device.write(bytes, count); }
    uint64_t tellp() override { return uint64_t(m_device.pos()); }
    void seekp(uint64_t place) override { m_device.seek(qint64(place)); }

private:
    QIODevice& m_device;
};

} // namespace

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

void writeExr(const QString& path, int width, int height, bool halves,
              FunctionRef<void(int, std::vector<Texel>&)> fillRow)
{
    std::vector<Texel> row(size_t(width), Texel{});
    std::vector<qfloat16> halfRow(4 * row.size());
    const Imf::PixelType type = halves ? Imf::HALF : Imf::FLOAT;
    const size_t channelBytes = halves ? sizeof(qfloat16) : sizeof(float);
    char* const first
        = halves ? reinterpret_cast<char*>(halfRow.data()) : reinterpret_cast<char*>(row.data());
    Imf::Header header(width, height);
    header.zipCompressionLevel() = 2;
    Imf::FrameBuffer buffer;
    for (size_t channel = 0; channel < 4; ++channel) {
        const std::string name(1, "RGBA"[channel]);
        header.channels().insert(name, Imf::Channel(type));
        buffer.insert(name, Imf::Slice(type, first + channel * channelBytes, 4 * channelBytes, 0));
    }

    OutputFile file(path);
    {
        ExrStream stream(file.device());
        Imf::OutputFile exr(stream, header);
        exr.setFrameBuffer(buffer);
        for (int y = 0; y < height; ++y) {
            fillRow(y, row);
            for (size_t i = 0; halves && i < halfRow.size(); ++i)
                halfRow[i] = qfloat16(row[i / 4][i % 4]);
            exr.writePixels(1);
        }
    }
    file.commit();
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
