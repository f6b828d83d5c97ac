#pragma once

#include "editor/io/bake/frame_folder.h"
#include "editor/io/export_job.h"

namespace tw {

// A bake is a folder with a scene and its frames. See docs/bakes.md.

struct BakeManifest {
    /// Nothing if it is no bake. Throws InputError for one that is damaged, or of a newer format.
    static std::optional<BakeManifest> read(const QString& folder);

    bool isOfThisSolver = true;
    int lastFrame = 0; ///< That it was asked for.
};

/// The pack in a bake, and all of its files that outputs must leave alone.
QString sceneFileOf(const QString& bake);
QStringList ownFilesOf(const QString& bake);

/// Where a scene's bake is by convention.
QString bakeBeside(const QString& sceneFile);

/// For reading. It need not exist, and gives only such frames as fit the scene that asks.
std::shared_ptr<FrameFolder> framesOfBake(const QString& bake, FrameFolder::Warn warn = {});

/// The frames of a bake that is opened in place of a scene, whichever solver made them; or else
/// those of the bake beside that scene.
Archives archivesOf(const QString& file, const FrameFolder::Warn& warn = {});

struct BakeReport {
    int kept = 0, added = 0, removed = 0; ///< Frames.
    bool isFinished = false; ///< Otherwise it was cancelled, and has kept what it had.
};

/// Brings the job's folder to hold its scene up to its last frame. The scene's objects must have
/// the identities that a file would give them. Throws InputError or OutputError.
BakeReport bakeScene(const ExportJob& job);

} // namespace tw
