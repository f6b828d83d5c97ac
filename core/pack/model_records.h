#pragma once

#include "core/base/bytes.h"
#include "core/geometry/import.h"

namespace tw {

/// The count of some items, and then each of them. A reader's `items` must be empty.
template <class Archive, class Items, class List>
void listEach(Archive& archive, Items& items, List list)
{
    uint64_t count = items.size();
    archive.value(count);
    for (size_t i = 0; i < count; ++i) {
        if constexpr (!std::is_const_v<Items>)
            items.emplace_back();
        list(items[i]);
    }
}

/// All that a model has beyond its triangles at rest, for a ByteWriter or a ByteReader.
template <class Archive, class AnyImport>
void listModel(Archive& archive, AnyImport& import)
{
    auto& model = import.model;
    archive.value(import.size);
    archive.value(import.middle);
    archive.value(model.upInFile);
    archive.array(model.nodes);
    listEach(archive, model.names, [&](auto& name) { archive.array(name); });
    archive.array(model.primitives);
    listEach(archive, model.deformers, [&](auto& mesh) {
        archive.value(mesh.node);
        archive.value(mesh.stretches);
        archive.array(mesh.points);
        archive.array(mesh.triangles);
        archive.array(mesh.morphs);
        archive.array(mesh.weights);
        archive.array(mesh.bones);
        archive.array(mesh.influences);
    });
    listEach(archive, model.clips, [&](auto& clip) {
        archive.array(clip.name);
        listEach(archive, clip.channels, [&](auto& channel) {
            archive.value(channel.node);
            archive.value(channel.path);
            archive.value(channel.interpolation);
            archive.array(channel.times);
            archive.array(channel.values);
        });
    });
}

} // namespace tw
