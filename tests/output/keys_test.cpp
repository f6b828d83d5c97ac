// No key does nothing in silence, and no warning says so wrongly. This loops over the catalogue, so
// a new key, type or solver has to say where it applies.
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/surface/colored_mesh.h"
#include "editor/io/import/imports.h"
#include "editor/io/render/offscreen.h"
#include "editor/io/soundtrack.h"
#include "tests/support/checks.h"
#include "tests/support/other_value.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

using Changes = std::vector<std::string>;

// At life size, so that a pool and a tower fit too. The water is already sloshing.
Scene stageFor(const std::string& solver)
{
    return sceneOf(
        R"("rate": 10, "domains": [{"name": "Tank", "size": [32, 14, 28], "cell": 2, "solver": ")"
        + solver + R"("}], "objects": [
        {"type": "water", "name": "Sea", "position": [12, 3, 14], "size": [24, 6, 28], "velocity": [8, 0, 0]},
        {"type": "terrain", "name": "Bed", "position": [16, 1, 14], "size": [32, 2, 28]},
        {"type": "force", "name": "Wind", "position": [12, 3, 14], "size": [12, 8, 12], "acceleration": [20, 0, 0]},
        {"type": "ink", "name": "Dye", "position": [12, 4, 14], "size": [12, 8, 12]},
        {"type": "wall", "name": "Pier", "position": [27, 4, 14], "size": [4, 8, 8]},
        {"type": "body", "name": "Buoy", "position": [5, 9, 14], "size": [3, 3, 3]},
        {"type": "camera", "name": "Eye", "position": [24, 34, 70], "look_at": [16, 6, 14]}])");
}

// What makes an object of each type large and lively enough to show.
Changes livelyKeys(const Kind& kind)
{
    static const std::map<std::string, Changes> byType{
        {"water", {"velocity=[0,0,0]", "position=[16,9,14]"}},
        {"inflow", {"velocity=[4,0,0]", "flow=50", "rotation=[0,0,40]"}},
        {"opening", {"position=[16,3,14]"}},
        {"force", {"acceleration=[9,9,0]", "rotation=[0,0,40]"}},
        {"hull", {"size=[20,13,8]", "rotation=[40,10,0]", "position=[16,9,14]"}},
        {"body", {"position=[10,7.5,14]", "velocity=[-30,0,0]"}},
        {"joint", {R"(body="Buoy")", "position=[7,11,14]"}},
        {"stir", {"radius=4"}},
        {"attractor", {"radius=1", "swing=[6,0,0]", "position=[16,10,14]"}},
        {"terrain", {"size=[20,8,20]", "hill_width=25", "position=[16,4,14]"}},
        {"earthwork", {"position=[16,4,14]"}},
        {"pond", {"radius=9", "position=[16,8,14]"}},
        {"pool", {"position=[16,4,24]", "rotation=[0,0,0]"}},
        {"sea", {"position=[16,8,14]"}},
        {"river", {"width=24", "depth=3", "flow=60"}},
        {"blast", {"radius=6"}},
        {"dam", {"size=[12,9,5]"}},
        {"hydrant", {"flow=50", "position=[16,6.5,14]"}},
        {"tower", {"height=4", "position=[16,2,14]"}},
        {"model", {R"(file="sliding.gltf")", "scale=40", "position=[8,2,10]", "speed=3"}},
        {"camera", {"position=[10,30,70]", "look_at=[16,6,14]"}}};
    const auto found = byType.find(kind.name);
    return found == byType.end() ? Changes{} : found->second;
}

// Other settings of an entity, under which other keys of it apply.
std::vector<Changes> variantsOf(const Kind& kind)
{
    static const std::map<std::string, std::vector<Changes>> byType{
        {"scene",
         {{R"(palette="custom")", "foam=0.7"},
          {R"(lens="plain")"},
          {R"(ink_style="greyscale")"},
          {R"(style="clear")"},
          {R"(setting="studio")"},
          {R"(sky="sky.exr")"}}},
        {"water", {{"velocity=[3,0,0]"}}},
        {"hull", {{"afloat=true", "velocity=[0,-30,0]"}}},
        {"joint", {{R"(kind="rope")"}, {"motor_speed=90"}}},
        {"sea", {{"height=3", "heading=170"}, {"height=3", "heading=170", "irregularity=1"}}},
        {"terrain", {{"hills=0.5"}}},
        {"earthwork", {{R"(mode="flatten")"}}},
        {"blast", {{"crater_depth=2", "position=[16,2,14]"}}},
        {"probe", {{R"(measure="volume")"}, {R"(measure="position")", R"(target="Buoy")"}}},
        {"wall",
         {{R"(shape="mesh")", R"(file="tetrahedron.obj")"},
          {R"(shape="painted")",
           R"(strokes=[{"radius": 3, "points": [[0, -3, 0], [3, 0, 0]]}])"}}}};
    const auto found = byType.find(kind.name);
    std::vector<Changes> variants = found == byType.end() ? std::vector<Changes>{} : found->second;
    if (kind.find("cell"))
        variants.push_back({"viscosity=1"});
    variants.insert(variants.begin(), Changes{});
    return variants;
}

Scene changed(const Scene& scene, const std::string& name, Changes changes)
{
    for (std::string& change : changes)
        change.insert(0, name + '.');
    return withOverrides(scene, changes, catalogue());
}

// Far enough from the present value to show in a small picture.
Value boldValue(const Entity& entity, const Property& property)
{
    Value value = entity.get(property.key);
    const std::string_view unit = property.unit;
    if (unit == "N" || unit == "N·m") {
        value = Triple{1e6, 1e6, 1e6};
    } else if (const std::map<std::string, Value> known{
                   {"surface_tension", 2e4},
                   {"parent", std::string("Pier")},
                   {"part", std::string("Mesh")},
                   {"up", std::string("z")},
                   {"sand_line", 20.0},
                   {"snow_line", 0.0},
                   {"rock_slope", 0.0},
                   {"sky_heading", 50.0},
                   {"setting", std::string(entity.kind->find("setting")
                                                   && entity.get<std::string>("setting") == "studio"
                                               ? "sky"
                                               : "studio")},
                   {"sky", std::string("sky.exr")}};
               known.contains(property.key)) {
        value = known.at(property.key) == value ? Value(std::string()) : known.at(property.key);
    } else if (auto* number = std::get_if<double>(&value)) {
        *number = *number == never ? 0.3
                  : *number == 0
                      ? std::min(unit == "kg"   ? 2e5
                                 : unit == "Pa" ? 2e4
                                                : 0.3,
                                 property.high)
                      : std::max(property.whole ? std::floor(*number / 2) : *number * 0.3,
                                 property.low);
    } else if (auto* triple = std::get_if<Triple>(&value)) {
        for (double& part : *triple)
            part = property.key == "size" ? 0.7 * part : part + (unit == "°" ? 25 : 1.3);
    } else if (auto* color = std::get_if<Color>(&value)) {
        color->rgb ^= 0x808080;
    } else if (auto* strokes = std::get_if<std::vector<Stroke>>(&value)) {
        strokes->push_back({{{-4, -3, 0}, {-4, 3, 0}}, 3});
    } else if (property.isPath) {
        const bool takesMesh
            = property.key == "file" && entity.kind->find("fill") && !isPainted(entity);
        value = std::string(takesMesh ? "../scenes/cup.obj" : "slope.png");
    } else if (property.key == "fill") {
        value = std::string("shell");
    } else {
        value = otherValue(property, value);
    }
    return value;
}

// A scene's water after a while, and its probes and pictures at first and then.
class Outcome {
public:
    explicit Outcome(const Scene& scene)
        : m_run(withImports(scene, QDir(TW_SOURCE_DIR "/tests/fixtures")))
    {
        m_frames[0] = m_run.writeFrame();
        m_run.advance(0.7);
        m_frames[1] = m_run.writeFrame();
    }

    bool differsFrom(Outcome& other, Offscreen& offscreen, bool withHelpers)
    {
        return digest() != other.digest()
               || picture(offscreen, withHelpers) != other.picture(offscreen, withHelpers);
    }

    bool warns(Problem::Cause cause, const std::string& name, const std::string& key = {}) const
    {
        const std::vector<Problem> problems = findProblems(m_run.evaluator());
        return std::any_of(problems.begin(), problems.end(), [&](const Problem& problem) {
            return problem.cause == cause && problem.names.front() == name
                   && (key.empty()
                       || std::count(problem.keys.begin(), problem.keys.end(), key) > 0);
        });
    }

private:
    // Of the frame, and not of the state, which also records inputs that did nothing.
    uint64_t digest()
    {
        Hasher hasher;
        const FieldsPtr measured = m_run.measure().front();
        const WaterFields& fields = *measured;
        for (size_t i = 0; i < fields.fill.size(); ++i) // Adding 0 takes the sign off -0.
            hasher.add(fields.fill[i], fields.velocity[i] + Vec3{},
                       fields.scalars.contains("dye") ? fields.scalars.at("dye")[i] : 0);
        if (Scenery scenery = m_run.evaluator().scenery(m_frames[1]->time);
            scenery.domains[0].has(Capability::Particles)) {
            scenery.obstacles.clear();
            for (const ColoredMesh::Vertex& vertex :
                 WaterMesher().mesh(scenery, *m_frames[1], 0).vertices)
                hasher.add(vertex.position);
        }
        for (const FramePtr& frame : m_frames)
            for (const double value : frame->probes)
                hasher.add(value);
        return hasher.add(fields.volume()).value();
    }

    const QList<QImage>& picture(Offscreen& offscreen, bool withHelpers)
    {
        QList<QImage>& pictures = m_pictures[withHelpers];
        for (size_t i = size_t(pictures.size()); i < m_frames.size(); ++i) {
            const double time = m_frames[i]->time;
            View view{cameraOf(m_run.evaluator(), time, {}, 1.5f), 150, 100};
            view.showHelpers = withHelpers;
            pictures << offscreen.draw(m_run.evaluator().scenery(time), *m_frames[i], view);
        }
        return pictures;
    }

    SceneRun m_run;
    std::array<FramePtr, 2> m_frames;
    std::array<QList<QImage>, 2> m_pictures;
};

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

    Offscreen m_offscreen;

    // Returns what is wrong, if anything.
    QString judge(const Scene& scene, Outcome& before, const Entity& entity,
                  const Property& property)
    {
        const Value value = boldValue(entity, property);
        if (property.key == "dispersion") { // The stage's water is too fast for it.
            const Scene slow = without(
                changed(scene, "Sea", {"size=[32,6,28]", "position=[16,3,14]", "velocity=[1,0,0]"}),
                {"Pier", "Wind"});
            Outcome with(slow), plain(withValue(slow, entity.name, property.key, value));
            return plain.differsFrom(with, m_offscreen, false) ? "" : "does nothing in silence";
        }
        if (value == entity.fallback(property.key)) // A default needs no warning.
            return {};
        Outcome after(withValue(scene, entity.name, property.key, value));
        const bool warned = after.warns(Problem::Cause::UnusedKeys, entity.name, property.key);
        // Regions, probes and cameras are drawn only for the author, and so are hidden only there.
        const bool differs = after.differsFrom(before, m_offscreen, false)
                             || (!warned && after.differsFrom(before, m_offscreen, true));
        if (after.warns(Problem::Cause::NoPond, entity.name))
            return differs ? "has an effect without a pond" : "";
        return differs != warned ? ""
               : warned          ? "is warned of, but has an effect"
                                 : "does nothing in silence";
    }

private slots:
    void everyKeyActsOrIsWarnedOf_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("subject");
        for (const SolverType* solver : catalogue().solvers) {
            QStringList subjects{"scene", "tank", "Tank"};
            for (const ObjectType* type : catalogue().objects)
                subjects << type->name.c_str();
            for (const QString& subject : subjects)
                QTest::addRow("%s, %s", solver->name.c_str(), qPrintable(subject))
                    << solver->name.c_str() << subject;
        }
    }

    void everyKeyActsOrIsWarnedOf()
    {
        QFETCH(QString, solver);
        QFETCH(QString, subject);
        const std::string name = subject.toStdString();
        Scene stage = stageFor(solver.toStdString());
        if (const ObjectType* type = catalogue().objectType(name)) {
            Entity object{type, name, {{"position", Triple{16, 6, 14}}}};
            if (type->find("size"))
                object.values["size"] = Triple{9, 9, 9};
            if (name == "camera")
                stage = without(stage, {"Eye"});
            stage = changed(withObject(stage, object), name, livelyKeys(*type));
            if (name == "sea")
                stage = changed(stage, "Tank", {R"(left="sea")"});
            if (name == "group")
                stage = withObject(
                    stage, readObject(R"({"type": "wall", "parent": "group", "size": [9, 9, 9]})",
                                      catalogue()));
            if (name == "dam")
                stage
                    = withObject(stage, readObject(R"({"type": "blast", "position": [16, 9, 14]})",
                                                   catalogue()));
        }

        if (name == "Tank" && solver != "pond") // So that water meets every side.
            stage = withObject(
                changed(stage, "Bed", {"size=[12,2,28]"}),
                readObject(R"({"type": "water", "position": [30, 12, 14], "size": [4, 4, 28]})",
                           catalogue()));

        QStringList faults;
        for (const Changes& variant : variantsOf(*stage.find(name)->kind)) {
            const Scene scene = changed(stage, name, variant);
            const Entity& entity = *scene.find(name);
            Outcome before(scene);
            if (before.warns(Problem::Cause::Ignored, name))
                continue;
            for (const Property& property : entity.kind->properties) {
                // The title, the length of a run, a lock against the mouse, a saving of work,
                // and what only renders have.
                const bool isNoPartOfAFrame
                    = QStringList{"name", "duration", "locked", "sleep", "shutter"}.contains(
                        property.key.c_str());
                if (isNoPartOfAFrame || (!variant.empty() && property.conditions.empty()))
                    continue;
                if (const QString fault = judge(scene, before, entity, property); !fault.isEmpty())
                    faults << QString("%1 %2 %3")
                                  .arg(property.key.c_str(), fault,
                                       variant.empty() ? "" : variant[0].c_str());
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join("; ")));
    }
};

QTEST_GUILESS_MAIN(KeysTest)
#include "keys_test.moc"
