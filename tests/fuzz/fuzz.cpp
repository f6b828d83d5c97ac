// The libFuzzer target for the reader that TW_READER names. See docs/testing.md.
#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "tests/support/readers.h"

#include <algorithm>
#include <fstream>

namespace {

const tw::test::Reader& reader()
{
    const auto& all = tw::test::readers();
    return *std::find_if(all.begin(), all.end(),
                         [](const auto& one) { return one.name == TW_READER; });
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

/// Seeds the corpus, which is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    int number = 0;
    for (const std::string& sample : reader().samples())
        std::ofstream(std::string((*argv)[*argc - 1]) + "/sample-" + std::to_string(++number),
                      std::ios::binary)
            << sample;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size)
{
    static tw::Workers oneThread(1);
    try {
        oneThread.run([&] { reader().use({bytes, size}); });
    } catch (const tw::InputError&) {
        // A refusal is a right answer.
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
