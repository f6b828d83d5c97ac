#pragma once

#include "core/scene/solver_type.h"
#include "editor/io/export_job.h"

namespace tw {

/// What a scene can be exported as. Its properties are its options.
struct Format : Kind {
    const char* extension = ""; ///< Empty for a folder.
    /// Use `exportScene`.
    void (*write)(const ExportJob&) = nullptr;
    /// Roughly, without simulating.
    double (*bytes)(const ExportJob&) = nullptr;
    std::optional<Capability> unfitFor{}; ///< It leaves out the domains that have this.
    bool startsAtZero = false; ///< It is simulated where it is played.

    bool isSeries = false; ///< It has files for each frame, so that ranges join up.

    bool takes(const Entity& domain) const { return !unfitFor || !solverOf(domain).has(*unfitFor); }
    bool fits(const Scene& scene) const
    {
        return std::any_of(scene.domains.begin(), scene.domains.end(),
                           [this](const EntityPtr& domain) { return takes(*domain); });
    }
};

const std::vector<const Format*>& formats();

/// Throws InputError if the format cannot hold the job's scene or its range.
void requireFit(const Format& format, const ExportJob& job);

/// Returns false if it was cancelled. Throws InputError or OutputError. Either way, any older
/// output is left as it was.
bool exportScene(const Format& format, const ExportJob& job);

struct Cancelled { };

/// For formats: tells the share done, and throws that if the export is cancelled.
void report(const ExportJob& job, double share);

const Format& packFormat();
const Format& webFormat();
const Format& gltfFormat();
const Format& vatFormat();
const Format& flowmapFormat();
const Format& flipbookFormat();
const Format& vdbFormat();
const Format& plyFormat();
const Format& usdFormat();
const Format& blenderFormat();
const Format& wavFormat();

} // namespace tw
