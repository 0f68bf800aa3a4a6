#pragma once

#include <array>
#include <optional>
#include <span>

#include <game/input/bindings.hpp>

namespace skewfall::game {

/// Turns keys and pad buttons into the rules' inputs. Where several keys share an action, every press acts, and the
/// action stays down until the last of them comes up.
class HeldKeys {
public:
    /// The inputs that `event` causes, in order. Valid until the next call.
    [[nodiscard]] std::span<const rules::Input> translate(const Bindings& bindings, const WindowEvent& event);

    /// Counts every key as up, until it is pressed again.
    void forget() { held_ = {}; }

private:
    [[nodiscard]] bool holds(rules::Action action) const;

    std::array<std::optional<rules::Action>, button_count> held_;
    std::array<rules::Input, 2> inputs_;
};

}  // namespace skewfall::game
