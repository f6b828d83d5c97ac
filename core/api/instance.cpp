// Making instances, and moving them through time.
#include "core/api/instance.h"

#include "core/runtime/catalogue.h"
#include "core/scene/solver_type.h"

#include <utility>

using namespace tw;
using namespace tw::api;

namespace {

void forgetEvents(tw_instance& instance)
{
    instance.events.clear();
    instance.happenings.clear();
}

void startAfresh(tw_instance& instance)
{
    forgetEvents(instance);
    instance.secondsOwed = 0;
    instance.forcesOwed.clear();
}

void step(tw_instance& instance, bool isHeard)
{
    Session& session = instance.session();
    for (Happening& each : session.step()) {
        const Happening& kept = instance.happenings.emplace_back(std::move(each));
        instance.events.push_back({tw_event_kind(kept.kind), session.frameIndex(),
                                   kept.name.c_str(), as<tw_vec3>(kept.position), kept.speed});
    }
    if (!isHeard)
        return;
    Bounds tank;
    for (const EntityPtr& domain : session.scene().domains)
        tank = tank.joined(gridOf(*domain).bounds());
    instance.sound.setListener({tank, instance.right});
    instance.sound.play(session.sounds(), 1 / session.timing().rate);
}

std::string_view bytesAt(const void* bytes, size_t size)
{
    return {static_cast<const char*>(required(bytes, "bytes")), size};
}

} // namespace

tw_status tw::api::guarded(tw_instance* instance, FunctionRef<void()> call) noexcept
{
    if (!instance)
        return TW_BAD_INPUT;
    const auto note = [&](std::string_view cause) {
        instance->error[cause.copy(instance->error.data(), instance->error.size() - 1)] = 0;
    };
    try {
        instance->workers.run(call);
        return TW_OK;
    } catch (const InputError& error) {
        note(error.what());
        return TW_BAD_INPUT;
    } catch (const std::exception& error) {
        note(causeOf(error));
        return TW_FAILED;
    }
}

Session& tw_instance::session() const
{
    if (!loaded)
        throw InputError("no pack has been loaded");
    return *loaded;
}

const char* tw_version()
{
    return TW_VERSION;
}

tw_instance* tw_create(int threads)
{
    return tw_create_with_jobs(threads, nullptr, nullptr);
}

tw_instance* tw_create_with_jobs(int threads, tw_run_jobs run, void* user)
{
    const auto runJobs = [run, user](int count, FunctionRef<void(int)> job) {
        run(
            user, count,
            [](void* data, int index) { (*static_cast<FunctionRef<void(int)>*>(data))(index); },
            &job);
    };
    try {
        return new tw_instance(threads, run ? runJobs : Workers::JobSystem());
    } catch (const std::exception&) {
        return nullptr;
    }
}

void tw_destroy(tw_instance* instance)
{
    delete instance;
}

const char* tw_last_error(const tw_instance* instance)
{
    return instance ? instance->error.data() : "the instance is NULL";
}

tw_status tw_load(tw_instance* instance, const void* bytes, size_t size)
{
    return guarded(instance, [&] {
        // A cache of its own, so that nothing in one pack can stand in for a bake of the next.
        auto bakes = std::make_unique<BakeCache>();
        instance->loaded = std::make_unique<Session>(
            readPack(bytesAt(bytes, size), catalogue(), *bakes), *bakes);
        instance->bakes = std::move(bakes);
        instance->meshes = {};
        instance->ponds.clear();
        startAfresh(*instance);
    });
}

tw_status tw_step(tw_instance* instance)
{
    return guarded(instance, [&] {
        forgetEvents(*instance);
        step(*instance, instance->isHeard);
    });
}

tw_status tw_step_silently(tw_instance* instance)
{
    return guarded(instance, [&] {
        forgetEvents(*instance);
        step(*instance, false);
    });
}

tw_status tw_advance(tw_instance* instance, double seconds)
{
    return guarded(instance, [&] {
        if (!(seconds >= 0))
            throw InputError("the seconds must be 0 or more");
        const double frame = 1 / instance->session().timing().rate;
        double& owed = instance->secondsOwed;
        forgetEvents(*instance);
        // Forces act for these seconds, and so on each frame by the share of it that they cover.
        const std::vector<Shove> forces = instance->session().takeForces();
        double covered = std::max(owed, 0.0);
        const auto owe = [&](double until) {
            const auto share = float((until - std::exchange(covered, 0)) / frame);
            for (Shove force : share > 0 ? forces : std::vector<Shove>{}) {
                force.linear = force.linear * share;
                force.angular = force.angular * share;
                instance->forcesOwed.push_back(force);
            }
        };
        // The slack keeps rounding from making one call take no step and the next two.
        for (owed += std::min(seconds, std::max(0.1, frame)); owed >= 0.999 * frame;
             owed -= frame) {
            owe(frame);
            instance->session().giveForces(std::exchange(instance->forcesOwed, {}));
            step(*instance, instance->isHeard);
        }
        owe(owed);
    });
}

tw_status tw_get_fraction(tw_instance* instance, double* fraction)
{
    return guarded(instance, [&] {
        *required(fraction, "fraction")
            = std::clamp(instance->secondsOwed * instance->session().timing().rate, 0.0, 1.0);
    });
}

tw_status tw_get_events(tw_instance* instance, const tw_event** events, size_t* count)
{
    return guarded(instance, [&] {
        *required(events, "events") = instance->events.data();
        *required(count, "count") = instance->events.size();
    });
}

tw_status tw_seek(tw_instance* instance, double seconds)
{
    return guarded(instance, [&] {
        if (!(seconds >= 0 && seconds <= 1e6))
            throw InputError("the time must be from 0 to a million seconds");
        Session& session = instance->session();
        session.seek(session.timing().frameAt(seconds));
        startAfresh(*instance);
    });
}

void tw_pull_audio(tw_instance* instance, int16_t* samples, int count)
{
    if (!instance || !samples || count < 0)
        return;
    instance->isHeard = true;
    instance->sound.pull(reinterpret_cast<audio::Sample*>(samples), count);
}

tw_status tw_set_listener(tw_instance* instance, tw_vec3 right)
{
    return guarded(instance, [&] {
        if (const float size = length(as<Vec3>(right)); !(size > 1e-9f && size < 1e9f))
            throw InputError("the direction must be finite, and not zero");
        instance->right = normalized(as<Vec3>(right));
    });
}

tw_status tw_save_state(tw_instance* instance, const void** bytes, size_t* size)
{
    return guarded(instance, [&] {
        instance->state = instance->session().save(std::move(instance->state));
        *required(bytes, "bytes") = instance->state.data();
        *required(size, "size") = instance->state.size();
    });
}

tw_status tw_restore_state(tw_instance* instance, const void* bytes, size_t size)
{
    return guarded(instance, [&] {
        instance->session().restore(bytesAt(bytes, size));
        startAfresh(*instance);
    });
}
