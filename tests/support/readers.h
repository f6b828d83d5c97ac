#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tw::test {

/// One of the readers of untrusted bytes, as the fuzzers and the tests drive it.
struct Reader {
    std::string name;
    /// Reads them, and uses what they hold. Throws InputError if they are refused, and anything
    /// else if the reader is at fault. Packs and states come without their checksums, or hardly
    /// any altered one would get past the door.
    void (*use)(std::string_view bytes);
    /// Bytes that it accepts.
    std::vector<std::string> (*samples)();
};

const std::vector<Reader>& readers();

} // namespace tw::test
