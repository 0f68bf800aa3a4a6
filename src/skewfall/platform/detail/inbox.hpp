#pragma once

#include <bitset>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <vector>

#include <skewfall/platform/frame.hpp>

namespace skewfall::detail {

/// Where the main thread leaves events for the draw thread. Events and frames read the clock under one lock, which is
/// why no event is ever stamped earlier than a frame that did not see it.
class Inbox {
public:
    explicit Inbox(PixelSize size);

    /// Sets the clock to zero, along with the stamps of any events that are waiting.
    void restart_clock();

    /// Stamps `event` and queues it. Drops what says nothing new (a key's repeat, a release with no press, the same
    /// size again or an empty one) and a pad's presses for another window, and puts the release of all held keys and
    /// buttons before a loss of focus.
    void post(WindowEvent event);

    void set_content_scale(float scale);
    void set_minimised(bool minimised);
    void set_refresh_period(Nanoseconds period);

    /// Sleeps until an event is waiting, `wake` is called, or it is `deadline`.
    void wait_until(std::chrono::steady_clock::time_point deadline);
    /// Ends the wait in progress, or else the next.
    void wake();

    /// The next frame, whose events last until the next call. The storage is reused.
    [[nodiscard]] Frame take_frame();

private:
    [[nodiscard]] Milliseconds now() const;

    // Each notes what its event changes, and says whether to queue it.
    bool admit(const KeyChanged& event);
    bool admit(const PadChanged& event);
    bool admit(const ButtonChanged& event);
    bool admit(const PointerMoved& event);
    bool admit(const FocusChanged& event);
    bool admit(const Resized& event);
    bool admit(const auto& /*event*/) { return true; }

    std::mutex mutex_;
    std::condition_variable arrived_;
    bool woken_ = false;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::vector<TimedEvent> waiting_;
    std::vector<TimedEvent> taken_;
    std::bitset<key_count> held_keys_;
    std::bitset<pad_button_count> held_pad_buttons_;
    bool focused_ = true;
    std::bitset<3> held_buttons_;
    PixelPoint pointer_;
    PixelSize size_;
    float content_scale_ = 1;
    bool minimised_ = false;
    Nanoseconds refresh_period_ = Frame{}.refresh_period;
};

}  // namespace skewfall::detail
