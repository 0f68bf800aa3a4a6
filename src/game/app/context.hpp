#pragma once

#include <game/app/clipboard.hpp>
#include <game/app/live_art.hpp>
#include <game/app/network_options.hpp>
#include <game/app/screen_stack.hpp>
#include <game/board/view_style.hpp>
#include <game/input/key_labels.hpp>
#include <game/sound/sounds.hpp>
#include <game/storage/archive.hpp>
#include <game/storage/settings.hpp>
#include <game/theme/theme.hpp>
#include <game/ui/notice.hpp>

namespace skewfall::game {

/// What the game wants of its window after a frame.
struct Requests {
    bool quit = false;
    bool screenshot = false;
    std::vector<Diagnostic> problems;  ///< For standard error.
    std::vector<std::string> notes;    ///< Likewise: how a theme was mapped.
    std::vector<Notice> notices;       ///< For the screen. The App takes them and sets their time.
    std::string pad_mapping;           ///< Of a pad that has just been set up, to be used and kept.
};

/// What all screens share. It outlives them.
struct Context {
    Theme theme;
    KeyNamer key_namer;
    AppFolders folders;
    Settings settings;            ///< Screens edit them, and the App applies them.
    LiveArt art;                  ///< Where new themes and modes come from. The App polls it.
    ViewStyle view_style{theme};  ///< For every GameView; it holds the projection and reduced motion.
    Sounds sounds;
    Archive archive{folders.data};
    std::optional<rules::Seed> seed;    ///< For every game that a menu begins. With none, each has a new one.
    Device device = Device::keyboard;   ///< The one last used, whose buttons hints should name.
    std::vector<Button> held;           ///< Before the current event, in the order pressed.
    std::vector<std::string> monitors;  ///< As in the last `Frame`.
    std::vector<Joystick> joysticks;    ///< Likewise.
    bool has_real_gpu = false;          ///< As of the last frame drawn.
    NetworkOptions network;
    Clipboard clipboard;
    Requests requests;
    ScreenStack screens;  ///< Last, so that the screens are destroyed before what they refer to.

    template <class Kind, class... Arguments> void open(Arguments&&... arguments) {
        screens.push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
    /// Closes the top screen, with the sound for going back.
    void go_back() {
        sounds.play(Cue::menu_back);
        screens.pop();
    }
    void notify(std::string text) { requests.notices.push_back({std::move(text)}); }

    /// Shows `problems` on screen and on standard error.
    void report(std::span<const Diagnostic> problems) {
        log(problems);
        for (const Diagnostic& problem : problems) requests.notices.push_back({brief_text(problem), problem.severity});
    }

    /// On standard error alone, for a screen that shows them in its own way.
    void log(std::span<const Diagnostic> problems) {
        requests.problems.insert(requests.problems.end(), problems.begin(), problems.end());
    }

    [[nodiscard]] std::vector<std::string> labels_of(Control control) const {
        return key_labels(settings.bindings, key_namer, control, device);
    }

    /// The first of `labels_of`; empty if there is none.
    [[nodiscard]] std::string label_of(Control control) const {
        const std::vector<std::string> labels = labels_of(control);
        return labels.empty() ? std::string{} : labels.front();
    }
};

}  // namespace skewfall::game
