#include <algorithm>
#include <utility>

#include <skewfall/platform/detail/event_queue.hpp>

namespace skewfall::detail {
namespace {

/// Sets the bit for a key or button, and says whether that changed it.
template <std::size_t Count> bool change_held(std::bitset<Count>& held, auto which, bool pressed) {
    const auto index = static_cast<std::size_t>(which);
    if (held[index] == pressed) return false;
    held[index] = pressed;
    return true;
}

}  // namespace

EventQueue::EventQueue(PixelSize size, RunClock clock) : clock_{std::move(clock)}, size_{size} {
    constexpr std::size_t busy_frame = 256;
    waiting_.reserve(busy_frame);
    taken_.reserve(busy_frame);
}

void EventQueue::restart_clock() {
    const std::scoped_lock lock{mutex_};
    clock_.start();
    for (TimedEvent& event : waiting_) event.time = Milliseconds{0};
}

void EventQueue::tick() {
    const std::scoped_lock lock{mutex_};
    read_clock();
}

void EventQueue::post(WindowEvent event) {
    const std::scoped_lock lock{mutex_};
    read_clock();
    if (!std::visit([this](const auto& kind) { return admit(kind); }, event)) return;
    waiting_.push_back({now_, std::move(event)});
    arrived_.notify_one();
}

void EventQueue::set_state(const WindowState& state) {
    const std::scoped_lock lock{mutex_};
    state_ = state;
}

void EventQueue::set_joysticks(const std::vector<Joystick>& joysticks) {
    const std::scoped_lock lock{mutex_};
    const auto alike = [](const Joystick& a, const Joystick& b) { return a.guid == b.guid && a.buttons == b.buttons; };
    if (!std::ranges::equal(joysticks, joysticks_, alike)) {
        woken_ = true;
        arrived_.notify_one();
    }
    joysticks_ = joysticks;
}

void EventQueue::set_pads(std::span<const Pad> pads) {
    const std::scoped_lock lock{mutex_};
    pads_.assign(pads.begin(), pads.end());
}

void EventQueue::wait_until(std::chrono::steady_clock::time_point deadline) {
    std::unique_lock lock{mutex_};
    arrived_.wait_until(lock, deadline, [this] { return woken_ || !waiting_.empty(); });
    woken_ = false;
}

void EventQueue::wake() {
    const std::scoped_lock lock{mutex_};
    woken_ = true;
    arrived_.notify_one();
}

Frame EventQueue::take_frame() {
    taken_.clear();
    const std::scoped_lock lock{mutex_};
    read_clock();
    std::swap(waiting_, taken_);
    taken_monitors_ = state_.monitors;
    taken_joysticks_ = joysticks_;
    taken_pads_ = pads_;
    for (Pad& pad : taken_pads_) {
        if (!focused_) pad = {.slot = pad.slot};
        pad.buttons = held_by_pad_.at(static_cast<std::size_t>(pad.slot));
    }
    return {.size = size_,
            .content_scale = state_.content_scale,
            .time = now_,
            .minimised = state_.minimised,
            .refresh_period = state_.refresh_period,
            .events = taken_,
            .monitors = taken_monitors_,
            .joysticks = taken_joysticks_,
            .label_changes = state_.label_changes,
            .pads = taken_pads_,
            .keys = held_keys_,
            .pointer_buttons = held_buttons_,
            .pointer = pointer_};
}

void EventQueue::read_clock() {
    const auto [time, gap_start] = clock_.read();
    if (gap_start) {
        now_ = *gap_start;
        release_all();
        waiting_.push_back({now_, FocusChanged{false}});
        if (focused_) waiting_.push_back({time, FocusChanged{true}});
        arrived_.notify_one();
    }
    now_ = time;
}

bool EventQueue::admit(const KeyChanged& event) { return change_held(held_keys_, event.key, event.pressed); }

bool EventQueue::admit(const PadChanged& event) {
    return focused_ && change_held(held_pad_buttons_, event.button, event.pressed);
}

bool EventQueue::admit(const OnePadChanged& event) {
    return focused_ && change_held(held_by_pad_.at(static_cast<std::size_t>(event.slot)), event.button, event.pressed);
}

bool EventQueue::admit(const ButtonChanged& event) {
    pointer_ = event.position;
    return change_held(held_buttons_, event.button, event.pressed);
}

bool EventQueue::admit(const PointerMoved& event) {
    pointer_ = event.position;
    return true;
}

bool EventQueue::admit(const FocusChanged& event) {
    focused_ = event.focused;
    if (!event.focused) release_all();
    return true;
}

void EventQueue::release_all() {
    for (std::size_t key = 0; key < held_keys_.size(); ++key)
        if (held_keys_[key]) waiting_.push_back({now_, KeyChanged{static_cast<Key>(key), false}});
    for (int slot = 0; auto& held : held_by_pad_) {
        for (std::size_t button = 0; button < held.size(); ++button)
            if (held[button]) waiting_.push_back({now_, OnePadChanged{slot, static_cast<PadButton>(button), false}});
        held.reset();
        ++slot;
    }
    for (std::size_t button = 0; button < held_pad_buttons_.size(); ++button)
        if (held_pad_buttons_[button]) waiting_.push_back({now_, PadChanged{static_cast<PadButton>(button), false}});
    for (std::size_t button = 0; button < held_buttons_.size(); ++button)
        if (held_buttons_[button])
            waiting_.push_back({now_, ButtonChanged{static_cast<PointerButton>(button), false, pointer_}});
    held_keys_.reset();
    held_pad_buttons_.reset();
    held_buttons_.reset();
}

bool EventQueue::admit(const Resized& event) {
    return !event.size.empty() && std::exchange(size_, event.size) != event.size;
}

}  // namespace skewfall::detail
