#include "editor/hull/hull_presets.h"

#include <QCoreApplication>

namespace tw {

const std::vector<std::string>& hullShapeKeys()
{
    static const std::vector<std::string> keys{"sections",   "rake", "bulwark", "deckhouse",
                                               "wheelhouse", "mast", "railing"};
    return keys;
}

std::vector<HullPreset> hullPresets()
{
    const std::vector<Section> dinghy{{0, {{0, 0.2}, {0.4, 0.24}, {0.66, 0.42}, {0.76, 0.86}}},
                                      {0.35, {{0, 0}, {0.58, 0.08}, {0.9, 0.34}, {1, 0.8}}},
                                      {0.7, {{0, 0}, {0.4, 0.13}, {0.68, 0.42}, {0.82, 0.87}}},
                                      {1, {{0, 0.16}, {0.01, 0.42}, {0.03, 0.7}, {0.05, 1}}}};
    const std::vector<Section> barge{{0, {{0, 0.4}, {0.82, 0.4}, {0.92, 0.52}, {0.92, 1}}},
                                     {0.14, {{0, 0}, {0.9, 0}, {1, 0.16}, {1, 0.95}}},
                                     {0.82, {{0, 0}, {0.9, 0}, {1, 0.16}, {1, 0.95}}},
                                     {1, {{0, 0.55}, {0.62, 0.55}, {0.74, 0.66}, {0.76, 1}}}};
    return {{QCoreApplication::translate("HullPresets", "Fishing boat"), {1, 0.7f, 0.35f}, {}},
            {QCoreApplication::translate("HullPresets", "Dinghy"),
             {1, 0.2f, 0.42f},
             {{"sections", dinghy},
              {"rake", 20.0},
              {"bulwark", 0.7},
              {"deckhouse", 0.0},
              {"wheelhouse", 0.0},
              {"mast", 0.0},
              {"railing", 0.0}}},
            {QCoreApplication::translate("HullPresets", "Barge"),
             {1, 0.24f, 0.3f},
             {{"sections", barge},
              {"rake", 8.0},
              {"bulwark", 0.2},
              {"deckhouse", 0.85},
              {"wheelhouse", 0.0},
              {"mast", 0.0},
              {"railing", 0.0}}}};
}

} // namespace tw
