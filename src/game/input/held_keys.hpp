#pragma once

#include <array>
#include <optional>
#include <span>

#include <game/input/bindings.hpp>

namespace skewfall::game {

/// Turns keys into the rules' inputs. Where several keys share an action, every press acts, and the action stays
/// down until the last of them comes up.
class HeldKeys {
public:
    /// The inputs that `change` amounts to, in order. They last until the next call.
    [[nodiscard]] std::span<const rules::Input> translate(const Bindings& bindings, KeyChanged change);

    /// Counts every key as up, until it is pressed again.
    void forget() { held_ = {}; }

private:
    [[nodiscard]] bool holds(rules::Action action) const;

    std::array<std::optional<rules::Action>, key_count> held_;
    std::array<rules::Input, 2> inputs_;
};

}  // namespace skewfall::game
