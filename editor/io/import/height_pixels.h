#pragma once

#include "core/base/input_error.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace tw {

constexpr int64_t longestSide = 8193;
constexpr float missing = std::numeric_limits<float>::quiet_NaN();

/// As the file has them.
struct Pixels {
    Pixels(int64_t pixelsAcross, int64_t pixelsDown)
        : width(int(pixelsAcross))
        , depth(int(pixelsDown))
    {
        if (pixelsAcross > longestSide || pixelsDown > longestSide)
            throw InputError(Wording::tr("it is larger than the limit of 8193 pixels a side"));
        values.assign(size_t(width) * size_t(depth), missing);
        opaque.resize(values.size());
    }

    int width, depth;
    std::vector<float> values; ///< `missing` where there is no data, or the pixel is quite clear.
    std::vector<uint8_t> opaque; ///< 1 where alpha is a half or more.
    bool coloured = false;
    bool inMetres = false; ///< Otherwise values from 0 to 1 are shares of the box.
    std::array<double, 2> spacing{}; ///< Metres from pixel to pixel, if the file tells that.
};

/// What GIS programs write where they have no height. Half precision turns -9999 into -10000.
inline bool meansNoData(float value)
{
    for (const float mark :
         {-9999.0f, -10000.0f, -32767.0f, -32768.0f, -65504.0f, -99999.0f, -999999.0f})
        if (value == mark)
            return true;
    return !(std::abs(value) < 1e30f);
}

} // namespace tw
