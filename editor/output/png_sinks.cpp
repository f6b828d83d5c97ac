#include "editor/exchange/files.h"
#include "editor/output/picture_sink.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace tw {
namespace {

class Still : public PictureSink {
public:
    explicit Still(const QString& path)
        : m_file(path)
    {
    }

    void add(int /*frame*/, const QImage& picture) override { m_file.write(encodePng(picture)); }
    void finish() override { m_file.commit(); }

private:
    OutputFile m_file;
};

class Sequence : public PictureSink {
public:
    explicit Sequence(const QString& folder)
        : m_folder(folder)
    {
    }
    void add(int frame, const QImage& picture) override
    {
        m_folder.write(frameFileName(frame, "png"), encodePng(picture));
    }
    void finish() override { m_folder.commit(); }

private:
    OutputFolder m_folder;
};

} // namespace

std::unique_ptr<PictureSink> openStill(const QString& path)
{
    return std::make_unique<Still>(path);
}

std::unique_ptr<PictureSink> openSequence(const QString& folder)
{
    return std::make_unique<Sequence>(folder);
}

} // namespace tw
