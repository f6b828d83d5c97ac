#pragma once

#include "game.h"

#include <SDL.h>

#include <optional>

/// The picture, the sound and the keys. It must outlive any game that it has drawn.
class Window {
public:
    Window();
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Null stops the sound.
    void listenTo(tw_instance* water);
    /// Nothing once it has been closed.
    static std::optional<Input> input();
    /// From behind a player's boat.
    void draw(const Game& game, size_t player);

private:
    SDL_Window* m_window = nullptr;
    SDL_AudioDeviceID m_speaker = 0;
    tw_vec3 m_heading{1, 0, 0}; ///< The camera's, which lags the boat's.
};
