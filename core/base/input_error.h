#pragma once

#include <stdexcept>

#include "core/base/wording.h"

namespace tw {

/// The user's file or command is at fault. The message gives the place, then the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Its message, in words for a user.
inline const char* causeOf(const std::exception& error)
{
    return dynamic_cast<const std::bad_alloc*>(&error)
               ? "out of memory; a larger cell size needs less"
               : error.what();
}

} // namespace tw
