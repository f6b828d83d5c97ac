#include "editor/io/exr_file.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <QFloat16>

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

void writeExr(OutputFile& file, int width, int height, bool halves,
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

void writeExr(const QString& path, int width, int height, bool halves,
              FunctionRef<void(int, std::vector<Texel>&)> fillRow)
{
    OutputFile file(path);
    writeExr(file, width, height, halves, fillRow);
    file.commit();
}

} // namespace tw
