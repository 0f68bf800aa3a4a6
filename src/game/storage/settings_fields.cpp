#include <algorithm>
#include <cmath>
#include <type_traits>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/input/button_names.hpp>
#include <game/input/controls.hpp>
#include <game/storage/settings_fields.hpp>

namespace skewfall::game {
namespace {

using ValueFaults = std::vector<ValueFault>;

ValueFaults unusable(std::string_view cause, std::string remedy) {
    return {{fmt::format("{}, so the default is used", cause), std::move(remedy)}};
}

// Each kind of value has `text(value)` and `read(text, value)`.

struct WholeValue {
    int low = 0;
    int high = 0;
    std::string_view word;  ///< If any, it stands for 0, or for an empty optional.

    [[nodiscard]] std::string text(int value) const {
        return value == 0 && !word.empty() ? std::string{word} : std::to_string(value);
    }
    [[nodiscard]] std::string text(Milliseconds value) const { return text(static_cast<int>(value.count())); }
    [[nodiscard]] std::string text(std::optional<int> value) const {
        return value ? std::to_string(*value) : std::string{word};
    }

    template <class T> ValueFaults read(std::string_view written, T& value) const {
        if (!word.empty() && same_word(written, word)) {
            value = T{};
            return {};
        }
        const std::string remedy =
            fmt::format("write a whole number from {} to {}{}{}", low, high, word.empty() ? "" : ", or ", word);
        const std::optional<double> number = parse_number(written);
        if (!number) return unusable("is not a number", remedy);
        const double whole = std::round(*number);
        if (whole < low || whole > high) return unusable(whole < low ? "is too small" : "is too large", remedy);
        const auto rounded = static_cast<int>(whole);
        value = T{rounded};
        if (whole == *number) return {};
        return {{fmt::format("is not a whole number, so {} is used", rounded), "round it"}};
    }
};

/// Degrees in either direction, kept as 0 to 359.
struct AngleValue : WholeValue {
    ValueFaults read(std::string_view written, std::optional<int>& value) const {
        ValueFaults faults = WholeValue::read(written, value);
        if (value) value = (*value + 360) % 360;
        return faults;
    }
};

/// Also accepts 0 in place of `word`.
struct CapValue : WholeValue {
    ValueFaults read(std::string_view written, int& value) const {
        return WholeValue::read(parse_number(written) == 0.0 ? word : written, value);
    }
};

/// The first word of each list is the one that is written.
struct ChoiceValue {
    std::vector<std::string_view> for_true{"true", "yes", "on", "1"};
    std::vector<std::string_view> for_false{"false", "no", "off", "0"};

    [[nodiscard]] std::string text(bool value) const { return std::string{(value ? for_true : for_false).front()}; }

    ValueFaults read(std::string_view written, bool& value) const {
        const auto matches = [written](std::string_view word) { return same_word(written, word); };
        if (std::ranges::any_of(for_true, matches)) value = true;
        else if (std::ranges::any_of(for_false, matches)) value = false;
        else return unusable("is not a known choice", fmt::format("write {} or {}", text(true), text(false)));
        return {};
    }
};

/// A flag that may be left to the game.
struct AutomaticValue {
    [[nodiscard]] static std::string text(std::optional<bool> value) {
        return value ? ChoiceValue{}.text(*value) : "auto";
    }

    static ValueFaults read(std::string_view written, std::optional<bool>& value) {
        bool flag = false;
        if (same_word(written, "auto")) value.reset();
        else if (ChoiceValue{}.read(written, flag).empty()) value = flag;
        else return unusable("is not a known choice", "write true, false or auto");
        return {};
    }
};

struct TextValue {
    std::string if_empty;

    [[nodiscard]] static std::string text(const std::string& value) { return value; }

    ValueFaults read(std::string_view written, std::string& value) const {
        value = written.empty() ? if_empty : written;
        return {};
    }
};

/// `member` is of Settings or of its handling.
template <class Owner, class T, class Kind>
SettingField setting_field(std::string_view element, std::string_view attribute, T Owner::* member, const Kind& kind) {
    const auto value_in = [member](auto& settings) -> auto& {
        if constexpr (std::is_same_v<Owner, Settings>) return settings.*member;
        else return settings.handling.*member;
    };
    return {.path = {element},
            .attribute = attribute,
            .text = [=](const Settings& settings) { return kind.text(value_in(settings)); },
            .read = [=](std::string_view text, Settings& settings) { return kind.read(text, value_in(settings)); }};
}

ValueFaults read_buttons(std::string_view list, Control control, Device device, Bindings& bindings) {
    constexpr std::size_t most_faults = 20;
    std::vector<Button> buttons;
    ValueFaults faults;
    bool misspelt = false;
    std::string spaced{list};
    std::ranges::replace_if(
        spaced, [](char each) { return each == ',' || each == '\t' || each == '\r' || each == '\n'; }, ' ');
    for (const std::string_view name : split(spaced, ' ')) {
        if (name.empty()) continue;
        const auto refuse = [&](std::string_view cause, const char* remedy) {
            if (faults.size() < most_faults)
                faults.push_back({fmt::format("names \"{:.40}\", which {}", name, cause), remedy});
        };
        const std::optional<Button> which = button_named(name, device);
        misspelt = misspelt || !which;
        if (!which)
            refuse(device == Device::keyboard ? "is not a key" : "is not a pad's button",
                   "bind it in the game's settings to see its name");
        else if (const auto objection = objection_to({*which, control})) refuse(*objection, "choose another");
        else buttons.push_back(*which);
    }
    if (misspelt && buttons.empty()) faults.back().problem += ", so the default is used";
    else bind_buttons(bindings, control, device, buttons);
    return faults;
}

SettingField control_field(const ControlName& name, Device device) {
    const Control control = name.control;
    const auto text = [=](const Settings& settings) {
        std::string list;
        for (const Button which : buttons_of(settings.bindings, control, device))
            list.append(list.empty() ? "" : " ").append(button_name(which));
        return list;
    };
    const auto read = [=](std::string_view list, Settings& settings) {
        return read_buttons(list, control, device, settings.bindings);
    };
    return {{"Controls", name.element}, device == Device::keyboard ? "Keys" : "Pad", text, read, {{control, device}}};
}

std::vector<SettingField> list_setting_fields() {
    using rules::Handling;
    const WholeValue time{0, 5000};
    const WholeValue percent{0, 100};
    const ChoiceValue flag;
    std::vector fields{
        setting_field("Handling", "Das", &Handling::das, time),
        setting_field("Handling", "Arr", &Handling::arr, time),
        setting_field("Handling", "SoftDrop", &Handling::soft_drop_factor, WholeValue{1, 1000, "infinite"}),
        setting_field("Handling", "DasCut", &Handling::das_cut, time),
        setting_field("Handling", "DropGuard", &Handling::drop_guard, time),
        setting_field("Handling", "Rotation", &Settings::srs_plus, ChoiceValue{{"srs+"}, {"srs"}}),
        setting_field("Handling", "HalfTurns", &Settings::half_turns, flag),
        setting_field("Look", "Theme", &Settings::theme, TextValue{Settings{}.theme}),
        setting_field("Look", "Angle", &Settings::angle_degrees, AngleValue{{-360, 360, "theme"}}),
        setting_field("Look", "Depth", &Settings::depth_percent, WholeValue{0, 100, "theme"}),
        setting_field("Look", "ReducedMotion", &Settings::reduced_motion, flag),
        setting_field("Sound", "Effects", &Settings::effects_percent, percent),
        setting_field("Sound", "Music", &Settings::music_percent, percent),
        setting_field("Display", "FullScreen", &Settings::full_screen, flag),
        setting_field("Display", "Monitor", &Settings::monitor, TextValue{}),
        setting_field("Display", "Vsync", &Settings::vsync, flag),
        setting_field("Display", "SmoothEdges", &Settings::smooth_edges, AutomaticValue{}),
        setting_field("Display", "FrameCap", &Settings::frame_cap, CapValue{{10, 10'000, "none"}}),
    };
    for (const ControlName& name : control_names)
        for (const Device device : {Device::keyboard, Device::pad}) fields.push_back(control_field(name, device));
    return fields;
}

}  // namespace

std::span<const SettingField> setting_fields() {
    static const std::vector<SettingField> fields = list_setting_fields();
    return fields;
}

}  // namespace skewfall::game
