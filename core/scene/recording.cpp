#include "core/scene/recording.h"

#include "core/scene/edits.h"

namespace tw {
namespace {

constexpr double keySpacing = 0.1; // Seconds. Closer keys would only be harder to edit.

// A property without a track gets one with no keys yet.
Track& trackFor(Scene& scene, const std::string& name, const std::string& key)
{
    const Track* track = scene.trackOf(name, key);
    return track ? scene.tracks[size_t(track - scene.tracks.data())]
                 : scene.tracks.emplace_back(Track{name, key, {}});
}

// Replaces the keys over the time that `keys` span.
void splice(Track& track, const std::vector<Key>& keys)
{
    std::erase_if(track.keys, [&](const Key& key) {
        return key.time > keys.front().time - sameTime && key.time < keys.back().time + sameTime;
    });
    const auto later
        = std::partition_point(track.keys.begin(), track.keys.end(),
                               [&](const Key& key) { return key.time < keys.front().time; });
    track.keys.insert(later, keys.begin(), keys.end());
}

void recordChannel(Scene& scene, const std::string& key, std::vector<TankMove> moves,
                   Triple TankMove::*change)
{
    std::erase_if(moves, [&](const TankMove& move) { return move.*change == Triple{}; });
    if (moves.empty())
        return;
    const auto movedBy = [&](const Value& base, double time) {
        Triple value = std::get<Triple>(base);
        for (const TankMove& move : moves) {
            const Triple moved = move.curveOf(move.*change).motionAt(time).value;
            for (size_t axis = 0; axis < 3; ++axis)
                value[axis] = tidy(value[axis] + moved[axis]);
        }
        return value;
    };
    const auto keyAt = [&](double time, Ease ease) {
        return Key{time, movedBy(scene.valueAt(*scene.tank, key, time), time), ease};
    };

    // One move is exactly two smooth keys. Several add up to a curve that has to be sampled.
    const double start = moves.front().start, end = tidy(moves.back().start + TankMove::seconds);
    std::vector<Key> keys{keyAt(start, moves.size() == 1 ? Ease::Smooth : Ease::Spline)};
    for (int i = 1; moves.size() > 1 && start + (i + 0.5) * keySpacing < end; ++i)
        keys.push_back(keyAt(tidy(start + i * keySpacing), Ease::Spline));
    keys.push_back(keyAt(end, Ease::Smooth));

    Track& track = trackFor(scene, scene.tank->name, key);
    for (Key& later : track.keys)
        if (later.time > end)
            later.value = movedBy(later.value, later.time);
    splice(track, keys);
}

} // namespace

Scene withRecordedValue(Scene scene, const std::string& name, const std::string& key,
                        const Value& value, double time)
{
    const EntityPtr entity = scene.find(name);
    if (scene.valueAt(*entity, key, time) == value)
        return scene;
    const double holdTime = std::max(0.0, tidy(time - 2 * keySpacing));
    const Key hold{holdTime, scene.valueAt(*entity, key, holdTime), Ease::Spline},
        arrival{time, value};

    Track& track = trackFor(scene, name, key);
    const auto next = std::partition_point(track.keys.begin(), track.keys.end(),
                                           [&](const Key& k) { return k.time < time + sameTime; });
    const auto before = next - track.keys.begin();
    if (before == 0 || next[-1].time < holdTime) {
        splice(track, {hold, arrival});
    } else if (before > 1
               && (next[-1].time - next[-2].time < keySpacing || next[-1].time > time - sameTime)) {
        next[-1]
            = arrival; // The last key follows the drag until it is far enough from the one before.
    } else {
        next[-1].ease = Ease::Spline;
        splice(track, {arrival});
    }
    return scene;
}

Scene withRecordedMoves(Scene scene, const std::vector<TankMove>& moves)
{
    recordChannel(scene, "position", moves, &TankMove::slide);
    recordChannel(scene, "rotation", moves, &TankMove::turn);
    return scene;
}

} // namespace tw
