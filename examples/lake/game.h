#pragma once

#include <tidewright.h>

#include <array>
#include <memory>
#include <string>

/// What one player holds down in one frame, as a sum of these.
using Input = uint8_t;
enum Button : Input { Ahead = 1, Astern = 2, Port = 4, Starboard = 8, Throw = 16, Lift = 32 };

inline tw_vec3 operator+(tw_vec3 a, tw_vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline tw_vec3 operator*(tw_vec3 a, float s)
{
    return {a.x * s, a.y * s, a.z * s};
}

/// Two boats, their grenades and a gate. A frame depends only on the last, and on the two inputs.
class Game {
public:
    /// All that the water does not hold.
    struct Rules {
        float gateLift = 0; ///< Metres.
        std::array<int, 2> fuses{}; ///< Frames until each player's grenade goes off, or 0.
        int blasts = 0;
    };
    struct Snapshot {
        Rules rules;
        std::string water;
    };

    explicit Game(const std::string& pack);

    void step(std::array<Input, 2> inputs, bool isHeard);
    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);

    tw_instance* water() const { return m_water.get(); }
    const Rules& rules() const { return m_rules; }
    tw_body boat(size_t player) const;
    /// Throws the cause of a failure.
    void must(tw_status status) const;

private:
    void drive(size_t player, Input input);
    void burnFuse(size_t player);

    std::unique_ptr<tw_instance, decltype(&tw_destroy)> m_water{tw_create(0), tw_destroy};
    Rules m_rules;
};
