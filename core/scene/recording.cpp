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

// A tilt of a tank that has been spun is no sum of angles, so each frame gets a key.
void recordTilts(Scene& scene, const std::vector<TankMove>& moves)
{
    const TankMotion motion(scene, moves);
    const double start = moves.front().start, end = tidy(moves.back().start + TankMove::seconds),
                 step = 1 / scene.timing().rate;
    std::vector<Key> keys{{start, scene.valueAt(*scene.tank, "rotation", start), Ease::Linear}};
    Vec3 last = toVec3(std::get<Triple>(keys.front().value));
    const auto anglesAt = [&](double time) {
        return toTriple(last = motion.poseAt(time).rotation.anglesNear(last));
    };
    for (int i = 1; start + (i + 0.5) * step < end; ++i)
        keys.push_back({tidy(start + i * step), anglesAt(start + i * step), Ease::Linear});
    keys.push_back({end, anglesAt(end)});
    Track& track = trackFor(scene, scene.tank->name, "rotation");
    for (Key& later : track.keys)
        if (later.time > end)
            later.value = anglesAt(later.time);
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
    Scene added = scene;
    recordChannel(added, "rotation", moves, &TankMove::turn);
    const double end = moves.empty() ? 0 : moves.back().start + TankMove::seconds;
    const Mat3 wanted = TankMotion(scene, moves).poseAt(end).rotation,
               got = TankMotion(added).poseAt(end).rotation;
    if (length(wanted.x - got.x) + length(wanted.y - got.y) < 1e-3f)
        return added;
    recordTilts(scene, moves);
    return scene;
}

Scene withRecordedLevelling(Scene scene, double time)
{
    const auto back = [&](const char* key) {
        const auto value
            = std::get<Triple>(scene.valueAt(*scene.tank, key, time + TankMove::seconds));
        return Triple{-value[0], -value[1], -value[2]};
    };
    const TankMove move{time, back("position"), back("rotation")};
    recordChannel(scene, "position", {move}, &TankMove::slide);
    recordChannel(scene, "rotation", {move}, &TankMove::turn);
    return scene;
}

} // namespace tw
