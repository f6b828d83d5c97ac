#include "editor/preview/scene_baker.h"

#include "core/base/input_error.h"
#include "core/scene/footprint.h"

namespace tw {
namespace {

struct NotBaked { };

// Null if that would take a bake.
std::shared_ptr<const Evaluator> evaluateIfBaked(const Scene& scene, BakeCache& bakes)
{
    // Strokes that appear later are meshed when they are first drawn, so refuse only for now.
    const auto mayBake = std::make_shared<bool>(false);
    try {
        auto evaluator = std::make_shared<Evaluator>(
            scene, [mayBake, &bakes](uint64_t key, FunctionRef<Bake()> make) {
                BakePtr bake = *mayBake ? bakes.get(key, make) : bakes.find(key);
                return bake ? bake : throw NotBaked();
            });
        *mayBake = true;
        return evaluator;
    } catch (const NotBaked&) {
        return nullptr;
    }
}

} // namespace

SceneBaker::SceneBaker(BakeCache& bakes)
    : m_bakes(bakes)
{
}

void SceneBaker::prepare(const Scene& scene)
{
    if (auto evaluator = evaluateIfBaked(scene, m_bakes)) {
        m_evaluator = std::move(evaluator);
        m_failure.clear();
        m_waiting.reset();
        m_overtaken = m_baking;
        emit ready();
    } else {
        m_waiting = scene;
        startBaking();
    }
}

void SceneBaker::startBaking()
{
    if (m_baking || !m_waiting)
        return;
    m_baking = true;
    m_pool.start([this, scene = *std::exchange(m_waiting, {})] {
        std::shared_ptr<const Evaluator> evaluator;
        QString failure;
        const auto bake = [&bakes = m_bakes](uint64_t key, FunctionRef<Bake()> make) {
            return bakes.get(key, make);
        };
        try {
            requireMemoryForShapes(scene);
            evaluator = std::make_shared<Evaluator>(scene, bake);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(causeOf(error));
            evaluator = std::make_shared<Evaluator>(
                Scene{scene.settings, scene.tank, scene.domains}, bake);
        }
        QMetaObject::invokeMethod(this, [this, evaluator, failure] {
            m_baking = false;
            startBaking();
            if (!std::exchange(m_overtaken, false)) {
                m_evaluator = evaluator;
                m_failure = failure;
                emit ready();
            }
        });
    });
}

} // namespace tw
