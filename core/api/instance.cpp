// Making instances, and moving them through time.
#include "core/api/instance.h"

#include "core/runtime/catalogue.h"
#include "core/scene/solver_type.h"

using namespace tw;
using namespace tw::api;

namespace {

void step(tw_instance& instance)
{
    Session& session = instance.session();
    session.step();
    if (!instance.isHeard)
        return;
    Bounds tank;
    for (const EntityPtr& domain : session.scene().domains)
        tank = tank.joined(gridOf(*domain).bounds());
    instance.sound.setListener({tank, instance.right});
    instance.sound.play(session.frame(), 1 / session.evaluator().timing().rate);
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
    try {
        return new tw_instance(threads);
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
        instance->secondsOwed = 0;
    });
}

tw_status tw_step(tw_instance* instance)
{
    return guarded(instance, [&] { step(*instance); });
}

tw_status tw_advance(tw_instance* instance, double seconds)
{
    return guarded(instance, [&] {
        if (!(seconds >= 0))
            throw InputError("the seconds must be 0 or more");
        const double frame = 1 / instance->session().evaluator().timing().rate;
        double& owed = instance->secondsOwed;
        // The slack keeps rounding from making one call take no step and the next two.
        for (owed += std::min(seconds, std::max(0.1, frame)); owed >= 0.999 * frame; owed -= frame)
            step(*instance);
    });
}

tw_status tw_seek(tw_instance* instance, double seconds)
{
    return guarded(instance, [&] {
        if (!(seconds >= 0 && seconds <= 1e6))
            throw InputError("the time must be from 0 to a million seconds");
        Session& session = instance->session();
        session.seek(session.evaluator().timing().frameAt(seconds));
        instance->secondsOwed = 0;
    });
}

void tw_pull_audio(tw_instance* instance, int16_t* samples, int count)
{
    if (!instance || !samples || count < 0)
        return;
    instance->isHeard = true;
    try {
        instance->sound.pull(reinterpret_cast<audio::Sample*>(samples), count);
    } catch (const std::exception&) {
        std::fill_n(samples, 2 * size_t(count), 0);
    }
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
        instance->state = instance->session().save();
        *required(bytes, "bytes") = instance->state.data();
        *required(size, "size") = instance->state.size();
    });
}

tw_status tw_restore_state(tw_instance* instance, const void* bytes, size_t size)
{
    return guarded(instance, [&] {
        instance->session().restore(bytesAt(bytes, size));
        instance->secondsOwed = 0;
    });
}
