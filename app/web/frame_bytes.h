#pragma once

#include "core/sim/frame.h"

#include <string>

namespace tw::web {

// A frame on its way from the worker to the page, without its sounds. Both run the same build.
std::string packFrame(const Frame& frame);
Frame unpackFrame(std::string_view bytes);

} // namespace tw::web
