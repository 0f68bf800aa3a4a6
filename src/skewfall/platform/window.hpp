#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include <skewfall/core/gl_loader.hpp>
#include <skewfall/core/pixels.hpp>
#include <skewfall/platform/frame.hpp>
#include <skewfall/platform/key.hpp>

namespace skewfall {

/// How often frames come.
struct Pace {
    bool vsync = true;  ///< One frame a refresh, even where the driver would not wait for it.
    int frame_cap = 0;  ///< The most frames a second; 0 for no limit.
    bool idle = false;  ///< Nothing is moving: a frame comes only for events, or else after `idle_wait`.
    Milliseconds idle_wait{500};

    bool operator==(const Pace&) const = default;
};

/// Describes a Window.
struct WindowOptions {
    std::string title = "Skewfall";
    PixelSize size{1280, 720};         ///< Of the framebuffer; not empty.
    PixelSize minimum_size{320, 240};  ///< The least that the user can drag it to, or `size` if that is less.
    /// Multiply `size` by the content scale, shrink it if the monitor has no room for that, and centre the window.
    /// Turn it off for an exact size.
    bool scale_to_monitor = true;
    Pace pace{};
    bool full_screen = false;
    /// Lines of SDL's gamecontrollerdb.txt, for pads that GLFW does not know. Those in the environment variable
    /// SDL_GAMECONTROLLERCONFIG are added after them.
    std::string pad_mappings{};
    std::string monitor{};  ///< See `Window::set_monitor`.
    /// The name of the program's .desktop file, without that ending. Linux desktops find the window's icon by it.
    std::string app_id{};
    /// Lets an input method compose text. On Windows one then takes the letter keys, so a game turns this off.
    bool input_method = true;
    /// For as long as the window exists, SIGTERM, SIGINT and SIGHUP ask it to close, and do not end the process.
    /// On Windows, so do Ctrl+C, closing the console and logging out.
    bool close_on_signals = false;
};

/// A resizable, double-buffered window with a depth buffer and an OpenGL 3.3 core context.
/// Make, run and destroy it on the main thread, where its context is current except during `run`.
/// Destroying the last Window shuts GLFW down, so a host with GLFW windows of its own should draw in those instead.
class Window {
public:
    /// Throws Error if there is no display, or no OpenGL 3.3.
    explicit Window(const WindowOptions& options = {});
    Window(Window&&) noexcept;
    Window& operator=(Window&&) noexcept;
    ~Window();

    /// For making a Renderer.
    [[nodiscard]] GlLoader gl_loader() const;

    /// Calls `draw` for each frame and shows what it drew, until the user closes the window or `close` is called.
    ///
    /// `draw` runs on a thread of its own, with the context current, while the main thread does nothing but wait for
    /// events and stamp them. So they keep their times however long a frame takes. What `draw` throws, `run` throws.
    /// The window's framebuffer is bound at the start of each frame.
    /// `shown`, if given, is called on that thread as soon as each swap returns. A minimised window does not swap.
    void run(const std::function<void(const Frame&)>& draw, const std::function<void()>& shown = {});

    /// The size that the user has given the window, apart from full screen, as `WindowOptions::size` would ask for it
    /// with `scale_to_monitor`. None if it has the size that it opened with. Not to be called during `run`.
    [[nodiscard]] std::optional<PixelSize> chosen_size() const;

    // Any thread may call the rest, so `draw` can.

    /// Makes `run` return after the frame in progress.
    void close();

    /// Requests another frame at once, even if the pace is idle.
    void wake();

    /// Takes effect after the frame in progress. It is cheap, so a program can call it in every frame.
    void set_pace(const Pace& pace);

    /// Fills a monitor, or goes back to the place and size that it had.
    void set_full_screen(bool full_screen);
    [[nodiscard]] bool full_screen() const;
    void toggle_full_screen() { set_full_screen(!full_screen()); }

    /// Chooses which of `Frame::monitors` full screen fills. With any other name it is the one that the window is on;
    /// on Wayland, where GLFW does not tell that, the first.
    void set_monitor(const std::string& name);

    /// While it is set, the screen saver is held off, as input from a pad does not do that. It is cheap, like
    /// `set_pace`.
    void keep_screen_on(bool on);

    /// Adds to `WindowOptions::pad_mappings`. A line replaces any earlier one for the same pad.
    void add_pad_mappings(const std::string& lines);

    /// The clipboard's text in UTF-8, or an empty string. The main thread answers during `run`.
    [[nodiscard]] std::future<std::string> read_clipboard();
    void set_clipboard(const std::string& text);

    /// What the user's keyboard prints at `key`, in UTF-8 and never empty: "Y" for `Key::z` on QWERTZ; "Space".
    [[nodiscard]] std::string key_label(Key key) const;

    /// What `key` means in a shortcut, which goes by label: `Key::q` for `Key::a` on AZERTY. A letter that the layout
    /// lacks, as a Russian one lacks all, keeps its US place. Empty for a letter's US place if the layout has moved
    /// that letter.
    [[nodiscard]] std::optional<Key> shortcut_key(Key key) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
