#pragma once

#include <game/app/screen_stack.hpp>
#include <game/audio/sounds.hpp>
#include <game/input/key_labels.hpp>
#include <game/storage/settings.hpp>
#include <game/theme.hpp>
#include <game/view/stage.hpp>

namespace skewfall::game {

/// What the game wants of its window after a frame.
struct Requests {
    bool quit = false;
    bool toggle_full_screen = false;
    bool screenshot = false;
    std::vector<Diagnostic> problems;  ///< For standard error. The App shows them on screen too.
};

/// What all screens share. It outlives them.
struct Context {
    Theme theme;
    KeyNamer key_namer;
    Settings settings;
    Stage stage{theme};  ///< For every GameView; it holds the projection and reduced motion.
    Sounds sounds;
    Requests requests;
    ScreenStack screens;  ///< Last, so that the screens go before what they refer to.

    /// Tells the player, on screen and on standard error.
    void report(std::span<const Diagnostic> problems) {
        requests.problems.insert(requests.problems.end(), problems.begin(), problems.end());
    }

    [[nodiscard]] std::vector<std::string> labels_of(Control control) const {
        return key_labels(settings.bindings, key_namer, control);
    }
};

}  // namespace skewfall::game
