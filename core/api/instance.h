#pragma once

#include "core/api/mesh_cache.h"
#include "core/api/pond_textures.h"
#include "core/api/tidewright.h"
#include "core/audio/frame_stream.h"
#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/runtime/session.h"

#include <atomic>
#include <cstring>

struct tw_instance { // NOLINT(readability-identifier-naming)
    explicit tw_instance(int threads, tw::Workers::JobSystem jobs = {})
        : workers(threads, std::move(jobs))
    {
    }

    /// Throws InputError if no pack has been loaded.
    tw::Session& session() const;

    tw::Workers workers;
    std::unique_ptr<tw::BakeCache> bakes;
    std::unique_ptr<tw::Session> loaded;
    double secondsOwed = 0;
    std::vector<tw::Shove> forcesOwed; ///< Of those seconds, each times its share of a frame.
    std::array<char, 1024> error{}; ///< Fixed, since want of memory is one of the errors.

    tw::audio::FrameStream sound;
    std::atomic<bool> isHeard = false;
    tw::Vec3 right{1, 0, 0};

    // What the host has been given pointers to.
    std::string addedName, state;
    std::vector<tw_attribute> attributes;
    std::deque<tw::Happening> happenings;
    std::vector<tw_event> events;
    std::vector<std::pair<tw::BodyContact, std::array<std::string, 2>>> namedContacts;
    std::vector<tw_contact> contacts;
    tw::api::MeshCache meshes;
    std::map<size_t, tw::api::PondTextures> ponds; ///< By domain.

    /// Its type is erased, so that a static link can leave the renderer out.
    std::shared_ptr<void> renderer;
};

namespace tw::api {

/// Runs one call of the API, and turns what it throws into a status.
tw_status guarded(tw_instance* instance, FunctionRef<void()> call) noexcept;

template <class T>
T* required(T* pointer, const char* name)
{
    if (!pointer)
        throw InputError(std::string(name) + " is NULL");
    return pointer;
}

/// Between a type of the API and the core's, which are laid out alike.
template <class To, class From>
To as(const From& from)
{
    static_assert(sizeof(To) == sizeof(From));
    To to;
    std::memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

} // namespace tw::api
