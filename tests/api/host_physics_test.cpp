// Bodies that a game drives, and those of its own physics, through the C header alone.
#include "tests/api/host.h"

#include <span>

using namespace tw;
using namespace tw::test;

namespace {

// A cube of 8 kg with sides of 0.2 m, and nothing else.
Scene adrift()
{
    return sceneOf(R"("gravity": 0, "domains": [{"solver": "flip", "size": [4, 4, 4], "cell": 0.5}],
        "objects": [{"type": "body", "name": "Cube", "position": [2, 2, 2], "mass": 8}])");
}

std::span<const tw_contact> contactsOf(tw_instance* water)
{
    const tw_contact* contacts = nullptr;
    size_t count = 0;
    tw_get_contacts(water, &contacts, &count);
    return {contacts, count};
}

} // namespace

class HostPhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void forcesAndImpulsesFollowNewton()
    {
        const Instance water(adrift());
        constexpr double inertia = 8 * 0.2 * 0.2 / 6;
        for (int frame = 0; frame < 30; ++frame) {
            VERIFY_OK(tw_apply_force(water, "Cube", {3, 0, 0}, nullptr));
            VERIFY_OK(tw_apply_force(water, "Cube", {1, 0, 0}, nullptr));
            VERIFY_OK(tw_apply_torque(water, "Cube", {0, 0.1f, 0}));
            water.run(1);
        }
        water.run(5); // They have ended.
        const tw_body pushed = water.body("Cube");
        VERIFY_NEAR(pushed.velocity.x, 4 * 0.5 / 8, 1e-5);
        VERIFY_NEAR(pushed.angular_velocity.y, 0.1 * 0.5 / inertia, 0.02);
        VERIFY_NEAR(pushed.pose.position.x - pushed.previous.position.x, 0.25 / 60, 1e-6);

        const tw_vec3 edge{pushed.centre_of_mass.x, pushed.centre_of_mass.y,
                           pushed.centre_of_mass.z - 0.025f};
        VERIFY_OK(tw_apply_impulse(water, "Cube", {-2, 0, 0}, &edge));
        water.run(1);
        VERIFY_NEAR(water.body("Cube").velocity.x, 0, 1e-5);
        VERIFY_NEAR(water.body("Cube").angular_velocity.y, 2 * pushed.angular_velocity.y, 1e-3);
    }

    void aForceIsTheSameAtAnyDisplayRate()
    {
        for (const int rate : {20, 60, 144}) {
            const Instance water(adrift());
            for (int frame = 0; frame < rate; ++frame) {
                if (frame % 4 == 0)
                    VERIFY_OK(tw_apply_force(water, "Cube", {16, 0, 0}, nullptr));
                VERIFY_OK(tw_advance(water, 1.0 / rate));
            }
            VERIFY_NEAR(water.body("Cube").velocity.x, 0.5, 1e-4);
            double fraction = -1;
            VERIFY_OK(tw_advance(water, 1.25 / 60));
            VERIFY_OK(tw_get_fraction(water, &fraction));
            VERIFY_NEAR(fraction, 0.25, 1e-6);
        }
    }

    void anImpulseWaitsForASpawnedBody()
    {
        const Instance water(adrift());
        water.run(3);
        VERIFY_OK(tw_spawn_body(water, "Shot", {1, 1, 1}, {0.1f, 0.1f, 0.1f}, {0, 0, 0}, 2));
        VERIFY_OK(tw_apply_impulse(water, "Shot", {0, 0, 1}, nullptr));
        QCOMPARE(water.body("Shot").pose.position.z, 1.0f);
        water.run(4);
        VERIFY_NEAR(water.body("Shot").velocity.z, 0.5, 1e-6);
    }

    void contactsBearTheWeight()
    {
        const Instance water(sceneOf(R"("domains": [{"solver": "flip", "cell": 0.1}], "objects": [
            {"type": "body", "name": "Lower", "position": [0.5, 0.3, 0.5], "mass": 5},
            {"type": "body", "name": "Upper", "position": [0.5, 0.5, 0.5], "mass": 2}])"));
        const BoxMesh shelf({1.2f, 0.1f, 0.2f}, {1.8f, 0.2f, 0.8f});
        const tw_shape shape = shelf.shape();
        const tw_pose pose = upright({-1, 0, 0});
        VERIFY_OK(tw_add_collider(water, "Shelf", &shape, &pose));
        for (const bool asleep : {false, true}) {
            water.run(asleep ? 90 : 20);
            QCOMPARE(water.body("Lower").asleep != 0, asleep);
            QCOMPARE(contactsOf(water).size(), size_t(2));
            for (const tw_contact& contact : contactsOf(water)) {
                const bool onShelf = std::string(contact.other) == "Shelf";
                const double sign = onShelf || std::string(contact.body) == "Upper" ? 1 : -1;
                VERIFY_NEAR(contact.impulse.y * 60, sign * 9.81 * (onShelf ? 7 : 2), 0.5);
                VERIFY_NEAR(contact.normal.y, sign, 0.01);
                VERIFY_NEAR(contact.point.y, onShelf ? 0.2 : 0.4, 0.005);
            }
        }
        VERIFY_OK(tw_remove(water, "Shelf"));
        water.run(60);
        VERIFY_NEAR(water.body("Lower").pose.position.y, 0.1, 0.003);
    }

    void aHostsBodyFloatsByArchimedes_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<double>("density");
        QTest::addColumn<double>("load"); // Newtons that only the host knows of.
        for (const char* solver : {"flip", "pond"}) {
            QTest::addRow("%s, light", solver) << solver << 50.0 << 0.0;
            QTest::addRow("%s, heavy", solver) << solver << 600.0 << 0.0;
            QTest::addRow("%s, loaded", solver) << solver << 50.0 << 120.0;
        }
    }

    // The host's engine is the semi-implicit Euler method along y. Its mesh is 2 m from its origin.
    void aHostsBodyFloatsByArchimedes()
    {
        QFETCH(QString, solver);
        QFETCH(double, density);
        QFETCH(double, load);
        const Instance water(basin(solver.toStdString()));
        const BoxMesh raft({1.8f, 0, -0.2f}, {2.2f, 0.2f, 0.2f});
        const tw_shape shape = raft.shape();
        const auto mass = float(density * 0.032);
        tw_pose pose = upright({-1.5f, 0.52f, 0.5f});
        VERIFY_OK(tw_add_proxy(water, "Raft", &shape, &pose, mass));
        float speed = 0, draught = 0, level = 0, torque = 0;
        for (int frame = 0; frame < 360; ++frame) {
            VERIFY_OK(tw_place_body(water, "Raft", &pose, {0, speed, 0}, {}));
            water.run(1);
            const tw_body body = water.body("Raft");
            speed += ((body.water_force.y - float(load)) / mass - 9.81f) / 60;
            pose.position.y += speed / 60;
            if (frame < 180)
                continue;
            level += water.at({0.1f, 0, 0.1f}).level / 180;
            draught += (water.at({0.1f, 0, 0.1f}).level - pose.position.y) / 180;
            torque += body.water_torque.z / 180;
        }
        const double displaced = (mass + load / 9.81) / 1000;
        VERIFY_NEAR(draught, displaced / 0.16, 0.012);
        VERIFY_NEAR(level, 0.5 + displaced, 0.006);
        VERIFY_NEAR(torque / (2 * 9810 * displaced), 1, 0.05);
        VERIFY_BELOW(std::abs(speed), 0.15);
    }

    void aKinematicProxyIsHeldUnderAndPassesThroughSolids()
    {
        for (const char* solver : {"flip", "pond"}) {
            const Instance water(basin(solver));
            const tw_shape shape = boxOf({0.3f, 0.2f, 0.3f});
            const tw_pose beside = upright({-0.5f, 0.8f, 0.5f}),
                          above = upright({0.5f, 0.7f, 0.5f});
            VERIFY_OK(tw_add_proxy(water, "Hand", &shape, &beside, 0));
            VERIFY_OK(tw_place_body(water, "Hand", &beside, {2, 0, 0}, {}));
            water.run(60);
            VERIFY_NEAR(water.body("Hand").pose.position.x, 1.5, 1e-4);
            VERIFY_NEAR(water.body("Hand").pose.position.y, 0.8, 1e-6);

            float lift = 0;
            for (int frame = 0; frame < 300; ++frame) {
                tw_pose pose = above;
                pose.position.y -= 0.45f * std::min(float(frame) / 120, 1.0f);
                VERIFY_OK(
                    tw_place_body(water, "Hand", &pose, {0, frame < 120 ? -0.225f : 0, 0}, {}));
                water.run(1);
                lift += frame < 180 ? 0 : water.body("Hand").water_force.y / 120;
            }
            VERIFY_NEAR(lift / (9810 * 0.018), 1, 0.05);
            VERIFY_NEAR(water.at({0.1f, 0, 0.1f}).level, 0.518, 0.012);
            water.run(120);
            VERIFY_NEAR(water.body("Hand").pose.position.y, 0.25, 1e-5);
            QCOMPARE(water.body("Hand").mass, 0.0f);
        }
    }

    void aKinematicProxyPushesAnyWeight()
    {
        const Instance water(adrift());
        VERIFY_OK(tw_set(water, "Cube", "mass", "60000"));
        const tw_shape shape = boxOf({0.1f, 0.1f, 0.1f});
        const tw_pose pose = upright({1.7f, 2, 2});
        VERIFY_OK(tw_add_proxy(water, "Hand", &shape, &pose, 0));
        VERIFY_OK(tw_place_body(water, "Hand", &pose, {1, 0, 0}, {}));
        water.run(30);
        VERIFY_NEAR(water.body("Hand").velocity.x, 1, 1e-4);
        VERIFY_NEAR(water.body("Cube").velocity.x, 1, 0.02);
    }

    void inkDoesNotReachBeyondItsDomain()
    {
        const Instance water(sceneOf(R"("domains": [{"solver": "ink"}])"));
        const tw_shape shape = boxOf({0.2f, 0.2f, 0.2f});
        const tw_pose pose = upright({45, 5, 0.5f});
        VERIFY_OK(tw_add_proxy(water, "Far", &shape, &pose, 8));
        VERIFY_OK(tw_place_body(water, "Far", &pose, {1, 0, 0}, {}));
        water.run(1);
        QCOMPARE(water.body("Far").water_force.x, 0.0f);
    }

    void aMeshColliderHoldsWaterBackUntilItIsMoved()
    {
        for (const std::string solver : {"flip", "pond"}) {
            const Instance water(sceneOf(R"("domains": [{"solver": ")" + solver
                                         + R"(", "size": [1, 1, 1], "cell": 0.05}],
                "objects": [{"type": "water", "position": [0.2, 0.2, 0.5], "size": [0.4, 0.4, 1]}])"));
            const BoxMesh gate({0.4f, -0.1f, -0.1f}, {0.5f, 0.6f, 1.1f});
            const tw_shape shape = gate.shape();
            const tw_pose pose = upright({});
            VERIFY_OK(tw_add_collider(water, "Gate", &shape, &pose));
            water.run(40);
            VERIFY_NEAR(water.at({0.2f, 0, 0.5f}).depth, 0.4, 0.015);
            VERIFY_BELOW(water.at({0.8f, 0, 0.5f}).depth, 1e-3);
            VERIFY_OK(tw_set(water, "Gate", "position", "[0, 0.6, 0]"));
            water.run(60);
            VERIFY_ABOVE(water.at({0.8f, 0, 0.5f}).depth, 0.08);
        }
    }

    void splashesAndTriggersAreToldOnce()
    {
        const Instance water(basin("pond", R"(,
            {"type": "body", "name": "Float", "position": [0.2, 0.5, 0.2], "size": [0.1, 0.1, 0.1]},
            {"type": "body", "name": "Stone", "position": [0.6, 0.95, 0.6], "size": [0.1, 0.1, 0.1], "density": 2500},
            {"type": "probe", "name": "sunk", "measure": "position", "target": "Stone", "threshold": 0.2, "fires": "below"})"));
        std::string told;
        for (int call = 0; call < 30; ++call) {
            const tw_event* events = nullptr;
            size_t count = 0;
            VERIFY_OK(tw_advance(water, 0.05));
            VERIFY_OK(tw_get_events(water, &events, &count));
            for (const tw_event& event : std::span(events, count)) {
                told.append(event.kind == TW_SPLASH ? "splash " : "trigger ").append(event.name)
                    += ';';
                if (event.kind != TW_SPLASH)
                    continue;
                VERIFY_NEAR(event.frame, 60 * std::sqrt(2 * 0.4 / 9.81), 2);
                VERIFY_NEAR(event.speed, std::sqrt(2 * 9.81 * 0.4), 0.2);
            }
        }
        QCOMPARE(told, "splash Stone;trigger sunk;");
    }

    void mistakesAreNamedAndChangeNothing()
    {
        const Instance water(basin(
            "flip", R"(, {"type": "body", "name": "Cube"}, {"type": "wall", "name": "Wall"})"));
        const std::string before = water.state();
        const auto cause
            = [&](tw_status status) { return status == TW_BAD_INPUT ? tw_last_error(water) : ""; };
        BoxMesh mesh({}, Vec3::all(1));
        const tw_shape shape = mesh.shape(), flat = boxOf({1, 0, 1});
        const tw_pose pose = upright({}), mirrored{{}, {-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, zeros{};
        VERIFY_CONTAINS(cause(tw_apply_force(water, "Wall", {1, 0, 0}, nullptr)), "not a body");
        VERIFY_CONTAINS(cause(tw_apply_impulse(water, "Cub", {1, 0, 0}, nullptr)), "Cube");
        VERIFY_CONTAINS(cause(tw_apply_torque(water, "Cube", {NAN, 0, 0})), "must be a number");
        VERIFY_CONTAINS(cause(tw_place_body(water, "Cube", &mirrored, {}, {})), "right-handed");
        VERIFY_CONTAINS(cause(tw_add_proxy(water, "New", &shape, &zeros, 1)), "length 1");
        VERIFY_CONTAINS(cause(tw_add_proxy(water, "New", &shape, &pose, -1)), "mass");
        VERIFY_CONTAINS(cause(tw_add_proxy(water, "Cube", &shape, &pose, 1)), "taken");
        VERIFY_CONTAINS(cause(tw_add_collider(water, "New", &flat, &pose)), "size");
        VERIFY_CONTAINS(cause(tw_blast(water, {}, 1, 1, -1)), "crater_depth");
        mesh.indices[7] = 8;
        VERIFY_CONTAINS(cause(tw_add_collider(water, "New", &shape, &pose)), "no point 8");
        tw_pond pond;
        VERIFY_CONTAINS(cause(tw_get_pond(water, 0, &pond)), "not a pond");
        QVERIFY(water.state() == before);
    }
};

QTEST_GUILESS_MAIN(HostPhysicsTest)
#include "host_physics_test.moc"
