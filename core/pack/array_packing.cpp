#include "core/pack/array_packing.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/base/platform.h"

#include <atomic>
#include <bit>
#include <zstd.h>

namespace tw {
namespace {

constexpr size_t chunkRecords = 16384;

struct Column {
    size_t offset, width; // Bytes.
};

std::vector<Column> columnsOf(const AttributeArray& array)
{
    std::vector<Column> columns;
    for (const Attribute& attribute : array.attributes)
        for (size_t k = 0; k < attribute.components; ++k) {
            const size_t width = attribute.bytes() / attribute.components;
            columns.push_back({attribute.offset + k * width, width});
        }
    return columns;
}

// Calls visit with a zero of the unsigned type of that width.
template <class Visit>
void withWord(size_t width, Visit visit)
{
    if (width == 1)
        visit(uint8_t{});
    else if (width == 2)
        visit(uint16_t{});
    else
        visit(uint32_t{});
}

// By how often two bytes of a sample are the same: their collision entropy is over 6.6 bits.
bool looksRandom(std::span<const uint8_t> plane)
{
    constexpr size_t samples = 512;
    std::array<uint16_t, 256> counts{};
    size_t pairs = 0;
    for (size_t i = 0; i < samples && plane.size() >= samples; ++i)
        pairs += counts[plane[i * (plane.size() / samples)]]++;
    return plane.size() >= samples && pairs < samples * samples / 2 / 100;
}

// One whose bytes are as good as random is kept as it is, which its length then tells.
void writePlane(ByteWriter& writer, std::span<const uint8_t> plane)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context = [] {
        ZSTD_CCtx* made = ZSTD_createCCtx();
        // Tuned: little but runs is worth matching, and Huffman's code does the rest.
        ZSTD_CCtx_setParameter(made, ZSTD_c_compressionLevel, 1);
        ZSTD_CCtx_setParameter(made, ZSTD_c_minMatch, 7);
        ZSTD_CCtx_setParameter(made, ZSTD_c_hashLog, 6);
        return std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)>(made, ZSTD_freeCCtx);
    }();
    std::array<uint8_t, ZSTD_COMPRESSBOUND(chunkRecords)> packed; // NOLINT(*-member-init)
    const size_t size = looksRandom(plane)
                            ? plane.size()
                            : ZSTD_compress2(context.get(), packed.data(), packed.size(),
                                             plane.data(), plane.size());
    const std::span<const uint8_t> kept
        = size < plane.size() ? std::span(packed.data(), size) : plane;
    writer.value(uint16_t(kept.size()));
    writer.items(kept.data(), kept.size());
}

void readPlane(ByteReader& reader, std::span<uint8_t> plane)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
    uint16_t size = 0;
    reader.value(size);
    if (size == plane.size())
        return reader.items(plane.data(), size);
    reader.require(size, 1);
    if (ZSTD_decompressDCtx(context.get(), plane.data(), plane.size(), reader.rest().data(), size)
        != plane.size())
        throw InputError("an array does not decompress");
    reader = ByteReader(reader.rest().substr(size));
}

template <class Word>
void writeColumn(ByteWriter& writer, const char* first, size_t stride, size_t count)
{
    using Signed = std::make_signed_t<Word>;
    std::vector<Word> words(count + 1);
    Word any = 0;
    for (size_t i = 0; i < count; ++i) {
        std::memcpy(&words[i + 1], first + i * stride, sizeof(Word));
        any |= words[i + 1];
    }
    const int shift = any == 0 ? 0 : std::countr_zero(any); // Low bits that none has.
    writer.value(uint8_t(shift));
    std::vector<uint8_t> planes(sizeof(Word) * count);
    const Word* __restrict from = words.data();
    uint8_t* __restrict to = planes.data();
    for (size_t i = 0; i < count; ++i) {
        const auto step = Signed(Signed(from[i + 1] - from[i]) >> shift);
        const auto zigzag = Word(Word(Word(step) << 1) ^ Word(step >> (8 * sizeof(Word) - 1)));
        for (size_t k = 0; k < sizeof(Word); ++k)
            to[k * count + i] = uint8_t(zigzag >> (8 * k));
    }
    for (size_t k = 0; k < sizeof(Word); ++k)
        writePlane(writer, {&planes[k * count], count});
}

template <class Word>
void readColumn(ByteReader& reader, char* first, size_t stride, size_t count)
{
    uint8_t shift = 0;
    reader.value(shift);
    shift %= 8 * sizeof(Word);
    std::vector<uint8_t> planes(sizeof(Word) * count);
    for (size_t k = 0; k < sizeof(Word); ++k)
        readPlane(reader, {&planes[k * count], count});
    std::vector<Word> steps(count);
    const uint8_t* __restrict from = planes.data();
    Word* __restrict to = steps.data();
    for (size_t i = 0; i < count; ++i) {
        Word zigzag = 0;
        for (size_t k = 0; k < sizeof(Word); ++k)
            zigzag |= Word(Word(from[k * count + i]) << (8 * k));
        to[i] = Word(Word((zigzag >> 1) ^ Word(0 - (zigzag & 1))) << shift);
    }
    Word value = 0;
    for (size_t i = 0; i < count; ++i) {
        value += to[i];
        std::memcpy(first + i * stride, &value, sizeof value);
    }
}

std::string pack(const AttributeArray& array)
{
    const size_t count = array.data.size() / array.stride;
    const std::vector<Column> columns = columnsOf(array);
    std::vector<std::string> chunks((count + chunkRecords - 1) / chunkRecords);
    parallelFor(int(chunks.size()), [&](int chunk) {
        const size_t first = size_t(chunk) * chunkRecords,
                     own = std::min(chunkRecords, count - first);
        ByteWriter writer;
        writer.reserve(own * array.stride);
        for (const Column& column : columns)
            withWord(column.width, [&](auto word) {
                writeColumn<decltype(word)>(
                    writer, &array.data[first * array.stride + column.offset], array.stride, own);
            });
        chunks[size_t(chunk)] = writer.take();
    });
    ByteWriter all;
    all.reserve(array.data.size());
    for (const std::string& chunk : chunks)
        all.array(chunk);
    return all.take();
}

void unpack(std::string_view bytes, size_t count, AttributeArray& array)
{
    ByteReader all(bytes);
    std::vector<std::string_view> chunks;
    while (chunks.size() * chunkRecords < count)
        chunks.push_back(all.bytes());
    if (uint64_t(count) * array.stride > usableMemory() / 4)
        throw InputError("an array has no sensible size");
    array.data.resize(count * array.stride);
    const std::vector<Column> columns = columnsOf(array);
    std::atomic<bool> isWhole = true;
    parallelFor(int(chunks.size()), [&](int chunk) {
        const size_t first = size_t(chunk) * chunkRecords;
        ByteReader reader(chunks[size_t(chunk)]);
        try {
            for (const Column& column : columns)
                withWord(column.width, [&](auto word) {
                    readColumn<decltype(word)>(reader,
                                               &array.data[first * array.stride + column.offset],
                                               array.stride, std::min(chunkRecords, count - first));
                });
        } catch (const InputError&) {
            isWhole = false;
        }
    });
    if (!isWhole)
        throw InputError("an array does not decompress");
}

} // namespace

const ArrayCodec& packedArrays()
{
    static constexpr ArrayCodec codec{pack, unpack};
    return codec;
}

} // namespace tw
