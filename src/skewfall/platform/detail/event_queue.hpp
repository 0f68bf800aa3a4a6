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

/// Where the main thread leaves events for the draw thread. Events and frames read the clock under one lock, which is
/// why no event is ever stamped earlier than a frame that did not see it.
class EventQueue {
public:
    explicit EventQueue(PixelSize size, RunClock clock = RunClock{});

    /// Starts the clock from zero, and sets the stamps of any events that are waiting to that.
    void restart_clock();
    /// Shows that the process is running, so that a slow frame is not taken for a gap. Call it several times a second.
    /// A gap is queued as a loss of focus at its start.
    void tick();

    /// Stamps `event` and queues it. Drops what says nothing new (a key's repeat, a release with no press, the same
    /// size again or an empty one) and a pad's presses for another window, and puts the release of all held keys and
    /// buttons before a loss of focus.
    void post(WindowEvent event);

    void set_content_scale(float scale);
    void set_minimised(bool minimised);
    void set_refresh_period(Nanoseconds period);
    void set_monitors(std::vector<std::string> names);
    /// Ends a wait if one has come or gone, or a button has changed. Axes never rest, so they end none.
    void set_joysticks(const std::vector<Joystick>& joysticks);
    /// Takes the slots, sticks and triggers. Their buttons follow from the events.
    void set_pads(std::span<const Pad> pads);
    void count_label_change();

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

    // Each notes what its event changes, and says whether to queue it.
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
    float content_scale_ = 1;
    bool minimised_ = false;
    Nanoseconds refresh_period_ = Frame{}.refresh_period;
    std::vector<std::string> monitors_;
    std::vector<std::string> taken_monitors_;
    std::vector<Joystick> joysticks_;
    std::vector<Joystick> taken_joysticks_;
    int label_changes_ = 0;
};

}  // namespace skewfall::detail
