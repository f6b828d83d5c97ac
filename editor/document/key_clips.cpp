#include "editor/document/key_clips.h"

#include "core/scene/edits.h"
#include "editor/document/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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
                    key.ease = track.keyAt(key.time) ? track.keyAt(key.time)->ease : key.ease;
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

QByteArray writeClip(const KeyClip& clip)
{
    QJsonArray tracks;
    for (const Track& track : clip) {
        QJsonArray keys;
        for (const Key& key : track.keys) {
            const auto* triple = std::get_if<Triple>(&key.value);
            keys.append(QJsonObject{
                {"time", key.time},
                {"ease", int(key.ease)},
                {"value", triple ? QJsonValue(QJsonArray{(*triple)[0], (*triple)[1], (*triple)[2]})
                                 : QJsonValue(std::get<double>(key.value))}});
        }
        tracks.append(QJsonObject{{"target", toQString(track.target)},
                                  {"property", toQString(track.property)},
                                  {"keys", keys}});
    }
    return QJsonDocument(tracks).toJson();
}

KeyClip readClip(const QByteArray& text)
{
    KeyClip clip;
    const QJsonArray tracks = QJsonDocument::fromJson(text).array();
    for (const QJsonValue written : tracks) {
        Track track{written["target"].toString().toStdString(),
                    written["property"].toString().toStdString(),
                    {}};
        const QJsonArray keys = written["keys"].toArray();
        for (const QJsonValue key : keys) {
            const QJsonValue value = key["value"];
            track.keys.push_back(
                {key["time"].toDouble(),
                 value.isArray()
                     ? Value(Triple{value[0].toDouble(), value[1].toDouble(), value[2].toDouble()})
                     : Value(value.toDouble()),
                 Ease(std::clamp(key["ease"].toInt(), 0, int(easeNames().size()) - 1))});
        }
        if (!track.keys.empty())
            clip.push_back(std::move(track));
    }
    return clip;
}

} // namespace tw
