#pragma once

#include <future>

#include <skewfall/platform/frame.hpp>

#include <game/app/context.hpp>
#include <game/board/backdrop.hpp>
#include <game/input/new_pads.hpp>
#include <game/ui/art_card.hpp>
#include <game/ui/notice.hpp>

namespace skewfall::game {

/// The game without its window: it takes frames with their events, and draws on any framebuffer. Push a first screen on
/// `context().screens`.
class App {
public:
    /// `theme` is used until the theme setting changes. If it came from `LiveArt::wait`, pass that LiveArt as `art`,
    /// and the theme is reloaded when saved.
    App(Theme theme, KeyNamer key_namer, const AppFolders& folders, const Settings& settings = {},
        std::optional<LiveArt> art = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    [[nodiscard]] Context& context() { return context_; }

    /// Dispatches the frame's events and advances to its time.
    Requests update(const Frame& frame);
    DrawStats draw(Painter& painter, const Frame& frame);

    /// Whether the next frame can wait for an event, as nothing would change in it.
    [[nodiscard]] bool idle() const { return idle_; }

    /// Whether a game or a replay is running, which the screen saver should not cover.
    [[nodiscard]] bool playing() const { return playing_; }

    /// Closes every screen, which keeps any game in progress. Returns the problems that `update` has not yet returned.
    [[nodiscard]] std::vector<Diagnostic> close();

private:
    void dispatch(const TimedEvent& timed);
    void follow_devices(const Frame& frame);
    void apply_settings();
    void take_drop(const FilesDropped& dropped, Milliseconds now);
    void watch_dropped(const std::filesystem::path& file, Milliseconds now);
    void follow_art(Milliseconds now);
    void apply_theme(PreparedTheme prepared);

    Context context_;
    Backdrop backdrop_{context_.view_style};
    Notices notices_;
    NewPads new_pads_;
    int label_changes_ = 0;
    Settings applied_;
    ArtCard art_card_;
    std::optional<Diagnostic> draw_error_;              ///< The last one reported.
    std::vector<std::shared_ptr<const void>> retired_;  ///< Old art. Another thread frees it, to avoid a late frame.
    std::future<void> freeing_;
    Milliseconds last_frame_{0};
    Milliseconds backdrop_time_{0};  ///< Stops while the top screen is not animating.
    bool moving_ = true;
    bool idle_ = false;
    bool playing_ = false;
};

}  // namespace skewfall::game
