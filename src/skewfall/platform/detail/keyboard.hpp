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
    /// Reads the layout again. For the main thread, with GLFW initialised.
    void refresh();

    [[nodiscard]] std::string of(Key key) const;

private:
    mutable std::mutex mutex_;
    std::array<std::string, key_count> labels_;
};

}  // namespace skewfall::detail
