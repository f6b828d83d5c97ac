#include "app/web/side.h"
#include "core/audio/synthesiser.h"
#include "core/base/input_error.h"
#include "core/base/wording.h"
#include "core/playback/frame_codec.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/session.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"

namespace tw::web {

namespace {

template <class Type>
Type argument(const Json& arguments, const char* key)
{
    const Json& given = requiredKey(arguments, key);
    return at(inQuotes(key), [&] { return fromJson<Type>(given); });
}

class Simulator final : public Side {
public:
    explicit Simulator(std::string_view pack)
        : m_session(readPackContents(pack, catalogue(), m_bakes), m_bakes)
        , m_shown(m_session.scene())
    {
    }

    Json ask(const std::string& call, const Json& arguments, std::string& bytes) override
    {
        if (call == "step")
            return step(arguments, bytes);
        if (call == "frame")
            return frame(bytes);
        if (call == "clock")
            return clock();
        if (call == "hash")
            return hexDigest(m_session.hash());
        if (call == "probes")
            return probes();
        if (call == "sample") {
            const WaterSample water
                = m_session.sample({toVec3(argument<Triple>(arguments, "point"))}).front();
            return {{"level", water.level}, {"depth", water.depth}, {"flow", toTriple(water.flow)}};
        }
        if (call == "add")
            return m_session.add(readObject(requiredKey(arguments, "object").dump(), catalogue()));
        if (call == "rewind")
            return rewind(argument<double>(arguments, "seconds"));
        act(call, arguments);
        return {};
    }

private:
    void act(const std::string& call, const Json& arguments)
    {
        const auto text = [&](const char* key) { return argument<std::string>(arguments, key); };
        const auto triple = [&](const char* key) { return argument<Triple>(arguments, key); };
        const auto number = [&](const char* key) { return argument<double>(arguments, key); };
        if (call == "set") {
            m_session.set(text("name"), text("key"), requiredKey(arguments, "value").dump());
        } else if (call == "remove") {
            m_session.remove(text("name"));
        } else if (call == "blast") {
            m_session.blast(triple("position"), number("radius"), 1, 0);
        } else if (call == "nudge") {
            m_session.nudgeTank({0, triple("slide"), triple("turn")});
        } else if (call == "level") {
            const TankMove moved = m_session.nudged();
            m_session.nudgeTank({0, toTriple(-toVec3(moved.slide)), toTriple(-toVec3(moved.turn))});
        } else if (call == "stir") {
            m_session.stir({toVec3(triple("from")), toVec3(triple("to")), float(number("radius")),
                            toVec3(triple("dye")) * Stir::usualStrength});
        } else {
            throw InputError("there is no call " + inQuotes(call));
        }
    }

    // The start of a seek. Returns the frame to step to.
    int rewind(double seconds)
    {
        if (!(seconds >= 0 && seconds <= 1e6))
            throw InputError("the time must be from 0 to a million seconds");
        const int frame = m_session.timing().frameAt(seconds);
        m_session.seek(
            m_session.isLive() || frame < m_session.frameIndex() ? 0 : m_session.frameIndex());
        return frame;
    }

    Json clock()
    {
        const SceneSettings& timing = m_session.evaluator().timing();
        return {{"frame", m_session.frameIndex()},
                {"time", m_session.time()},
                {"rate", timing.rate},
                {"last", timing.lastFrame()},
                {"live", m_session.isLive()}};
    }

    // With a direction that is to the right, the bytes are the frame's sound.
    Json step(const Json& arguments, std::string& bytes)
    {
        const auto sampleNow = [&] { return std::llround(m_session.time() * audio::sampleRate); };
        const int64_t first = sampleNow();
        m_session.step();
        if (arguments.contains("right")) {
            const auto count = int(sampleNow() - first);
            m_synthesiser.hear(m_session.frame(),
                               {m_session.scenery().bounds(), vectorOf(arguments["right"])},
                               double(count) / audio::sampleRate);
            bytes.resize(m_synthesiser.isSilent() ? 0 : size_t(count) * sizeof(audio::Sample));
            m_synthesiser.render(reinterpret_cast<audio::Sample*>(bytes.data()),
                                 bytes.empty() ? 0 : count);
        }
        return clock();
    }

    // The scene goes with it whenever that has changed.
    Json frame(std::string& bytes)
    {
        bytes = encodeFrame(m_session.frame());
        Json about = clock();
        if (!(std::exchange(m_shown, m_session.scene()) == m_session.scene()))
            about["scene"] = writeScene(m_shown);
        return about;
    }

    Json probes()
    {
        Json values = Json::object();
        for (size_t i = 0; i < m_session.probeNames().size(); ++i)
            values[m_session.probeNames()[i]] = m_session.frame().probes[i];
        return values;
    }

    BakeCache m_bakes;
    Session m_session;
    Scene m_shown;
    audio::Synthesiser m_synthesiser;
};

} // namespace

std::unique_ptr<Side> makeSimulator(std::string_view pack)
{
    return std::make_unique<Simulator>(pack);
}

} // namespace tw::web
