#include "editor/io/exr_file.h"
#include "editor/io/files.h"
#include "editor/io/output_folder.h"
#include "editor/io/render/picture_sink.h"

#include <future>

namespace tw {
namespace {

// A picture of floats becomes an EXR.
void writePicture(OutputFile& file, const QImage& picture)
{
    if (picture.depth() <= 32)
        return file.write(encodePng(picture));
    writeExr(file, picture.width(), picture.height(), true, [&](int y, std::vector<Texel>& row) {
        std::copy_n(reinterpret_cast<const Texel*>(picture.constScanLine(y)), row.size(),
                    row.begin());
    });
}

class Still : public PictureSink {
public:
    explicit Still(const QString& path)
        : m_file(path)
    {
    }

    void add(int /*frame*/, const QImage& picture) override { writePicture(m_file, picture); }
    void finish() override { m_file.commit(); }

private:
    OutputFile m_file;
};

class Sequence : public PictureSink {
public:
    Sequence(const ExportJob& job, const std::vector<int>& frames, const char* extension,
             uint64_t variant)
        : m_folder(job, "render", variant)
        , m_extension(extension)
    {
        QStringList names;
        for (const int frame : frames)
            names << frameFileName(frame, extension);
        m_folder.checkNames(names);
    }
    void add(int frame, const QImage& picture) override
    {
        awaitWriting();
        m_writing
            = std::async(std::launch::async,
                         [picture, path = m_folder.pathOf(frameFileName(frame, m_extension))] {
                             OutputFile file(path);
                             writePicture(file, picture);
                             file.commit();
                         });
    }
    void finish() override
    {
        awaitWriting();
        m_folder.commit();
    }
    void cancel() override
    {
        awaitWriting();
        m_folder.keepFinished();
    }

private:
    void awaitWriting()
    {
        if (m_writing.valid())
            m_writing.get();
    }

    OutputFolder m_folder;
    const char* m_extension;
    std::future<void> m_writing; // Of the last picture, while the next is drawn.
};

} // namespace

std::unique_ptr<PictureSink> openStill(const ExportJob& job)
{
    return std::make_unique<Still>(checkedPath(job.output));
}

std::unique_ptr<PictureSink> openSequence(const ExportJob& job, const std::vector<int>& frames,
                                          const char* extension, uint64_t variant)
{
    return std::make_unique<Sequence>(job, frames, extension, variant);
}

} // namespace tw
