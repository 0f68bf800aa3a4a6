#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <string>

#include <skewfall/platform/key.hpp>

namespace skewfall::detail {

/// The key that GLFW calls `token`, if we have a name for it.
[[nodiscard]] std::optional<Key> key_of_token(int token);

/// What the user's layout prints on each key. GLFW tells only the main thread, so others read this copy.
class KeyLabels {
public:
    /// The labels are those of a US keyboard until the first `refresh`.
    KeyLabels();

    /// Reads the layout again, and says whether it has changed. For the main thread, with GLFW initialised.
    bool refresh();

    [[nodiscard]] std::string of(Key key) const;
    /// See `Window::shortcut_key`.
    [[nodiscard]] std::optional<Key> shortcut_of(Key key) const;

private:
    mutable std::mutex mutex_;
    std::array<std::string, key_count> labels_;
};

}  // namespace skewfall::detail
