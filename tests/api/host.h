#pragma once

#include "core/api/tidewright.h"
#include "core/pack/pack.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#define VERIFY_OK(call) QVERIFY2((call) == TW_OK, tw_last_error(water))

namespace tw::test {

/// An instance of the runtime that has loaded a scene.
struct Instance {
    explicit Instance(const Scene& scene, int threads = 0)
        : Instance(scene, tw_create(threads))
    {
    }
    Instance(const Scene& scene, tw_instance* made)
        : handle(made)
    {
        const std::string pack = writePack(scene, sharedBakes());
        tw_load(handle, pack.data(), pack.size());
    }
    Instance(const Instance&) = delete;
    ~Instance() { tw_destroy(handle); }
    operator tw_instance*() const { return handle; }

    void run(int frames) const
    {
        for (int i = 0; i < frames; ++i)
            tw_step(handle);
    }
    uint64_t hash() const
    {
        uint64_t value = 0;
        return tw_get_hash(handle, &value) == TW_OK ? value
                                                    : throw std::logic_error(tw_last_error(handle));
    }
    tw_info info() const
    {
        tw_info found{};
        tw_get_info(handle, &found);
        return found;
    }
    tw_sample at(tw_vec3 point, float radius = 0) const
    {
        tw_sample sample{};
        tw_sample_water(handle, &point, 1, radius, &sample);
        return sample;
    }
    std::string state() const
    {
        const void* bytes = nullptr;
        size_t size = 0;
        tw_save_state(handle, &bytes, &size);
        return {static_cast<const char*>(bytes), size};
    }

    tw_body body(const char* name) const
    {
        tw_body found{};
        return tw_get_body(handle, name, &found) == TW_OK
                   ? found
                   : throw std::logic_error(tw_last_error(handle));
    }
    tw_status restore(const std::string& bytes) const
    {
        return tw_restore_state(handle, bytes.data(), bytes.size());
    }

    tw_instance* handle;
};

inline tw_pose upright(tw_vec3 position)
{
    return {position, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

inline tw_shape boxOf(tw_vec3 size)
{
    return {TW_BOX, size, nullptr, 0, nullptr, 0};
}

/// A box as triangles, away from its origin.
struct BoxMesh {
    BoxMesh(Vec3 low, Vec3 high)
    {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 point = Bounds{low, high}.corner(corner);
            points[size_t(corner)] = {point.x, point.y, point.z};
        }
    }
    tw_shape shape() const { return {TW_MESH, {}, points.data(), 8, indices.data(), 12}; }

    std::array<tw_vec3, 8> points{};
    std::array<uint32_t, 36> indices{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                     2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
};

/// Water 0.5 m deep in a cube of a metre.
inline Scene basin(const std::string& solver, const std::string& more = {})
{
    return sceneOf(R"("domains": [{"name": "Tank", "solver": ")" + solver
                   + R"(", "size": [1, 1, 1], "cell": 0.05}],
        "objects": [{"type": "water", "position": [0.5, 0.25, 0.5], "size": [1, 0.5, 1]})"
                   + more + "]");
}

} // namespace tw::test
