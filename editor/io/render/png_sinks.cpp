#include "editor/io/files.h"
#include "editor/io/output_folder.h"
#include "editor/io/render/picture_sink.h"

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
    Sequence(const ExportJob& job, const std::vector<int>& frames)
        : m_folder(job, "render")
    {
        QStringList names;
        for (const int frame : frames)
            names << frameFileName(frame, "png");
        m_folder.checkNames(names);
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

std::unique_ptr<PictureSink> openStill(const ExportJob& job)
{
    return std::make_unique<Still>(checkedPath(job.output));
}

std::unique_ptr<PictureSink> openSequence(const ExportJob& job, const std::vector<int>& frames)
{
    return std::make_unique<Sequence>(job, frames);
}

} // namespace tw
