#pragma once

#include "core/base/hash.h"
#include "core/base/input_error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

// Little-endian serialisation of plain values and arrays of them. Values must have no padding.
// The writer and the reader have the same calls, so one function can list the fields for both.

namespace tw {

/// Large copies are shared among the threads.
void copyBytes(char* to, std::string_view from);

class ByteWriter {
public:
    ByteWriter() = default;
    /// Writes over an old string, whose memory is ready.
    explicit ByteWriter(std::string recycled)
        : m_bytes(std::move(recycled))
    {
    }

    template <class T>
    void items(const T* first, size_t count)
    {
        static_assert(std::is_trivially_copyable_v<T>);
        const std::string_view bytes(reinterpret_cast<const char*>(first), count * sizeof(T));
        if (m_size + bytes.size() <= m_bytes.size())
            copyBytes(m_bytes.data() + m_size, bytes);
        else
            m_bytes.erase(m_size).append(bytes);
        m_size += bytes.size();
    }

    template <class T>
    void value(const T& item)
    {
        items(&item, 1);
    }

    template <class Array>
    void array(const Array& all)
    {
        value(uint64_t(all.size()));
        items(all.data(), all.size());
    }

    void flag(bool truth) { value(uint8_t(truth)); }

    void reserve(size_t bytes) { m_bytes.reserve(bytes); }
    std::string take() { return std::move(m_bytes.erase(std::exchange(m_size, 0))); }

private:
    std::string m_bytes;
    size_t m_size = 0; ///< What lies beyond this is old.
};

/// Throws InputError instead of reading past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes)
        : m_bytes(bytes)
    {
    }

    template <class T>
    void items(T* first, size_t count)
    {
        static_assert(std::is_trivially_copyable_v<T>);
        require(count, sizeof(T));
        m_bytes.remove_prefix(m_bytes.copy(reinterpret_cast<char*>(first), count * sizeof(T)));
    }

    template <class T>
    void value(T& item)
    {
        items(&item, 1);
    }

    template <class Array>
    void array(Array& all)
    {
        uint64_t count = 0;
        value(count);
        require(count, sizeof all[0]);
        all.resize(size_t(count));
        items(all.data(), all.size());
    }

    void flag(bool& truth)
    {
        uint8_t byte = 0;
        value(byte);
        truth = byte != 0;
    }

    /// What `array` would read of an array of bytes, without a copy.
    std::string_view bytes()
    {
        uint64_t count = 0;
        value(count);
        require(count, 1);
        const std::string_view taken = m_bytes.substr(0, size_t(count));
        m_bytes.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest() const { return m_bytes; }

    void require(uint64_t count, size_t itemSize) const
    {
        if (count > m_bytes.size() / itemSize)
            throw InputError("the data ends too early");
    }

private:
    std::string_view m_bytes;
};

} // namespace tw
