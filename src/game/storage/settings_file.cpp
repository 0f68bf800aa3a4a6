#include <vector>

#include <fmt/core.h>

#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/formats/detail/text.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>

#include <game/input/controls.hpp>
#include <game/input/switch_names.hpp>
#include <game/storage/settings_file.hpp>

namespace skewfall::game {
namespace {

constexpr Range<int> handling_ms_range{0, 5000};
constexpr Range<int> percent_range{0, 100};
constexpr int least_frame_cap = 10;

constexpr std::string_view attribute_for(Device device) { return device == Device::keyboard ? "Keys" : "Pad"; }

bool says(const XmlElement& element, std::string_view attribute, std::string_view word) {
    return detail::same_word(element.text(attribute).value_or(""), word);
}

void read_handling_settings(const XmlElement& element, Settings& settings) {
    rules::Handling& handling = settings.handling;
    const auto read_time = [&element](Milliseconds& time, std::string_view attribute) {
        if (const auto ms = element.integer(attribute, handling_ms_range)) time = Milliseconds{*ms};
    };
    read_time(handling.das, "Das");
    read_time(handling.arr, "Arr");
    read_time(handling.das_cut, "DasCut");
    read_time(handling.drop_guard, "DropGuard");
    handling.soft_drop_factor = says(element, "SoftDrop", "infinite")
                                    ? rules::Handling::instant
                                    : element.integer("SoftDrop", {1, 1000}).value_or(handling.soft_drop_factor);
    settings.srs_plus = element.keyword<bool>("Rotation", {{"srs", false}, {"srs+", true}}).value_or(settings.srs_plus);
    settings.half_turns = element.flag("HalfTurns").value_or(settings.half_turns);
}

void read_look_settings(const XmlElement& element, Settings& settings) {
    if (const auto theme = element.text("Theme"); theme && !theme->empty()) settings.theme = *theme;
    if (!says(element, "Angle", "theme"))
        if (const auto angle = element.integer("Angle", {-360, 360})) settings.angle_degrees = (*angle + 360) % 360;
    if (!says(element, "Depth", "theme")) settings.depth_percent = element.integer("Depth", percent_range);
    settings.reduced_motion = element.flag("ReducedMotion").value_or(settings.reduced_motion);
}

void read_display_settings(const XmlElement& element, Settings& settings) {
    settings.full_screen = element.flag("FullScreen").value_or(settings.full_screen);
    settings.vsync = element.flag("Vsync").value_or(settings.vsync);
    if (!says(element, "FrameCap", "none") && !says(element, "FrameCap", "0"))
        settings.frame_cap = element.integer("FrameCap", {least_frame_cap, 10'000}).value_or(0);
}

std::vector<std::string_view> listed_names(std::string_view list) {
    constexpr std::string_view separators = " ,\t\r\n";
    std::vector<std::string_view> names;
    for (std::size_t start = list.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = list.find_first_of(separators, start);
        names.push_back(list.substr(start, end - start));
        start = list.find_first_not_of(separators, end);
    }
    return names;
}

/// `stated` is what the file has bound so far. A default gives way to it without a word.
void read_switches(const XmlElement& element, Control control, Device device, Bindings& stated, Bindings& bindings) {
    const std::string_view attribute = attribute_for(device);
    const std::optional<std::string> list = element.text(attribute);
    if (!list) return;
    std::vector<Switch> switches;
    for (const std::string_view name : listed_names(*list)) {
        const std::optional<Switch> which = switch_named(name, device);
        const auto refuse = [&](std::string_view cause, const char* remedy, Severity severity) {
            element.reject(attribute, fmt::format("names \"{}\", which {}", name, cause), remedy, severity);
        };
        if (!which)
            refuse(device == Device::keyboard ? "is not a key" : "is not a pad's button",
                   "bind it in the game's settings to see its name", Severity::error);
        else if (const auto objection = objection_to({*which, control}))
            refuse(*objection, "choose another", Severity::warning);
        else if (const auto rival = control_of(stated, *which))
            refuse(fmt::format("<{}> already has", name_of(*rival).element), "keep it in one", Severity::warning);
        else switches.push_back(*which);
    }
    set_switches(stated, control, device, switches);
    set_switches(bindings, control, device, switches);
}

void read_control_settings(const XmlElement& controls, Bindings& bindings) {
    Bindings stated;
    for (const ControlName& name : control_names)
        if (const auto element = controls.child(name.element))
            for (const Device device : {Device::keyboard, Device::pad})
                read_switches(*element, name.control, device, stated, bindings);
}

std::string as_attribute(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '"') escaped += fmt::format("&#{};", int{letter});
        else escaped += letter;
    }
    return escaped;
}

std::string controls_text(const Bindings& bindings) {
    std::string text;
    for (const ControlName& name : control_names) {
        text += fmt::format("        <{}", name.element);
        for (const Device device : {Device::keyboard, Device::pad}) {
            std::string list;
            for (const Switch which : switches_of(bindings, name.control, device))
                list.append(list.empty() ? "" : " ").append(switch_name(which));
            text += fmt::format(R"( {}="{}")", attribute_for(device), list);
        }
        text += "/>\n";
    }
    return text;
}

}  // namespace

Result<Settings> load_settings(const std::filesystem::path& file) {
    return detail::within_limits(file, [&] {
        detail::XmlReader reader;
        Settings settings;
        if (const auto root = reader.open(file, {"Settings"})) {
            if (const auto handling = root->child("Handling")) read_handling_settings(*handling, settings);
            if (const auto controls = root->child("Controls")) read_control_settings(*controls, settings.bindings);
            if (const auto look = root->child("Look")) read_look_settings(*look, settings);
            if (const auto sound = root->child("Sound")) {
                settings.effects_percent = sound->integer("Effects", percent_range).value_or(settings.effects_percent);
                settings.music_percent = sound->integer("Music", percent_range).value_or(settings.music_percent);
            }
            if (const auto display = root->child("Display")) read_display_settings(*display, settings);
        }
        return reader.finish(std::move(settings));
    });
}

std::string settings_text(const Settings& settings) {
    const rules::Handling& handling = settings.handling;
    const auto number_or = [](int number, const char* zero) { return number == 0 ? zero : std::to_string(number); };
    const auto or_theme = [](std::optional<int> number) { return number ? std::to_string(*number) : "theme"; };
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Skewfall reads this as it starts. Delete a line to get its defaults back. -->
<Settings Version="1">
    <!-- Times are milliseconds. SoftDrop multiplies gravity, or is "infinite". Rotation is "srs" or "srs+". -->
    <Handling Das="{}" Arr="{}" SoftDrop="{}" DasCut="{}" DropGuard="{}" Rotation="{}" HalfTurns="{}"/>
    <!-- Keys are places, named as on a US keyboard; buttons as on an Xbox pad. -->
    <Controls>
{}    </Controls>
    <!-- Angle is in degrees and Depth in percent; either can be "theme". -->
    <Look Theme="{}" Angle="{}" Depth="{}" ReducedMotion="{}"/>
    <Sound Effects="{}" Music="{}"/>
    <Display FullScreen="{}" Vsync="{}" FrameCap="{}"/>
</Settings>
)",
                       handling.das.count(), handling.arr.count(), number_or(handling.soft_drop_factor, "infinite"),
                       handling.das_cut.count(), handling.drop_guard.count(), settings.srs_plus ? "srs+" : "srs",
                       settings.half_turns, controls_text(settings.bindings), as_attribute(settings.theme),
                       or_theme(settings.angle_degrees), or_theme(settings.depth_percent), settings.reduced_motion,
                       settings.effects_percent, settings.music_percent, settings.full_screen, settings.vsync,
                       number_or(settings.frame_cap, "none"));
}

}  // namespace skewfall::game
