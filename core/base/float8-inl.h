// Eight floats, as one, two or eight Highway vectors. Kernels written in these do the same
// arithmetic in the same order on every instruction set, which is what makes the bits agree.
// Highway includes this file once for each instruction set, hence the unusual guard.
#if defined(TW_FLOAT8_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_FLOAT8_INL_H
#undef TW_FLOAT8_INL_H
#else
#define TW_FLOAT8_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 8>;
using IntTag = hn::RebindToSigned<FloatTag>;
constexpr size_t partLanes = hn::MaxLanes(FloatTag());
constexpr size_t partCount = 8 / partLanes;

#define TW_ON_X86 (HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4)
#define TW_EACH_PART HWY_UNROLL(8) for (size_t p = 0; p < partCount; ++p)
#define TW_LANEWISE(Result, expression)                                                            \
    Result result;                                                                                 \
    TW_EACH_PART result.part[p] = (expression);                                                    \
    return result

struct Float8 {
    hn::Vec<FloatTag> part[partCount];

    Float8() = default;
    HWY_INLINE Float8(float value) { TW_EACH_PART part[p] = hn::Set(FloatTag(), value); }
};

struct Mask8 {
    hn::Mask<FloatTag> part[partCount];
};

struct Int8 {
    hn::Vec<IntTag> part[partCount];
};

// clang-format off
HWY_API Float8 load(const float* from) { TW_LANEWISE(Float8, hn::LoadU(FloatTag(), from + p * partLanes)); }
HWY_API void store(float* to, Float8 a) { TW_EACH_PART hn::StoreU(a.part[p], FloatTag(), to + p * partLanes); }
HWY_API Float8 operator+(Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::Add(a.part[p], b.part[p])); }
HWY_API Float8 operator-(Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::Sub(a.part[p], b.part[p])); }
HWY_API Float8 operator*(Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::Mul(a.part[p], b.part[p])); }
HWY_API Float8 operator/(Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::Div(a.part[p], b.part[p])); }
HWY_API Float8 abs(Float8 a) { TW_LANEWISE(Float8, hn::Abs(a.part[p])); }
HWY_API Float8 floor(Float8 a) { TW_LANEWISE(Float8, hn::Floor(a.part[p])); }
HWY_API Float8 sqrt(Float8 a) { TW_LANEWISE(Float8, hn::Sqrt(a.part[p])); }
HWY_API Mask8 operator<(Float8 a, Float8 b) { TW_LANEWISE(Mask8, hn::Lt(a.part[p], b.part[p])); }
HWY_API Mask8 operator>(Float8 a, Float8 b) { return b < a; }
HWY_API Mask8 operator&(Mask8 a, Mask8 b) { TW_LANEWISE(Mask8, hn::And(a.part[p], b.part[p])); }
HWY_API Mask8 operator|(Mask8 a, Mask8 b) { TW_LANEWISE(Mask8, hn::Or(a.part[p], b.part[p])); }
HWY_API Float8 select(Mask8 m, Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::IfThenElse(m.part[p], a.part[p], b.part[p])); }
HWY_API Float8 keepIf(Mask8 m, Float8 a) { TW_LANEWISE(Float8, hn::IfThenElseZero(m.part[p], a.part[p])); }
HWY_API Float8 toFloat(Int8 a) { TW_LANEWISE(Float8, hn::ConvertTo(FloatTag(), a.part[p])); }
HWY_API Int8 operator+(Int8 a, Int8 b) { TW_LANEWISE(Int8, hn::Add(a.part[p], b.part[p])); }
HWY_API Int8 operator+(Int8 a, int b) { TW_LANEWISE(Int8, hn::Add(a.part[p], hn::Set(IntTag(), b))); }
HWY_API Int8 operator*(Int8 a, int b) { TW_LANEWISE(Int8, hn::Mul(a.part[p], hn::Set(IntTag(), b))); }

// `truncate` is for numbers that fit an int, so x86 need not saturate as Highway makes it. And only
// x86 has instructions that treat signed zeros exactly as the comparison does.
#if TW_ON_X86
using IntVector [[gnu::vector_size(4 * partLanes)]] = int32_t;
HWY_API Int8 truncate(Float8 a) { TW_LANEWISE(Int8, hn::Vec<IntTag>{decltype(result.part[p].raw)(__builtin_convertvector(a.part[p].raw, IntVector))}); }
HWY_API Float8 min(Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::Min(a.part[p], b.part[p])); }
HWY_API Float8 max(Float8 a, Float8 b) { TW_LANEWISE(Float8, hn::Max(a.part[p], b.part[p])); }
#else
HWY_API Int8 truncate(Float8 a) { TW_LANEWISE(Int8, hn::ConvertTo(IntTag(), a.part[p])); }
HWY_API Float8 min(Float8 a, Float8 b) { return select(a < b, a, b); }
HWY_API Float8 max(Float8 a, Float8 b) { return select(a > b, a, b); }
#endif
// clang-format on

HWY_API void store(int32_t* to, Int8 a)
{
    TW_EACH_PART hn::StoreU(a.part[p], IntTag(), to + p * partLanes);
#if TW_ON_X86 // GCC would rather pick each out of the vector than load it, which is slower.
    asm("" : "+m"(*reinterpret_cast<int32_t(*)[8]>(to)));
#endif
}

/// NaN becomes `low`.
HWY_API Float8 clamp(Float8 a, Float8 low, Float8 high)
{
    return min(max(a, low), high);
}

HWY_API Float8 mix(Float8 a, Float8 b, Float8 t)
{
    return a + (b - a) * t;
}

/// 0 where the denominator is not positive.
HWY_API Float8 ratioOrZero(Float8 numerator, Float8 denominator)
{
    return keepIf(denominator > 0, numerator / max(denominator, 1e-20f));
}

HWY_API void addTo(float* to, Float8 a)
{
    store(to, load(to) + a);
}

HWY_API Float8 laneNumbers()
{
    static constexpr float numbers[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    return load(numbers);
}

HWY_API float firstLane(Float8 a)
{
    return hn::GetLane(a.part[0]);
}

HWY_API bool any(Mask8 mask)
{
    bool found = false;
    TW_EACH_PART found |= !hn::AllFalse(FloatTag(), mask.part[p]);
    return found;
}

/// Bit i is lane i.
HWY_API uint8_t bitsOf(Mask8 mask)
{
    unsigned bits = 0;
    TW_EACH_PART
    {
        uint8_t part[8];
        hn::StoreMaskBits(FloatTag(), mask.part[p], part);
        bits |= unsigned(part[0]) << (p * partLanes);
    }
    return uint8_t(bits);
}

HWY_API double sumOfLanes(Float8 a)
{
    float lanes[8];
    store(lanes, a);
    double sum = 0;
    for (const float lane : lanes)
        sum += lane;
    return sum;
}

HWY_API float largestLane(Float8 a)
{
    float lanes[8];
    store(lanes, a);
    float best = lanes[0];
    for (const float lane : lanes)
        best = lane > best ? lane : best;
    return best;
}

/// Writes a[0], b[0], a[1], b[1] and so on.
HWY_API void storePairs(float* to, Float8 a, Float8 b)
{
    TW_EACH_PART hn::StoreInterleaved2(a.part[p], b.part[p], FloatTag(), to + 2 * p * partLanes);
}

/// The reverse.
HWY_API void loadPairs(const float* from, Float8& a, Float8& b)
{
    TW_EACH_PART hn::LoadInterleaved2(FloatTag(), from + 2 * p * partLanes, a.part[p], b.part[p]);
}

/// from[0], from[0], from[1], from[1] and so on. It may read eight.
HWY_API Float8 loadEachTwice(const float* from)
{
    Float8 result;
#if HWY_TARGET == HWY_SCALAR
    TW_EACH_PART result.part[p] = hn::Set(FloatTag(), from[p / 2]);
#else
    static constexpr int32_t halves[8] = {0, 0, 1, 1, 2, 2, 3, 3};
    TW_EACH_PART result.part[p] = hn::TableLookupLanes(
        hn::LoadU(FloatTag(), from + p * partLanes / 2), hn::SetTableIndices(FloatTag(), halves));
#endif
    return result;
}

/// Reads sixteen floats and returns the sum of each pair of neighbours.
HWY_API Float8 loadPairSums(const float* from)
{
    Float8 even, odd;
    loadPairs(from, even, odd);
    return even + odd;
}

struct Quad8 {
    Float8 at[4];
};

#if HWY_TARGET != HWY_SCALAR
/// Of each 4 by 4 floats that lie in the same 16 bytes of four vectors.
HWY_API void transpose(hn::Vec<FloatTag> (&rows)[4])
{
    const FloatTag tag;
    const hn::Repartition<uint64_t, FloatTag> pairs;
    const auto low01 = hn::BitCast(pairs, hn::InterleaveLower(tag, rows[0], rows[1]));
    const auto low23 = hn::BitCast(pairs, hn::InterleaveLower(tag, rows[2], rows[3]));
    const auto high01 = hn::BitCast(pairs, hn::InterleaveUpper(tag, rows[0], rows[1]));
    const auto high23 = hn::BitCast(pairs, hn::InterleaveUpper(tag, rows[2], rows[3]));
    rows[0] = hn::BitCast(tag, hn::InterleaveLower(pairs, low01, low23));
    rows[1] = hn::BitCast(tag, hn::InterleaveUpper(pairs, low01, low23));
    rows[2] = hn::BitCast(tag, hn::InterleaveLower(pairs, high01, high23));
    rows[3] = hn::BitCast(tag, hn::InterleaveUpper(pairs, high01, high23));
}
#endif

/// Lane i of result.at[k] is from[offsets[i] + k]. Short loads and a transpose beat gather
/// instructions on most processors.
HWY_API Quad8 gatherQuads(const float* from, const int32_t* offsets)
{
    Quad8 result;
    TW_EACH_PART
    {
        hn::Vec<FloatTag> rows[4];
        HWY_UNROLL(4)
        for (size_t i = 0; i < 4; ++i) {
#if HWY_TARGET == HWY_SCALAR
            rows[i] = hn::Set(FloatTag(), from[offsets[p] + ptrdiff_t(i)]);
#elif HWY_MAX_BYTES > 16
            const hn::Half<FloatTag> half;
            rows[i] = hn::Combine(FloatTag(), hn::LoadU(half, from + offsets[i + 4]),
                                  hn::LoadU(half, from + offsets[i]));
#else
            rows[i] = hn::LoadU(FloatTag(), from + offsets[4 * p + i]);
#endif
        }
#if HWY_TARGET != HWY_SCALAR
        transpose(rows);
#endif
        HWY_UNROLL(4)
        for (size_t k = 0; k < 4; ++k)
            result.at[k].part[p] = rows[k];
    }
    return result;
}

/// Adds lane i of quads.at[k] to to[offsets[i] + k], for one lane after another.
HWY_API void scatterAddQuads(float* to, const int32_t* offsets, const Quad8& quads)
{
    TW_EACH_PART
    {
        hn::Vec<FloatTag> rows[4]
            = {quads.at[0].part[p], quads.at[1].part[p], quads.at[2].part[p], quads.at[3].part[p]};
#if HWY_TARGET == HWY_SCALAR
        for (int k = 0; k < 4; ++k)
            to[offsets[p] + k] += hn::GetLane(rows[k]);
#else
        transpose(rows);
        const hn::CappedTag<float, 4> four;
        HWY_UNROLL(8)
        for (size_t i = 0; i < partLanes; ++i) {
#if HWY_MAX_BYTES > 16
            const auto quad
                = i < 4 ? hn::LowerHalf(four, rows[i]) : hn::UpperHalf(four, rows[i - 4]);
#else
            const auto quad = rows[i];
#endif
            float* place = to + offsets[partLanes * p + i];
            hn::StoreU(hn::Add(hn::LoadU(four, place), quad), four, place);
        }
#endif
    }
}

/// Lane i is from[offsets[i]].
HWY_API Float8 gather(const float* from, const int32_t* offsets)
{
    return gatherQuads(from, offsets).at[0];
}

/// 0 for what is so small that it might become denormal, which is slow.
HWY_API Float8 flushed(Float8 a)
{
    return keepIf(abs(a) > 1e-12f, a);
}

#undef TW_ON_X86
#undef TW_EACH_PART
#undef TW_LANEWISE

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
