#pragma once

#include "core/scene/catalogue.h"
#include "core/scene/scene.h"

// A pack is a scene with its baked fields and meshes. See docs/command-line.md for the layout.

namespace tw {

bool looksLikePack(std::string_view bytes);
bool packIsNewer(std::string_view bytes);

/// The same scene always gives the same bytes.
std::string writePack(const Scene& scene, BakeCache& bakes);

struct Pack {
    Scene scene;
    std::vector<BakePtr> bakes; ///< While these are held, the cache keeps them.
};

/// Puts the pack's bakes into the cache. Throws InputError if it is damaged or too new.
Pack readPack(std::string_view bytes, const Catalogue& catalogue, BakeCache& bakes);

// The same without the compression and the checksum, for the web page, which has its own.
/// What is grown from a few numbers bakes to the same bits anywhere, so it can be left out.
std::string writePackContents(const Scene& scene, BakeCache& bakes, bool withGrownBakes = true);
Pack readPackContents(std::string_view bytes, const Catalogue& catalogue, BakeCache& bakes);

} // namespace tw
