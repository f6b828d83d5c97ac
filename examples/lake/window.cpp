#include "window.h"

#include <stdexcept>
#include <utility>

Window::Window()
{
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        m_window = SDL_CreateWindow("Lake: the arrows drive, Space throws, and G lifts the gate",
                                    SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540,
                                    SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    }
    if (!m_window || !SDL_GL_CreateContext(m_window))
        throw std::runtime_error(SDL_GetError());
    SDL_GL_SetSwapInterval(1);
}

Window::~Window()
{
    SDL_Quit();
}

// Without a sound device the game is silent.
void Window::listenTo(tw_instance* water)
{
    SDL_CloseAudioDevice(std::exchange(m_speaker, 0));
    if (!water || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    SDL_AudioSpec wanted{};
    wanted.freq = 48000;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.userdata = water;
    wanted.callback = [](void* instance, Uint8* bytes, int size) {
        tw_pull_audio(static_cast<tw_instance*>(instance), reinterpret_cast<int16_t*>(bytes),
                      size / 4);
    };
    m_speaker = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(m_speaker, 0);
}

std::optional<Input> Window::input()
{
    constexpr std::pair<SDL_Scancode, Button> keys[]
        = {{SDL_SCANCODE_UP, Ahead},        {SDL_SCANCODE_DOWN, Astern}, {SDL_SCANCODE_LEFT, Port},
           {SDL_SCANCODE_RIGHT, Starboard}, {SDL_SCANCODE_SPACE, Throw}, {SDL_SCANCODE_G, Lift}};
    Input held = 0;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT
            || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return std::nullopt;
        // A tap may be over before the frame is.
        held |= event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_SPACE ? Throw
                                                                                             : 0;
    }
    for (const auto& [key, button] : keys)
        held |= SDL_GetKeyboardState(nullptr)[key] != 0 ? button : 0;
    return held;
}

void Window::draw(const Game& game, size_t player)
{
    const tw_pose boat = game.boat(player).pose;
    m_heading = m_heading * 0.9f + tw_vec3{boat.x.x, 0, boat.x.z} * 0.1f;
    const tw_vec3 place{boat.position.x, 5, boat.position.z};
    const tw_camera camera{place + m_heading * -17 + tw_vec3{0, 10, 0}, place + m_heading * 7, 45};
    int width = 0, height = 0;
    SDL_GL_GetDrawableSize(m_window, &width, &height);
    game.must(tw_draw(game.water(), width, height, &camera, 0));
    SDL_GL_SwapWindow(m_window);
}
