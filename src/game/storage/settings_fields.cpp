#include <algorithm>
#include <array>
#include <cmath>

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

/// One of several words, which stand for the numbers from `first` up.
struct WordValue {
    std::vector<std::string> words;
    std::size_t first = 0;

    template <class T> [[nodiscard]] std::string text(T value) const {
        return words[std::max(static_cast<std::size_t>(value), first) - first];
    }

    template <class T> ValueFaults read(std::string_view written, T& value) const {
        const auto found =
            std::ranges::find_if(words, [&](const std::string& word) { return same_word(written, word); });
        if (found == words.end()) return unusable("is not a known choice", "write " + alternatives(words));
        value = static_cast<T>(first + static_cast<std::size_t>(found - words.begin()));
        return {};
    }
};

using SettingPath = std::vector<std::string_view>;

/// `owner_in` finds the object that has `member`, in Settings that may be const.
template <class Find, class Member, class Kind>
SettingField member_field(const SettingPath& path, std::string_view attribute, Find owner_in, Member member,
                          const Kind& kind) {
    return {
        .path = path,
        .attribute = attribute,
        .text = [=](const Settings& settings) { return kind.text(owner_in(settings).*member); },
        .read = [=](std::string_view text, Settings& settings) { return kind.read(text, owner_in(settings).*member); }};
}

constexpr auto whole_settings = [](auto& settings) -> auto& { return settings; };

template <class Member, class Kind>
SettingField setting_field(std::string_view element, std::string_view attribute, Member member, const Kind& kind) {
    return member_field({element}, attribute, whole_settings, member, kind);
}

/// `player_in` finds an object with a handling and a choice of rotation.
template <class Player, class Find>
void add_handling_fields(std::vector<SettingField>& fields, const SettingPath& path, Find player_in) {
    using rules::Handling;
    const auto handling_in = [player_in](auto& settings) -> auto& { return player_in(settings).handling; };
    const WholeValue time{0, Settings::longest_time};
    fields.insert(fields.end(),
                  {member_field(path, "Das", handling_in, &Handling::das, time),
                   member_field(path, "Arr", handling_in, &Handling::arr, time),
                   member_field(path, "SoftDrop", handling_in, &Handling::soft_drop_factor,
                                WholeValue{1, Settings::most_soft_drop, "infinite"}),
                   member_field(path, "DasCut", handling_in, &Handling::das_cut, time),
                   member_field(path, "DropGuard", handling_in, &Handling::drop_guard, time),
                   member_field(path, "Rotation", player_in, &Player::srs_plus, ChoiceValue{{"srs+"}, {"srs"}}),
                   member_field(path, "HalfTurns", player_in, &Player::half_turns, ChoiceValue{})});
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

/// `path` leads to the parent of the control's element.
template <class Find>
SettingField control_field(SettingPath path, const ControlName& name, Device device, Find bindings_in) {
    const Control control = name.control;
    const auto text = [=](const Settings& settings) {
        std::string list;
        for (const Button which : buttons_of(bindings_in(settings), control, device))
            list.append(list.empty() ? "" : " ").append(button_name(which));
        return list;
    };
    const auto read = [=](std::string_view list, Settings& settings) {
        return read_buttons(list, control, device, bindings_in(settings));
    };
    path.push_back(name.element);
    return {std::move(path), device == Device::keyboard ? "Keys" : "Pad", text, read};
}

void add_seat_fields(std::vector<SettingField>& fields, std::size_t seat) {
    constexpr std::array<std::string_view, rules::most_boards> elements{"Player1", "Player2", "Player3", "Player4"};
    const SettingPath path{"Versus", elements[seat]};
    const auto seat_in = [seat](auto& settings) -> auto& { return settings.versus.seats[seat]; };
    const auto handicap_in = [seat](auto& settings) -> auto& { return settings.versus.seats[seat].handicap; };
    const WordValue occupant =
        seat < rules::fewest_boards ? WordValue{{"person", "bot"}, 1} : WordValue{{"nobody", "person", "bot"}};
    using rules::Handicap;
    fields.insert(
        fields.end(),
        {member_field(path, "Is", seat_in, &SeatSettings::occupant, occupant),
         member_field(path, "Level", seat_in, &SeatSettings::level, WholeValue{1, SeatSettings::most_level, "auto"}),
         member_field(path, "Pad", seat_in, &SeatSettings::pad, WholeValue{1, rules::most_boards, "none"}),
         member_field(path, "AttackPercent", handicap_in, &Handicap::attack_percent,
                      WholeValue{0, Handicap::most_attack_percent}),
         member_field(path, "GarbageRows", handicap_in, &Handicap::garbage_rows,
                      WholeValue{0, rules::max_board_side})});
    add_handling_fields<SeatSettings>(fields, path, seat_in);
}

std::vector<SettingField> list_versus_fields() {
    const auto versus_in = [](auto& settings) -> auto& { return settings.versus; };
    WordValue tables{{"mode"}};
    for (const std::string_view name : rules::attack_table_names) tables.words.emplace_back(name);
    std::vector fields{member_field({"Versus"}, "RoundsToWin", versus_in, &VersusSettings::rounds_to_win,
                                    WholeValue{1, rules::max_rounds_to_win, "mode"}),
                       member_field({"Versus"}, "Attack", versus_in, &VersusSettings::attack_table, tables)};
    for (std::size_t seat = 0; seat < rules::most_boards; ++seat) add_seat_fields(fields, seat);

    constexpr std::size_t halves = 2;
    constexpr auto devices = std::to_array<std::string_view>({"LeftKeys", "RightKeys", "Pad1", "Pad2", "Pad3", "Pad4"});
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const auto bindings_in = [index](auto& settings) -> auto& {
            return index < halves ? settings.versus.halves[index] : settings.versus.pads[index - halves];
        };
        for (const ControlName& name : std::span{control_names}.first(player_control_count))
            fields.push_back(control_field({"Versus", devices[index]}, name,
                                           index < halves ? Device::keyboard : Device::pad, bindings_in));
    }
    return fields;
}

std::vector<SettingField> list_setting_fields() {
    const WholeValue percent{0, 100};
    const WholeValue strength{0, Settings::most_strength};
    const ChoiceValue flag;
    std::vector<SettingField> fields;
    add_handling_fields<Settings>(fields, {"Handling"}, whole_settings);
    const std::array others{
        setting_field("Look", "Theme", &Settings::theme, TextValue{Settings{}.theme}),
        setting_field("Look", "Angle", &Settings::angle_degrees, AngleValue{{-360, 360, "theme"}}),
        setting_field("Look", "Depth", &Settings::depth_percent, WholeValue{0, 100, "theme"}),
        setting_field("Look", "Ghost", &Settings::ghost_percent, strength),
        setting_field("Look", "Grid", &Settings::grid_percent, strength),
        setting_field("Look", "Effects", &Settings::visual_effects_percent, percent),
        setting_field("Look", "ReducedMotion", &Settings::reduced_motion, flag),
        setting_field("Look", "KeyHints", &Settings::key_hints, flag),
        setting_field("Sound", "Effects", &Settings::effects_percent, percent),
        setting_field("Sound", "Music", &Settings::music_percent, percent),
        setting_field("Display", "FullScreen", &Settings::full_screen, flag),
        setting_field("Display", "Monitor", &Settings::monitor, TextValue{}),
        setting_field("Display", "Vsync", &Settings::vsync, flag),
        setting_field("Display", "SmoothEdges", &Settings::smooth_edges, AutomaticValue{}),
        setting_field("Display", "FrameCap", &Settings::frame_cap,
                      CapValue{{Settings::least_frame_cap, Settings::most_frame_cap, "none"}}),
        setting_field("Network", "Name", &Settings::player_name, TextValue{Settings{}.player_name}),
    };
    fields.insert(fields.end(), others.begin(), others.end());
    const auto bindings_in = [](auto& settings) -> auto& { return settings.bindings; };
    for (const ControlName& name : control_names)
        for (const Device device : {Device::keyboard, Device::pad})
            fields.emplace_back(control_field({"Controls"}, name, device, bindings_in)).binds = {name.control, device};
    for (SettingField& field : list_versus_fields()) fields.emplace_back(std::move(field)).rare = true;
    return fields;
}

}  // namespace

std::span<const SettingField> setting_fields() {
    static const std::vector<SettingField> fields = list_setting_fields();
    return fields;
}

}  // namespace skewfall::game
