#pragma once

#include <array>
#include <bitset>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <vector>

#include <skewfall/platform/detail/run_clock.hpp>
#include <skewfall/platform/frame.hpp>

namespace skewfall::detail {

inline constexpr std::size_t pad_slots = 16;

/// The members of a Frame that no event carries.
struct WindowState {
    float content_scale = 1;
    bool minimised = false;
    Nanoseconds refresh_period = Frame{}.refresh_period;
    std::vector<std::string> monitors;
    int label_changes = 0;
};

/// Carries events from the main thread to the draw thread. Events and frames read the clock under one lock, so an event
/// is never stamped earlier than a frame that did not see it.
class EventQueue {
public:
    explicit EventQueue(PixelSize size, RunClock clock = RunClock{});

    /// Resets the clock, and the stamps of waiting events, to zero.
    void restart_clock();
    /// Shows that the process is running, so that a slow frame is not taken for a gap. Call it several times a second.
    /// A gap is queued as a loss of focus at its start.
    void tick();

    /// Stamps `event` and queues it. Drops redundant events (a key's repeat, a release with no press, an unchanged or
    /// empty size) and pad presses while unfocused. Before a loss of focus, releases all held keys and buttons.
    void post(WindowEvent event);

    void set_state(const WindowState& state);
    /// Ends a wait if a joystick was added or removed, or a button changed. Axes jitter, so they never end one.
    void set_joysticks(const std::vector<Joystick>& joysticks);
    /// Sets the slots, sticks and triggers. The buttons come from the events.
    void set_pads(std::span<const Pad> pads);

    /// Sleeps until an event is waiting, `wake` is called, or it is `deadline`.
    void wait_until(std::chrono::steady_clock::time_point deadline);
    /// Ends the wait in progress, or else the next.
    void wake();

    /// The next frame, whose spans last until the next call. The storage is reused.
    [[nodiscard]] Frame take_frame();

private:
    /// Brings `now_` up to date, and queues the events of any gap.
    void read_clock();
    void release_all();

    // Each records what its event changes, and returns whether to queue it.
    bool admit(const KeyChanged& event);
    bool admit(const PadChanged& event);
    bool admit(const OnePadChanged& event);
    bool admit(const ButtonChanged& event);
    bool admit(const PointerMoved& event);
    bool admit(const FocusChanged& event);
    bool admit(const Resized& event);
    bool admit(const auto& /*event*/) { return true; }

    std::mutex mutex_;
    std::condition_variable arrived_;
    bool woken_ = false;
    RunClock clock_;
    Milliseconds now_{0};
    std::vector<TimedEvent> waiting_;
    std::vector<TimedEvent> taken_;
    std::bitset<key_count> held_keys_;
    std::bitset<pad_button_count> held_pad_buttons_;
    std::array<std::bitset<pad_button_count>, pad_slots> held_by_pad_;
    std::vector<Pad> pads_;
    std::vector<Pad> taken_pads_;
    bool focused_ = true;
    std::bitset<3> held_buttons_;
    PixelPoint pointer_;
    PixelSize size_;
    WindowState state_;
    std::vector<std::string> taken_monitors_;
    std::vector<Joystick> joysticks_;
    std::vector<Joystick> taken_joysticks_;
};

}  // namespace skewfall::detail
