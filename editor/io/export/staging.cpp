#include "editor/io/export/staging.h"

#include "core/base/wording.h"
#include "core/render/viewpoint.h"
#include "editor/io/export/glb.h"

namespace tw {

void Staging::Path::set(size_t frame, const Pose& pose, Vec3 scale)
{
    const auto axis = [](Vec3 vector) { return QVector3D(vector.x, vector.y, vector.z); };
    QQuaternion turn
        = QQuaternion::fromAxes(axis(pose.rotation.x), axis(pose.rotation.y), axis(pose.rotation.z))
              .normalized();
    if (QQuaternion::dotProduct(turn, lastTurn) < 0)
        turn = -turn;
    lastTurn = turn;
    while (scales.size() <= 3 * frame) {
        append(scales, scales.size() == 3 * frame ? scale : Vec3{});
        append(positions, pose.position);
        turns.insert(turns.end(), {turn.x(), turn.y(), turn.z(), turn.scalar()});
    }
    lastPose = pose;
}

Staging::Staging(const ExportJob& job, bool isShot, UpAxis axis)
    : m_job(job)
    , m_isShot(isShot)
    , m_axis(axis)
{
}

void Staging::add(const Moment& moment, double seconds)
{
    const Scenery& scenery = moment.scenery;
    times.push_back(float(seconds));
    tank.set(times.size() - 1, m_axis.turned(moment.frame.tank), Vec3::all(1));
    for (const Prop& prop : scenery.props)
        if (prop.role == Role::Solid && prop.mesh && !prop.mesh->triangles.empty()
            && !(m_isShot && prop.region.shape.deformation()))
            addSolid(prop);
    for (size_t i = 0; m_isShot && i < scenery.domains.size(); ++i)
        if (scenery.domains[i].has(Capability::Bed))
            addGround(scenery, scenery.domains[i], m_job.scene.domains[i]->name + " ground");
    size_t lenses = 0;
    for (const EntityPtr& object : m_job.scene.objects)
        if (object->is(Trait::Camera))
            addCamera(lenses++, object->name,
                      cameraAt(*moment.evaluator.viewpoint(moment.frame, object->name)), scenery);
    if (lenses == 0 && m_isShot) {
        m_usualCamera = m_usualCamera ? *m_usualCamera : usualCamera(scenery, 16.0f / 9);
        addCamera(0, "Camera", *m_usualCamera, scenery);
    }
}

void Staging::addSolid(const Prop& prop)
{
    const auto [found, isNew]
        = m_known.try_emplace({prop.name, reinterpret_cast<uintptr_t>(prop.mesh.get())},
                              Known{solids.size(), prop.meshScale, prop.mesh});
    if (isNew)
        solids.push_back({prop.name, meshOfProp(prop)});
    if (isNew && prop.wearsCoat && !prop.model->coat.textures.empty()
        && m_textured.insert(prop.name).second)
        m_job.warn("the textures of " + inQuotes(prop.name) + " become colours of its vertices");
    solids[found->second.solid].path.set(times.size() - 1,
                                         Pose{{}, m_axis.turn()} * prop.region.pose,
                                         prop.meshScale / found->second.scale);
}

void Staging::addGround(const Scenery& scenery, const GridBox& pond, const std::string& name)
{
    Hasher hasher;
    for (const Earthwork& work : scenery.earthworks)
        hasher.add(work.digest);
    const auto [found, isNew]
        = m_known.try_emplace({name, hasher.value()}, Known{solids.size(), {}});
    if (isNew)
        solids.push_back({name, meshOfGround(scenery, pond)});
    solids[found->second.solid].path.set(times.size() - 1, {{}, m_axis.turn()}, Vec3::all(1));
}

void Staging::addCamera(size_t index, const std::string& name, const Camera& camera,
                        const Scenery& scenery)
{
    const Pose pose = camera.pose();
    if (const float nearest = 0.01f * largest(scenery.bounds().size()); index == cameras.size())
        cameras.push_back({name, nearest,
                           1e4f * nearest + 2 * length(pose.position - scenery.bounds().middle())});
    cameras[index].path.set(times.size() - 1, Pose{{}, m_axis.turn()} * pose, Vec3::all(1));
    cameras[index].fieldsOfView.push_back(camera.fieldOfView);
}

void Staging::finish()
{
    for (Solid& solid : solids)
        solid.path.set(times.size() - 1, solid.path.lastPose, {});
}

} // namespace tw
