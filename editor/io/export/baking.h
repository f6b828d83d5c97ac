#pragma once

#include "core/scene/json_values.h"
#include "editor/io/export/formats.h"
#include "editor/io/files.h"
#include "editor/io/output_folder.h"
#include "editor/io/sampling.h"

#include <nlohmann/json.hpp>

namespace tw {

// What the formats that record a run have in common.

struct UpAxis {
    enum class Up { Y, Z };
    Up up = Up::Y;

    /// From the scene's axes to the output's.
    Mat3 turn() const { return up == Up::Z ? Mat3{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}} : Mat3{}; }
    /// A motion of the scene, as it is in those axes.
    Pose turned(const Pose& motion) const
    {
        return Pose{{}, turn()} * motion * Pose{{}, turn().transposed()};
    }
};

template <class Options>
void addUpAxis(Table<Options>& table)
{
    table.addChoice("up", &UpAxis::up, {"y", "z"}, "Up",
                    "The axis that points up. Blender and Unreal want z.");
}

/// One of a sampling's frames.
struct Moment {
    const Evaluator& evaluator;
    const Frame& frame;
    const Scenery& scenery; ///< With its bodies placed.
    int number;
};

/// Reports progress from `from` to `until`. A visit takes about as long as `cost` steps.
void forEachMoment(const ExportJob& job, const Sampling& sampling, double from, double until,
                   double cost, FunctionRef<void(const Moment&)> visit);

/// What a job writes into a folder that has files for each frame.
struct Series {
    Series(const ExportJob& job, const Sampling& sampling, const OutputFolder& folder);
    /// For that folder: frames with the same one belong together.
    static uint64_t variantOf(const ExportJob& job, const Sampling& sampling);

    Sampling own; ///< The frames that it writes, which may be none.
    /// With those that are there already, for the files that describe them all. Nothing if another
    /// task writes those.
    std::optional<Sampling> whole;
};

/// The JSON that goes with an export: what it is, its axes, its bounds and its frame rate.
Json manifestOf(const ExportJob& job, const Sampling& sampling, const Bounds& bounds,
                UpAxis axis = {});
std::string manifestText(const Json& manifest);

/// The domains that the job's format takes. It warns of the others.
std::vector<size_t> domainsTaken(const ExportJob& job);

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
void bakeDomains(const ExportJob& job, const Sampling& sampling, double finishing,
                 FunctionRef<std::unique_ptr<DomainBaker>(DomainOutput)> make, UpAxis axis = {});

/// How much there will be of a domain's water in a usual frame of a job, for estimates.
struct Census {
    Domain box;
    double particles = 0, wetCells = 0, surfaceVertices = 0;
};

Census censusOf(const ExportJob& job, const Entity& domain);

/// The sum over the domains that the job's format takes.
double sumOverDomains(const ExportJob& job, FunctionRef<double(const Census&)> bytes);

} // namespace tw
