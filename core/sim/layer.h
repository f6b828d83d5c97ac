#pragma once

#include "core/geometry/grid_box.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tw {

/// Something that each item of a layer has, such as a velocity.
struct Attribute {
    enum class Scalar : uint32_t { Uint8, Int8, Uint16, Int16, Uint32, Float };

    std::string name;
    Scalar scalar = Scalar::Float;
    uint32_t components = 1;
    uint32_t offset = 0; ///< Bytes from the start of the item's record.
    float scale = 1; ///< What a stored 1 stands for.

    size_t bytes() const
    {
        return components * (scalar < Scalar::Uint16 ? 1 : scalar < Scalar::Uint32 ? 2 : 4);
    }
};

/// A record for each item of a layer, with one attribute or several side by side.
struct AttributeArray {
    std::vector<Attribute> attributes;
    uint32_t stride = 0; ///< Bytes in a record.
    std::vector<char> data{};
};

/// One named part of what a domain shows in a frame. Caches, digests, the codec and the C API loop
/// over layers and their arrays, so they need not know what any of them means.
struct Layer {
    /// A grid's and a height field's items are the cells of `box`, with x running fastest.
    enum class Kind : uint32_t { Points, Grid, HeightField };

    Layer(std::string_view layerName, Kind layerKind, const GridBox& grid, size_t items);

    /// Appends an array of zeros, for the caller to fill.
    template <class Record>
    std::span<Record> add(std::vector<Attribute> attributes)
    {
        AttributeArray& array
            = arrays.emplace_back(AttributeArray{std::move(attributes), sizeof(Record)});
        array.data.resize(count * sizeof(Record));
        return {reinterpret_cast<Record*>(array.data.data()), count};
    }

    /// The array that begins with this attribute. Empty if there is none of such records.
    template <class Record>
    std::span<const Record> records(std::string_view attribute) const
    {
        for (const AttributeArray& array : arrays)
            if (array.attributes.front().name == attribute && array.stride == sizeof(Record))
                return {reinterpret_cast<const Record*>(array.data.data()), count};
        return {};
    }

    /// 0 if there is no such attribute.
    float scaleOf(std::string_view attribute) const;
    size_t bytes() const;

    std::string name;
    Kind kind;
    GridBox box;
    uint32_t count;
    float spacing = 0; ///< Metres between neighbouring points at rest.
    std::vector<AttributeArray> arrays;
    /// No other layer in this process has had it. Frames in which nothing moves share a layer.
    uint64_t revision;
};

using LayerPtr = std::shared_ptr<const Layer>;

} // namespace tw
