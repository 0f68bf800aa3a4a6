#include <utility>

#include <skewfall/platform/detail/inbox.hpp>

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

Inbox::Inbox(PixelSize size) : size_{size} {
    constexpr std::size_t busy_frame = 256;
    waiting_.reserve(busy_frame);
    taken_.reserve(busy_frame);
}

void Inbox::restart_clock() {
    const std::scoped_lock lock{mutex_};
    start_ = std::chrono::steady_clock::now();
    for (TimedEvent& event : waiting_) event.time = Milliseconds{0};
}

void Inbox::post(WindowEvent event) {
    const std::scoped_lock lock{mutex_};
    if (!std::visit([this](const auto& kind) { return admit(kind); }, event)) return;
    waiting_.push_back({now(), std::move(event)});
    arrived_.notify_one();
}

void Inbox::set_content_scale(float scale) {
    const std::scoped_lock lock{mutex_};
    content_scale_ = scale;
}

void Inbox::set_minimised(bool minimised) {
    const std::scoped_lock lock{mutex_};
    minimised_ = minimised;
}

void Inbox::set_refresh_period(Nanoseconds period) {
    const std::scoped_lock lock{mutex_};
    refresh_period_ = period;
}

void Inbox::wait_until(std::chrono::steady_clock::time_point deadline) {
    std::unique_lock lock{mutex_};
    arrived_.wait_until(lock, deadline, [this] { return woken_ || !waiting_.empty(); });
    woken_ = false;
}

void Inbox::wake() {
    const std::scoped_lock lock{mutex_};
    woken_ = true;
    arrived_.notify_one();
}

Frame Inbox::take_frame() {
    taken_.clear();
    const std::scoped_lock lock{mutex_};
    std::swap(waiting_, taken_);
    return {.size = size_,
            .content_scale = content_scale_,
            .time = now(),
            .minimised = minimised_,
            .refresh_period = refresh_period_,
            .events = taken_};
}

Milliseconds Inbox::now() const { return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now() - start_); }

bool Inbox::admit(const KeyChanged& event) { return change_held(held_keys_, event.key, event.pressed); }

bool Inbox::admit(const PadChanged& event) {
    return focused_ && change_held(held_pad_buttons_, event.button, event.pressed);
}

bool Inbox::admit(const ButtonChanged& event) {
    pointer_ = event.position;
    return change_held(held_buttons_, event.button, event.pressed);
}

bool Inbox::admit(const PointerMoved& event) {
    pointer_ = event.position;
    return true;
}

bool Inbox::admit(const FocusChanged& event) {
    focused_ = event.focused;
    if (event.focused) return true;
    for (std::size_t key = 0; key < held_keys_.size(); ++key)
        if (held_keys_[key]) waiting_.push_back({now(), KeyChanged{static_cast<Key>(key), false}});
    for (std::size_t button = 0; button < held_pad_buttons_.size(); ++button)
        if (held_pad_buttons_[button]) waiting_.push_back({now(), PadChanged{static_cast<PadButton>(button), false}});
    for (std::size_t button = 0; button < held_buttons_.size(); ++button)
        if (held_buttons_[button])
            waiting_.push_back({now(), ButtonChanged{static_cast<PointerButton>(button), false, pointer_}});
    held_keys_.reset();
    held_pad_buttons_.reset();
    held_buttons_.reset();
    return true;
}

bool Inbox::admit(const Resized& event) {
    return !event.size.empty() && std::exchange(size_, event.size) != event.size;
}

}  // namespace skewfall::detail
