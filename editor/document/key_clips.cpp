#include "editor/document/key_clips.h"

#include "core/scene/edits.h"

namespace tw {

std::pair<double, double> spanOf(const KeyClip& clip)
{
    std::pair<double, double> span(HUGE_VAL, -HUGE_VAL);
    for (const Track& track : clip)
        span = {std::min(span.first, track.keys.front().time),
                std::max(span.second, track.keys.back().time)};
    return span;
}

KeyClip retimed(KeyClip clip, double start, double stretch, const SceneSettings& timing)
{
    const double first = spanOf(clip).first;
    for (Track& track : clip) {
        int frame = -1; // No key is lost by falling on its neighbour.
        for (Key& key : track.keys) {
            frame = std::max(frame + 1, timing.frameAt(start + (key.time - first) * stretch));
            key.time = tidy(timing.timeOf(frame));
            for (std::optional<Triple>* tangent : {&key.in, &key.out})
                for (size_t axis = 0; *tangent && axis < 3; ++axis)
                    (**tangent)[axis] /= stretch;
        }
    }
    return clip;
}

Scene withClip(Scene scene, const KeyClip& clip)
{
    for (const Track& track : clip) {
        const EntityPtr target = scene.find(track.target);
        const Property* property = target ? target->kind->find(track.property) : nullptr;
        if (!property || !property->animates
            || property->fallback.index() != track.keys.front().value.index())
            continue;
        for (const Key& key : track.keys)
            scene = withKey(std::move(scene), track.target, track.property, key.time, key.value);
        for (Track& own : scene.tracks)
            if (own.target == track.target && own.property == track.property)
                for (Key& key : own.keys)
                    key = track.keyAt(key.time) ? *track.keyAt(key.time) : key;
    }
    return scene;
}

Scene withoutClip(Scene scene, const KeyClip& clip)
{
    for (const Track& track : clip)
        for (const Key& key : track.keys)
            scene = withoutKey(std::move(scene), track.target, track.property, key.time);
    return scene;
}

} // namespace tw
