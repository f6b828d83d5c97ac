#pragma once

#include "core/scene/evaluator.h"

#include <QObject>
#include <QThreadPool>

namespace tw {

/// Gets scenes ready to draw without ever blocking the interface. One that needs no new bake is
/// ready at once; for the others the newest wins.
class SceneBaker : public QObject {
    Q_OBJECT

public:
    explicit SceneBaker(BakeCache& bakes);

    void prepare(const Scene& scene);
    /// The last scene that became ready. Null before the first.
    const Evaluator* evaluator() const { return m_evaluator.get(); }
    bool isBusy() const { return m_baking; }
    /// Why that scene has been left without its objects, or nothing.
    const QString& failure() const { return m_failure; }

signals:
    void ready();

private:
    void startBaking();

    BakeCache& m_bakes;
    std::shared_ptr<const Evaluator> m_evaluator;
    QString m_failure;
    std::optional<Scene> m_waiting;
    bool m_baking = false, m_overtaken = false;
    QThreadPool m_pool; // Last, so that it finishes before the rest goes.
};

} // namespace tw
