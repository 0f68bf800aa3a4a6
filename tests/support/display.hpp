#pragma once

#include <string>
#include <vector>

#include <skewfall/core/image.hpp>

#include "process.hpp"

namespace skewfall::test {

/// A private X server (Xvfb) with no window manager, and a user who works it through xdotool.
/// Calls throw if they cannot do their job. Input arrives some time after they return, so wait with `eventually`.
class Display {
public:
    explicit Display(PixelSize screen = {1280, 720});

    /// The value for DISPLAY.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// For a process that is to open its window here.
    [[nodiscard]] ProcessOptions client() const { return {.environment = {{"DISPLAY", name_}}}; }

    /// Waits until a window is showing, and gives it the focus. The calls below act on it.
    void await_window();

    // Keys go by their X names: "Left", "space", "z", "F11", "Escape".

    /// Presses and releases each in turn.
    void tap(const std::vector<std::string>& keys) const;
    void press(const std::string& key) const;
    void release(const std::string& key) const;

    void focus() const;
    void take_focus_away() const;
    /// Takes the focus and hands it straight back, and then answers no other client for a moment.
    void flicker_focus() const;
    void resize(PixelSize size) const;

    /// Lines that include "X=", "Y=", "WIDTH=" and "HEIGHT=", in that order.
    [[nodiscard]] std::string geometry() const;
    /// Its WM_CLASS: a name and a class, each ending in a zero byte.
    [[nodiscard]] std::string window_class() const;

    /// Asks the window to close, as its close button would.
    void request_close() const;

    /// Drags a file onto the window, as a file manager would.
    void drop(const std::filesystem::path& file) const;

    /// What the window shows, as far as it is on the screen.
    [[nodiscard]] Image screenshot() const;

    /// Runs any other X client to its end, and returns its standard output.
    std::string run(const std::vector<std::string>& command) const;  // NOLINT(modernize-use-nodiscard)

private:
    Process server_;
    std::string name_;
    std::string window_;
};

}  // namespace skewfall::test
