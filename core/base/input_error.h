#pragma once

#include <stdexcept>

namespace tw {

/// The user's file or command is at fault. The message gives the place, then the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace tw
