#pragma once

#include "core/scene/json_values.h"
#include "editor/io/export/formats.h"
#include "editor/io/files.h"
#include "editor/io/output_folder.h"

#include <nlohmann/json.hpp>

namespace tw {

// What the formats that record a run have in common.

struct SampledOptions {
    double fps = 30;
};

template <class Options>
void addFrameRate(Table<Options>& table)
{
    table
        .add("fps", &SampledOptions::fps, "Frame rate",
             "The nearest that a whole number of the scene's frames gives is used.")
        .in("Hz")
        .range(0.01, 2000);
}

/// Evenly spaced frames of a job, from its first.
struct Sampling {
    Sampling(const ExportJob& job, double wantedFps,
             int mostFrames = std::numeric_limits<int>::max());

    int first, every, count;
    double fps;
};

/// One of those frames.
struct Moment {
    FrameSource& source;
    const Frame& frame;
    const Scenery& scenery; ///< With its bodies placed.

    FieldsPtr measure(size_t domain) const { return source.runAt(frame.index)->measure()[domain]; }
};

/// Reports progress from 0 to `share`. A visit takes about as long as `cost` steps.
void forEachMoment(const ExportJob& job, const Sampling& sampling, double share, double cost,
                   FunctionRef<void(const Moment&)> visit);

/// The JSON that goes with an export: what it is, its axes, its bounds and its frame rate.
Json manifestOf(const ExportJob& job, const Sampling& sampling, const Bounds& bounds);
std::string manifestText(const Json& manifest);

/// One domain's share of an exported folder.
struct DomainOutput {
    const ExportJob& job;
    const Sampling& sampling;
    size_t index;
    const Entity& domain;
    Domain box;
    OutputFolder& folder;
    QString subfolder; ///< Empty, or ending in a slash.
    /// Tells the share of its finishing that is done.
    std::function<void(double)> report;

    QStringList frameNames(const char* extension) const;
    QString pathOf(const QString& name) const { return folder.pathOf(subfolder + name); }
    void write(const QString& name, std::string_view bytes) const
    {
        writeFile(pathOf(name), bytes);
    }
};

class DomainBaker {
public:
    explicit DomainBaker(DomainOutput output)
        : m_output(std::move(output))
    {
    }
    virtual ~DomainBaker() = default;
    /// The files that it will write, apart from the manifest.
    virtual QStringList fileNames() const = 0;
    virtual void add(const Moment& moment) = 0;
    /// Writes what is left, and says in the manifest how to read it all.
    virtual void finish(Json& manifest) = 0;

protected:
    DomainOutput m_output;
};

/// Bakes each domain that the job's format takes into its folder, or into domain_1, domain_2 and so
/// on if there are several. Finishing takes about `finishing` of the time.
void bakeDomains(const ExportJob& job, double fps, double finishing,
                 FunctionRef<std::unique_ptr<DomainBaker>(DomainOutput)> make);

/// How much there will be of a domain's water in a usual frame of a job, for estimates.
struct Census {
    Domain box;
    double particles = 0, wetCells = 0, surfaceVertices = 0;
};

/// The sum over the domains that the job's format takes.
double sumOverDomains(const ExportJob& job, FunctionRef<double(const Census&)> bytes);

} // namespace tw
