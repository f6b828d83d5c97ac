#include "core/base/bytes.h"
#include "core/pack/model_records.h"
#include "core/pack/pack.h"
#include "core/playback/run.h"
#include "core/scene/edits.h"
#include "core/scene/evaluator.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"

#include <set>

namespace tw {
namespace {

// In place of the key of a bake.
constexpr uint64_t importMark = 0, prerollMark = 1, coatedMark = 2, panoramaMark = 3, modelMark = 4;

std::string nameOf(const Import& import, bool withModel)
{
    return hexDigest(import.digest + import.coatDigest + (withModel ? import.modelDigest : 0));
}

template <class Archive, class AnyBitmap>
void listBitmap(Archive& archive, AnyBitmap& bitmap)
{
    archive.value(bitmap.width);
    archive.value(bitmap.height);
    archive.array(bitmap.texels);
}

template <class Archive, class AnyBake>
void listFields(Archive& archive, AnyBake& bake)
{
    archive.value(bake.field.origin);
    archive.value(bake.field.cell);
    archive.value(bake.field.nodes);
    archive.array(bake.field.values);
    archive.array(bake.mesh.vertices);
    archive.array(bake.mesh.triangles);
}

template <class Archive, class AnyImport>
void listImport(Archive& archive, AnyImport& import, uint64_t mark)
{
    archive.value(import.digest);
    if (mark == panoramaMark)
        return listBitmap(archive, import.panorama);
    archive.array(import.points);
    archive.array(import.triangles);
    archive.value(import.map.width);
    archive.value(import.map.depth);
    archive.array(import.map.heights);
    archive.array(import.map.dark);
    if (mark == importMark)
        return;
    archive.value(import.coatDigest);
    archive.array(import.coat.corners);
    archive.array(import.coat.parts);
    listEach(archive, import.coat.textures, [&](auto& texture) {
        if constexpr (std::is_const_v<AnyImport>) {
            listBitmap(archive, *texture);
        } else {
            const auto read = std::make_shared<Bitmap<Coat::Rgba>>();
            listBitmap(archive, *read);
            texture = read;
        }
    });
    if (mark == modelMark) {
        archive.value(import.modelDigest);
        listModel(archive, import);
    }
}

bool isValid(const Coat& coat, size_t triangles)
{
    const auto isPicture
        = [](const auto& texture) { return texture->isWhole() && !texture->texels.empty(); };
    return (coat.corners.empty() || coat.corners.size() == 3 * triangles)
           && std::all_of(coat.textures.begin(), coat.textures.end(), isPicture)
           && std::all_of(
               coat.corners.begin(), coat.corners.end(),
               [](const Coat::Corner& corner) { return length(corner.u, corner.v) < 1e9f; })
           && std::all_of(coat.parts.begin(), coat.parts.end(), [&](const Coat::Part& part) {
                  return part.end <= coat.corners.size() / 3
                         && part.texture < int64_t(coat.textures.size());
              });
}

bool isValid(const Import& import)
{
    const HeightMap& map = import.map;
    const bool hasMap = map.width > 0 && map.depth > 0
                        && map.heights.size() == uint64_t(map.width) * uint64_t(map.depth)
                        && map.dark.size() == map.heights.size();
    return (hasMap || !import.triangles.empty() || !import.panorama.texels.empty())
           && (import.model.primitives.empty()
               || (import.model.isValid(import.triangles.size()) && smallest(import.size) > 0
                   && length(import.size) + length(import.middle) < 1e12f))
           && import.panorama.isWhole() && isValid(import.coat, import.triangles.size())
           && std::all_of(map.heights.begin(), map.heights.end(),
                          [](float height) { return height >= 0 && height <= 1; })
           && std::all_of(import.points.begin(), import.points.end(),
                          [](Vec3 point) { return dot(point, point) < 1; })
           && std::all_of(import.triangles.begin(), import.triangles.end(), [&](const Triangle& t) {
                  return std::max({t[0], t[1], t[2]}) < import.points.size();
              });
}

// The checksum only catches accidents. Nothing that passes this can lead a reader out of bounds.
bool isValid(const Bake& bake)
{
    const DistanceField& field = bake.field;
    const Vec3 nodes = field.nodes.toVec3();
    const auto moderate = [](float value) { return std::abs(value) < 1e12f; };
    const auto inMesh = [&](const Triangle& t) {
        return std::max({t[0], t[1], t[2]}) < bake.mesh.vertices.size();
    };
    return smallest(nodes) >= 2 && largest(nodes) <= 1024
           && field.values.size() == field.nodes.product() && field.cell > 1e-9f
           && moderate(field.cell) && moderate(length(field.origin))
           && std::all_of(field.values.begin(), field.values.end(), moderate)
           && std::all_of(bake.mesh.triangles.begin(), bake.mesh.triangles.end(), inMesh);
}

} // namespace

std::string writePackContents(const Scene& scene, BakeCache& bakes, bool withGrownBakes)
{
    Scene baked = scene;
    std::erase_if(baked.objects, [&](const EntityPtr& object) {
        return !withGrownBakes && object->pathKeys().empty() && object->text("part").empty();
    });
    std::set<const Import*> models;
    for (const EntityPtr& object : scene.objects)
        if (const auto found = scene.imports.find(object->text("file"));
            object->is(Trait::Model) && found != scene.imports.end())
            models.insert(found->second.get());
    std::map<uint64_t, BakePtr> used;
    const Evaluator evaluator(baked, [&](uint64_t key, FunctionRef<Bake()> make) {
        return used[key] = bakes.get(key, make);
    });

    ByteWriter contents;
    requireFiles(evaluator);
    // Files go by their contents, so that a pack tells nothing of the folders that they were in.
    Imports imports;
    contents.array(writeScene(withPaths(scene, [&](const std::string& path) {
        const auto found = scene.imports.find(path);
        return found == scene.imports.end()
                   ? std::string()
                   : imports
                         .emplace(nameOf(*found->second, models.contains(found->second.get())),
                                  found->second)
                         .first->first;
    })));
    for (const auto& entry : imports) {
        const Import& import = *entry.second;
        const uint64_t mark = !import.panorama.texels.empty() ? panoramaMark
                              : models.contains(&import)      ? modelMark
                              : import.coat.corners.empty()   ? importMark
                                                              : coatedMark;
        if (!import.failure.empty()) // Nothing uses it.
            continue;
        contents.value(mark);
        listImport(contents, import, mark);
    }
    for (const auto& entry : used) {
        if (!entry.second->goesInPacks)
            continue;
        contents.value(entry.first);
        listFields(contents, *entry.second);
    }
    if (scene.timing().preroll > 0) {
        const Run settled(Evaluator(scene, bakes));
        const uint64_t key = settled.evaluator().prerollDigest();
        if (const BakePtr preroll = bakes.find(key)) {
            for (const uint64_t number : {prerollMark, key, uint64_t(preroll->states.size())})
                contents.value(number);
            for (const std::string& state : preroll->states)
                contents.array(state);
        }
    }
    return contents.take();
}

Pack readPackContents(std::string_view bytes, const Catalogue& catalogue, BakeCache& bakes)
{
    std::string sceneText;
    Imports imports;
    Pack pack;
    at("the pack is damaged", [&] {
        ByteReader contents(bytes);
        contents.array(sceneText);
        while (!contents.rest().empty()) {
            uint64_t key = 0;
            Bake bake;
            contents.value(key);
            if (key == importMark || key == coatedMark || key == panoramaMark || key == modelMark) {
                const auto import = std::make_shared<Import>();
                listImport(contents, *import, key);
                if (!isValid(*import))
                    throw InputError("an imported file is neither a valid mesh nor valid heights");
                imports[nameOf(*import, true)] = import;
                continue;
            }
            if (key == prerollMark) { // A run checks its states.
                uint64_t count = 0;
                contents.value(key);
                for (contents.value(count); count > 0; --count)
                    contents.array(bake.states.emplace_back());
                // Should its key be that of a shape, that is empty.
                bake.field = {{}, 1, Int3::all(2), std::vector<float>(8, 1)};
            } else {
                listFields(contents, bake);
            }
            if (!isValid(bake))
                throw InputError("bake " + std::to_string(pack.bakes.size() + 1)
                                 + " is not a valid field and mesh");
            pack.bakes.push_back(bakes.get(key, [&] { return std::move(bake); }));
        }
    });
    pack.scene = at("the pack's scene", [&] { return readScene(sceneText, catalogue); });
    pack.scene.imports = std::move(imports);
    return pack;
}

} // namespace tw
