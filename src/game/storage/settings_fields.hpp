#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <game/storage/settings.hpp>

namespace skewfall::game {

/// What is wrong with a value, in words that follow `Name="value"`.
struct ValueFault {
    std::string problem;
    std::string remedy;
};

/// One attribute of the settings file, and the setting that it holds.
struct SettingField {
    std::vector<std::string_view> path;  ///< The elements that lead to it from the root.
    std::string_view attribute;
    std::function<std::string(const Settings&)> text;
    /// Applies the valid parts of the text. If there are none, the setting is unchanged.
    std::function<std::vector<ValueFault>(std::string_view text, Settings&)> read;
    /// Set for a list of keys or buttons. Reading the list takes its buttons from any other control.
    std::optional<std::pair<Control, Device>> binds;
    bool rare = false;  ///< If so, a new file states it only if it differs from its default.
};

/// Every setting that the game both reads and writes. Loading, saving and merging all go by this list.
[[nodiscard]] std::span<const SettingField> setting_fields();

}  // namespace skewfall::game
