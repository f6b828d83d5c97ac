#pragma once

#include <cstddef>
#include <cstdint>

namespace tw {

// All that Tidewright asks of the operating system beyond C++, Qt and EGL. The runtime is written
// for Linux, Windows and Emscripten, and the editor for Linux.

/// Bytes that the WebAssembly of a web page can grow to.
constexpr uint64_t webPageMemory = uint64_t(2) << 30;

/// Bytes: the machine's, or less where the process or its container is limited.
uint64_t usableMemory();
/// An entry point of the system's OpenGL, which is loaded only now. Throws std::runtime_error.
void* openGlFunction(const char* name);

enum class Pages { Small, Huge };
/// A hint for memory that has not been written yet, which only Linux takes. Huge pages are quicker
/// to look up, but a single write takes up a whole one.
void adviseOnPages(void* start, std::size_t bytes, Pages pages);

// The rest is for the editor alone.
/// The most bytes that this process has held.
uint64_t peakMemory();

bool standardErrorIsTerminal();

/// Makes a limit on file size an error, like a full disk, instead of the end of the process.
void surviveFileSizeLimit();

} // namespace tw
