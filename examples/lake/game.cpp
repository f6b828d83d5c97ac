#include "game.h"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace {

constexpr std::array boats{"Red", "Blue"}, grenades{"Red's grenade", "Blue's grenade"};

float axisOf(Input input, Button plus, Button minus)
{
    return float((input & plus) != 0) - float((input & minus) != 0);
}

} // namespace

Game::Game(const std::string& pack)
{
    must(tw_load(water(), pack.data(), pack.size()));
}

void Game::must(tw_status status) const
{
    if (status != TW_OK)
        throw std::runtime_error(tw_last_error(water()));
}

tw_body Game::boat(size_t player) const
{
    tw_body body;
    must(tw_get_body(water(), boats[player], &body));
    return body;
}

void Game::drive(size_t player, Input input)
{
    const tw_body body = boat(player);
    if (body.wet != 0) {
        must(tw_apply_force(water(), boats[player],
                            body.pose.x * (3 * body.mass * axisOf(input, Ahead, Astern)), nullptr));
        must(tw_apply_torque(water(), boats[player],
                             {0, 4 * body.mass * axisOf(input, Port, Starboard), 0}));
    }
    if ((input & Throw) != 0 && m_rules.fuses[player] == 0) {
        must(tw_spawn_body(
            water(), grenades[player], body.centre_of_mass + body.pose.x * 3 + tw_vec3{0, 2, 0},
            {0.3f, 0.3f, 0.3f}, body.velocity + body.pose.x * 11 + tw_vec3{0, 4, 0}, 40));
        m_rules.fuses[player] = 150;
    }
}

// Water cuts it short.
void Game::burnFuse(size_t player)
{
    int& fuse = m_rules.fuses[player];
    const tw_event* events = nullptr;
    size_t count = 0;
    must(tw_get_events(water(), &events, &count));
    for (const tw_event& event : std::span(events, count))
        if (event.kind == TW_SPLASH && std::string_view(event.name) == grenades[player])
            fuse = std::min(fuse, 10);
    if (fuse == 0 || --fuse > 0)
        return;
    tw_body grenade;
    must(tw_get_body(water(), grenades[player], &grenade));
    must(tw_remove(water(), grenades[player]));
    must(tw_blast(water(), grenade.pose.position, 2.5f, 1, 0.3f));
    ++m_rules.blasts;
}

void Game::step(std::array<Input, 2> inputs, bool isHeard)
{
    drive(0, inputs[0]);
    drive(1, inputs[1]);
    const float lift = std::clamp(
        m_rules.gateLift + (((inputs[0] | inputs[1]) & Lift) != 0 ? 0.05f : -0.01f), 0.0f, 8.0f);
    if (lift != m_rules.gateLift) {
        const tw_vec3 position{78, 3.5f + lift, 36};
        must(tw_move(water(), "Gate", &position, nullptr));
        m_rules.gateLift = lift;
    }
    must(isHeard ? tw_step(water()) : tw_step_silently(water()));
    burnFuse(0);
    burnFuse(1);
}

void Game::save(Snapshot& snapshot) const
{
    const void* bytes = nullptr;
    size_t size = 0;
    must(tw_save_state(water(), &bytes, &size));
    snapshot.rules = m_rules;
    snapshot.water.assign(static_cast<const char*>(bytes), size);
}

void Game::restore(const Snapshot& snapshot)
{
    must(tw_restore_state(water(), snapshot.water.data(), snapshot.water.size()));
    m_rules = snapshot.rules;
}
