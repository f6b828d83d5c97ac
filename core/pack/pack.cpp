#include "core/pack/pack.h"

#include "core/base/bytes.h"
#include "core/scene/edits.h"
#include "core/scene/evaluator.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"

#include <zstd.h>

namespace tw {
namespace {

constexpr std::string_view magic = "TIDEPACK";
constexpr uint32_t packVersion = 1;
constexpr uint64_t largestContents = uint64_t(4) << 30;
constexpr int compressionLevel = 9;
constexpr uint64_t importMark = 0; // In place of the key of a bake.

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
void listImport(Archive& archive, AnyImport& import)
{
    archive.value(import.digest);
    archive.array(import.points);
    archive.array(import.triangles);
    archive.value(import.map.width);
    archive.value(import.map.depth);
    archive.array(import.map.heights);
}

bool isSound(const Import& import)
{
    const HeightMap& map = import.map;
    const bool hasMap = map.width > 0 && map.depth > 0
                        && map.heights.size() == size_t(map.width) * size_t(map.depth);
    return (hasMap || !import.triangles.empty())
           && std::all_of(map.heights.begin(), map.heights.end(),
                          [](float height) { return height >= 0 && height <= 1; })
           && std::all_of(import.points.begin(), import.points.end(),
                          [](Vec3 point) { return dot(point, point) < 1; })
           && std::all_of(import.triangles.begin(), import.triangles.end(), [&](const Triangle& t) {
                  return std::max({t[0], t[1], t[2]}) < import.points.size();
              });
}

// The checksum only catches accidents. Nothing that passes this can lead a reader out of bounds.
bool isSound(const Bake& bake)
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

std::string compress(const std::string& contents)
{
    std::string packed(ZSTD_compressBound(contents.size()), '\0');
    const size_t size = ZSTD_compress(packed.data(), packed.size(), contents.data(),
                                      contents.size(), compressionLevel);
    if (ZSTD_isError(size))
        throw std::runtime_error(ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string decompress(std::string_view packed)
{
    const uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largestContents) // As are the library's codes for an unknown size and an error.
        throw InputError("its contents have no sensible size");
    std::string contents(size, '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), packed.data(), packed.size()) != size)
        throw InputError("its contents do not decompress");
    return contents;
}

} // namespace

bool looksLikePack(std::string_view bytes)
{
    return bytes.starts_with(magic);
}

std::string writePack(const Scene& scene, BakeCache& bakes)
{
    std::map<uint64_t, BakePtr> used;
    const Evaluator evaluator(scene, [&](uint64_t key, FunctionRef<Bake()> make) {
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
                   : imports.emplace(hexDigest(found->second->digest), found->second).first->first;
    })));
    for (const auto& entry : imports) {
        contents.value(importMark);
        listImport(contents, *entry.second);
    }
    for (const auto& entry : used) {
        contents.value(entry.first);
        listFields(contents, *entry.second);
    }
    const std::string packed = compress(contents.take());

    ByteWriter file;
    file.items(magic.data(), magic.size());
    file.value(packVersion);
    file.value(Hasher().addBytes(packed).value());
    file.array(packed);
    return file.take();
}

Pack readPack(std::string_view bytes, const Catalogue& catalogue, BakeCache& bakes)
{
    if (!looksLikePack(bytes))
        throw InputError("this is not a Tidewright pack: it does not begin with "
                         + std::string(magic));
    const std::string damaged = "the pack is damaged";
    ByteReader file(bytes.substr(magic.size()));
    uint32_t version = 0;
    at(damaged, [&] { file.value(version); });
    if (version != packVersion)
        throw InputError("the pack is of version " + std::to_string(version)
                         + ", and this Tidewright reads version " + std::to_string(packVersion));

    std::string sceneText;
    Imports imports;
    Pack pack;
    at(damaged, [&] {
        uint64_t checksum = 0;
        std::string packed;
        file.value(checksum);
        file.array(packed);
        if (!file.rest().empty() || Hasher().addBytes(packed).value() != checksum)
            throw InputError("its checksum does not match");
        const std::string unpacked = decompress(packed);
        ByteReader contents(unpacked);
        contents.array(sceneText);
        while (!contents.rest().empty()) {
            uint64_t key = 0;
            Bake bake;
            contents.value(key);
            if (key == importMark) {
                const auto import = std::make_shared<Import>();
                listImport(contents, *import);
                if (!isSound(*import))
                    throw InputError("an imported file is neither a valid mesh nor valid heights");
                imports[hexDigest(import->digest)] = import;
                continue;
            }
            listFields(contents, bake);
            if (!isSound(bake))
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
