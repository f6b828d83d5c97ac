#pragma once

#include "core/sim/frame.h"

namespace tw {

/// The cells above one another at some x and z. Depth and level are in metres.
struct WaterColumn {
    const WaterFields& fields;
    Int3 foot;

    int height() const { return fields.box.cells.y; }
    float open(int y) const
    {
        return y < height() ? fields.open[fields.box.cells.offsetOf({foot.x, y, foot.z})] : 0;
    }
    float fill(int y) const
    {
        return open(y) > 0 ? fields.fill[fields.box.cells.offsetOf({foot.x, y, foot.z})] : 0;
    }

    double depth() const
    {
        double sum = 0;
        for (int y = 0; y < height(); ++y)
            sum += fill(y) * open(y);
        return sum * fields.box.cellSize().y;
    }

    double level() const
    {
        return fields.box.isPond() ? fields.level[fields.box.cells.offsetOf({foot.x, 0, foot.z})]
                                   : fields.box.origin.y + levelInCells() * fields.box.cell;
    }

    double levelInCells() const
    {
        for (int y = height() - 1; y >= 0; --y)
            if (fill(y) > 0.5f)
                return double(y) + fill(y) + fill(y + 1);
        int ground = 0;
        while (ground < height() && open(ground) == 0)
            ++ground;
        return ground == height() ? ground : double(ground) + 1 - open(ground) * (1 - fill(ground));
    }
};

} // namespace tw
