#pragma once

#include "editor/io/export/glb.h"
#include "editor/io/export/staging.h"

namespace tw {

/// A glTF file with a staging's nodes and their animation. At rest they are as in the last frame.
/// A camera keeps its first field of view.
class StagedGlb : public Glb {
public:
    StagedGlb(const std::string& name, const Staging& staging);

    int tank; ///< Its node.

private:
    void place(int node, const Staging::Path& path);
    std::vector<double> animate(int node, const char* property, const std::vector<float>& values,
                                ptrdiff_t width);

    const std::vector<float>& m_times;
    int m_clock = -1;
};

} // namespace tw
