#include "core/base/random.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/recording.h"
#include "core/scene/scene_file.h"
#include "editor/document/autosave.h"
#include "editor/document/object_commands.h"
#include "editor/io/files.h"
#include "editor/models/outliner_model.h"
#include "editor/models/property_model.h"
#include "editor/widgets/number_field.h"
#include "tests/rig/editor_rig.h"
#include "tests/support/other_value.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QProcess>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace tw;
using namespace tw::test;

namespace {

void setGravity(Document& document, double gravity)
{
    applyEdit(document, "Gravity",
              [&](const Scene& scene) { return withValue(scene, "scene", "gravity", gravity); });
}

// Anything that a user can do to a document, valid or not.
void editAtRandom(Document& document, OutlinerModel& outliner, PropertyModel& properties,
                  Random& random)
{
    const auto below = [&](size_t count) { return int(random.between(0, float(count))); };
    const std::vector<EntityPtr> entities = document.scene().entities();
    const EntityPtr entity = entities[below(entities.size())];
    const int row = below(properties.rowCount());
    ObjectCommands commands(document);
    const std::function<void()> edits[] = {
        [&] { document.select({entity->name}); },
        [&] {
            document.select({entity->name, entities[below(entities.size())]->name});
        },
        [&] { document.setTime(below(300) / 60.0); },
        [&] { document.setRecording(below(3) == 0); },
        [&] { commands.remove(); },
        [&] { commands.duplicate(); },
        [&] { commands.paste(commands.copy()); },
        [&] { commands.reroll(); },
        [&] { commands.shiftInList(below(2) * 2 - 1); },
        [&] { commands.group(); },
        [&] { commands.ungroup(); },
        [&] {
            commands.reparent(Selection(document.selection()),
                              entity->is(Trait::Object) ? entity->name : std::string(),
                              size_t(below(20)));
        },
        [&] {
            document.endEdit();
            applyEdit(document, "Curve", [&](Scene scene) {
                if (scene.tracks.empty())
                    return scene;
                Track& track = scene.tracks[below(scene.tracks.size())];
                Key& key = track.keys[below(track.keys.size())];
                const double rate = below(9) - 4;
                (below(2) == 0 ? key.in : key.out)
                    = componentsOf(valueLike(key.value, {rate, 1, -rate}));
                track.loops = below(2) == 0;
                return scene;
            });
        },
        [&] { commands.addDomain(); },
        [&] {
            outliner.setData(outliner.indexOf(entity->name).siblingAtColumn(below(3)),
                             QString("N%1").arg(below(9)), Qt::EditRole);
        },
        [&] { properties.setData(properties.index(row, below(3)), random.between(-1, 2)); },
        [&] { row < properties.rowCount() ? properties.resetToDefault(row) : void(); },
        [&] { row < properties.rowCount() ? properties.toggleKey(row) : void(); },
        [&] { row < properties.rowCount() ? properties.beginDrag(row) : void(); },
        [&] { properties.endDrag(below(2) == 0); },
        [&] { document.undo(); },
        [&] { document.redo(); },
        [&] {
            Edit edit(document, "Add");
            edit.select({edit.add({catalogue().objects[below(catalogue().objects.size())], {}})});
            edit.commit();
        }};
    edits[below(std::size(edits))]();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsFullyUndoneRestoresTheSavedBytes()
    {
        const std::string saved = fileText("tests/scenes/everything.tide");
        for (uint64_t seed = 0; seed < 25; ++seed) {
            Document document(catalogue(), readScene(saved, catalogue()));
            OutlinerModel outliner(document);
            PropertyModel properties(document);
            const QAbstractItemModelTester outlinerTester(&outliner), propertyTester(&properties);
            Random random(seed);
            for (int step = 0; step < 150; ++step)
                editAtRandom(document, outliner, properties, random);
            properties.endDrag(true);

            const std::string edited = writeScene(document.scene());
            QVERIFY(edited != saved);
            QVERIFY(readScene(edited, catalogue()) == document.scene());
            const int steps = document.history().index();
            for (int step = 0; step < steps; ++step)
                document.undo();
            QCOMPARE(writeScene(document.scene()), saved);
            QVERIFY(!document.isModified());
            for (int step = 0; step < steps; ++step)
                document.redo();
            QCOMPARE(writeScene(document.scene()), edited);
        }
    }

    void everyPropertySurvivesAnUndo()
    {
        const Scene original = sceneWithEveryType();
        Document document(catalogue(), original);
        for (const EntityPtr& entity : original.entities()) {
            for (const Property& property : entity->kind->properties) {
                const Value value
                    = property.key == "parent"
                          ? Value(std::string(entity->name == "Pool" ? "Group" : "Pool"))
                          : otherValue(property, entity->get(property.key));
                Edit edit(document, "Change");
                edit.set(entity->name, property.key, value);
                QVERIFY2(edit.commit(), property.key.c_str());
                document.undo();
                QVERIFY(document.scene() == original);
                document.redo();
                QVERIFY(document.scene().find(entity->name)->get(property.key) == value);
                document.undo();
            }
        }
    }

    void recordedEditsLeaveThePastAlone()
    {
        const Scene original = sceneOf(
            R"("domains": [{"solver": "flip"}], "objects": [{"type": "wall", "name": "Moved"}, {"type": "wall", "name": "Gone"}])");
        Document document(catalogue(), original);
        document.setRecording(true);
        Edit edit(document, "Everything");
        for (int frame = 120; frame <= 180; ++frame) {
            document.setTime(frame / 60.0);
            edit.set("Moved", "position", Triple{frame / 60.0 - 1.9, 0, 0});
        }
        edit.remove({"Gone"});
        const std::string added = edit.add({catalogue().objectType("force"), {}});
        QVERIFY(edit.commit());

        const Scene& scene = document.scene();
        const Evaluator before(original, sharedBakes()), after(scene, sharedBakes());
        for (const int frame : {1, 60, 105})
            QCOMPARE(after.inputs(frame).digest(), before.inputs(frame).digest());
        VERIFY_NEAR(scene.tracks.at(0).motionAt(2.53).value[0], 0.63, 0.005);
        VERIFY_BETWEEN(double(scene.tracks.at(0).keys.size()), 8, 15);
        QCOMPARE(scene.find("Gone")->get<double>("stop"), 3.0);
        QCOMPARE(scene.find(added)->get<double>("start"), 3.0);
    }

    void recordedMovesFollowTheLiveOnes()
    {
        const Scene scene = sceneOf(R"("domains": [{"solver": "flip"}])");
        const std::vector<TankMove> moves{
            {1, {0.1, 0, 0}, {0, 0, 10}}, {1.2, {}, {0, 0, 10}}, {1.35, {}, {-10, 0, 0}}};
        const TankMotion live(scene, moves), recorded(withRecordedMoves(scene, moves));
        for (int frame = 0; frame < 150; ++frame)
            VERIFY_BELOW(length(live.poseAt(frame / 60.0).toParent(Vec3{})
                                - recorded.poseAt(frame / 60.0).toParent(Vec3{})),
                         0.004);
    }

    void saveToAFullDiskKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        Document document(catalogue(), sceneFile("tests/scenes/everything.tide"));
        DocumentFile file(document);
        file.saveAs(folder.filePath("a.tide"));
        const QByteArray old = readFile(document.path());
        setGravity(document, 2);
        {
            std::signal(SIGXFSZ, SIG_IGN);
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            QVERIFY_THROWS_EXCEPTION(OutputError, file.saveAs(document.path()));
        }
        QVERIFY(QDir(folder.path()).mkdir("folder.tide"));
        QVERIFY_THROWS_EXCEPTION(OutputError, file.saveAs(folder.filePath("folder.tide")));
        QVERIFY(document.isModified());
        QCOMPARE(readFile(document.path()), old);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.tide"});
    }

    void anotherProgramsChangeIsOfferedAndReloadingCanBeUndone()
    {
        const QTemporaryDir folder;
        Document document(catalogue(), sceneFile("tests/scenes/dam-break.tide"));
        DocumentFile file(document);
        const QSignalSpy changed(&file, &DocumentFile::changedOnDisk);
        file.saveAs(folder.filePath("a.tide"));
        setGravity(document, 2);
        file.saveAs(document.path());
        QTest::qWait(200);
        QCOMPARE(changed.count(), 0);

        writeFile(document.path(),
                  "// A note\n" + writeScene(withValue(document.scene(), "scene", "gravity", 5.0)));
        QTRY_COMPARE(changed.count(), 1);
        file.reload();
        QCOMPARE(document.scene().timing().gravity, 5.0);
        QVERIFY(file.hasComments() && !document.isModified());
        document.undo();
        QCOMPARE(document.scene().timing().gravity, 2.0);
    }

    void autosaveOutlivesAKillAndIsNeverShared()
    {
        const QTemporaryDir folder;
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--edit-for-ever", folder.path()});
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder.path()).entryList({"*.tide"}).size(), 1, 30000);

        Document document(catalogue(), sceneFile("tests/scenes/dam-break.tide"));
        std::optional<Autosave> autosave(std::in_place, document, folder.path());
        QVERIFY(autosave->findOrphans().empty()); // Its owner still lives.
        victim.kill();
        victim.waitForFinished();

        const std::vector<Autosave::Orphan> orphans = autosave->findOrphans();
        QCOMPARE(orphans.size(), size_t(1));
        QVERIFY(autosave->findOrphans().empty()); // Another window is not offered it too.
        autosave->recover(orphans.front());
        QVERIFY(document.scene().find("Divider") && document.isModified()
                && document.path().isEmpty());
        VERIFY_ABOVE(document.scene().timing().gravity, 100);
        QCOMPARE(QDir(folder.path()).entryList({"*.tide"}).size(), 1);
        autosave.reset();
        QVERIFY(QDir(folder.path()).entryList({"*.tide"}).empty());
    }

    void numbersTakeEitherDecimalMarkInAnyLocale()
    {
        for (const char* locale : {"de_DE", "en_US", "C"}) {
            QLocale::setDefault(QLocale(locale));
            QCOMPARE(parseNumber("0.5"), 0.5);
            QCOMPARE(parseNumber(" -1,250"), -1.25);
            QVERIFY(!parseNumber("1.000,5") && !parseNumber("nan") && !parseNumber("1m"));
        }
    }
};

int main(int argc, char** argv)
{
    prepareForWindows();
    const QApplication application(argc, argv);
    if (argc == 3 && QString(argv[1]) == "--edit-for-ever") { // Edits come faster than autosaves.
        Document document(catalogue(), sceneFile("tests/scenes/thin-divider.tide"));
        const Autosave autosave(document, argv[2], std::chrono::milliseconds(200));
        for (int i = 0; i < 3000; ++i) {
            setGravity(document, 100 + i % 500);
            QTest::qWait(20);
        }
        return 0;
    }
    DocumentTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "document_test.moc"
