#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <game/app/screens/settings/options.hpp>
#include <game/catalogue/catalogue.hpp>

namespace skewfall::game {
namespace {

/// Where a setting of 0 means no limit, this stands for it at the end of the slider.
constexpr int no_limit = std::numeric_limits<int>::max();

std::function<std::string(int)> with_unit(const char* unit) {
    return [unit](int value) { return std::to_string(value) + unit; };
}

/// Completes `option` as a view of `value`, a number or a flag.
template <class T> Option option_for(T& value, T usual, Option option) {
    option.get = [&value] { return static_cast<int>(value); };
    option.set = [&value](int stop) { value = static_cast<T>(stop); };
    option.reset = [&value, usual] { value = usual; };
    return option;
}

Option option_for(Milliseconds& time, Milliseconds usual, Option option) {
    option.get = [&time] { return static_cast<int>(time.count()); };
    option.set = [&time](int stop) { time = Milliseconds{stop}; };
    option.text = with_unit(" ms");
    option.note = [&time] { return time.count() == 0 ? "" : frames_text(static_cast<int>(time.count())) + "."; };
    option.typed = {0, Settings::longest_time, time_unit};
    option.reset = [&time, usual] { time = usual; };
    return option;
}

Option option_for_limit(int& limit, int usual, const char* unlimited, Option option) {
    option.stops.push_back(no_limit);
    option.get = [&limit] { return limit == 0 ? no_limit : limit; };
    option.set = [&limit](int stop) { limit = stop == no_limit ? 0 : stop; };
    option.text = [unlimited, text = option.text](int stop) { return stop == no_limit ? unlimited : text(stop); };
    option.reset = [&limit, usual] { limit = usual; };
    return option;
}

/// For a setting that follows the theme until the player changes it.
Option overriding(std::optional<int>& value, const float& themed, float scale, Option option) {
    option.get = [&value, &themed, scale] { return value.value_or(static_cast<int>(std::lround(themed * scale))); };
    option.set = [&value](int stop) { value = stop; };
    option.reset = [&value] { value.reset(); };
    return option;
}

Option toggle(bool& flag, bool usual, std::string_view title, std::string_view help) {
    return option_for(flag, usual,
                      {.kind = Option::Kind::toggle, .title = title, .help = help, .stops = {0, 1}, .text = [](int on) {
                           return on == 0 ? "Off" : "On";
                       }});
}

Option percentage(int& percent, int usual, int most, std::string_view title, std::string_view help) {
    return option_for(percent, usual,
                      {.title = title,
                       .help = help,
                       .stops = stops_to(most, 5),
                       .text = [](int value) { return value == 0 ? "Off" : std::to_string(value) + "%"; },
                       .typed = NumberRange{0, most, "%", "off"}});
}

Option smooth_edges_option(Context& context) {
    std::optional<bool>& chosen = context.settings.smooth_edges;
    return {.kind = Option::Kind::toggle,
            .title = "Smooth edges",
            .help = "Takes the steps out of slanted edges. It is slow without a graphics card.",
            .stops = {0, 1},
            .get = [&chosen, &context] { return chosen.value_or(context.has_real_gpu) ? 1 : 0; },
            .set = [&chosen](int on) { chosen = on != 0; },
            .text = [](int on) { return on == 0 ? "Off" : "On"; },
            .reset = [&chosen] { chosen.reset(); }};
}

/// Its stops are the themes before and after the chosen one, which are looked up at each step: one may be new.
Option theme_option(Context& context) {
    const auto choose = [&context](const std::string& name) { context.art.choose(context.settings.theme = name); };
    // A theme from outside the catalogue stays in the list while the page is open.
    const auto step = [&context, choose, first = lasting_theme_name(context.folders, context.art.chosen())](int stop) {
        std::vector<std::string> names;
        for (const Catalogue::Entry& entry : theme_catalogue(context.folders).entries) names.push_back(entry.name);
        const std::string chosen = lasting_theme_name(context.folders, context.art.chosen());
        for (const std::string& name : {first, chosen})
            if (std::ranges::find(names, name) == names.end()) names.push_back(name);
        const auto at = std::ranges::find(names, chosen) - names.begin();
        choose(names[static_cast<std::size_t>((at + stop + std::ssize(names)) % std::ssize(names))]);
    };
    return {.kind = Option::Kind::choice,
            .title = "Theme",
            .help = "To use your own art, drop a skin, atlas or theme on the window.",
            .stops = {-1, 0, 1},
            .get = [] { return 0; },
            .set = step,
            .text = [&context](int /*stop*/) { return context.theme.name; },
            .reset = [choose] { choose(Settings{}.theme); },
            .note = [&context] { return credit_of(context.theme); }};
}

/// Its stops are the monitors before and after the chosen one, which are looked up at each step: one may be new.
Option monitor_option(Context& context) {
    std::string& chosen = context.settings.monitor;
    const auto step = [&context, &chosen](int stop) {
        std::vector<std::string> names{""};
        names.insert(names.end(), context.monitors.begin(), context.monitors.end());
        const auto found = std::ranges::find(names, chosen);
        const auto next =
            found == names.end() ? 0 : (found - names.begin() + stop + std::ssize(names)) % std::ssize(names);
        chosen = names[static_cast<std::size_t>(next)];
    };
    const auto text = [&context, &chosen](int /*stop*/) -> std::string {
        if (chosen.empty()) return "Automatic";
        return std::ranges::count(context.monitors, chosen) > 0 ? chosen : chosen + " (unplugged)";
    };
    return {.kind = Option::Kind::choice,
            .title = "Monitor",
            .help = "Where full screen goes. Automatic follows the window; on Wayland it is the first monitor.",
            .stops = {-1, 0, 1},
            .get = [] { return 0; },
            .set = step,
            .text = text,
            .reset = [&chosen] { chosen.clear(); }};
}

}  // namespace

std::vector<int> stops_to(int last, int step, int first) {
    std::vector<int> stops;
    for (int stop = first; stop <= last; stop += step) stops.push_back(stop);
    return stops;
}

std::vector<Option> handling_options(rules::Handling& handling, bool& srs_plus, bool& half_turns) {
    const Settings usual;
    return {
        option_for(handling.das, usual.handling.das,
                   {.title = "DAS",
                    .help = "Delayed auto shift: how long you hold a direction before the piece starts to slide.",
                    .stops = stops_to(350)}),
        option_for(
            handling.arr, usual.handling.arr,
            {.title = "ARR",
             .help =
                 "Auto repeat rate: the time a sliding piece takes for each cell. At 0 it goes straight to the wall.",
             .stops = stops_to(100)}),
        option_for_limit(
            handling.soft_drop_factor, usual.handling.soft_drop_factor, "Infinite",
            {.title = "Soft drop",
             .help = "How much faster than gravity a soft drop is. Infinite goes straight down, without locking.",
             .stops = stops_to(40, 1, 2),
             .text = with_unit("×"),
             .typed = NumberRange{1, Settings::most_soft_drop, "×", "infinite", no_limit}}),
        option_for(handling.das_cut, usual.handling.das_cut,
                   {.title = "DAS cut",
                    .help = "A slide waits this long after a turn or a new piece, so that it does not overshoot.",
                    .stops = stops_to(200)}),
        option_for(
            srs_plus, usual.srs_plus,
            {.kind = Option::Kind::choice,
             .title = "Rotation",
             .help =
                 "In SRS+ the I piece kicks alike to the left and the right. Modes with their own rotation keep it.",
             .stops = {0, 1},
             .text = [](int plus) { return plus == 0 ? "SRS" : "SRS+"; }}),
        toggle(half_turns, usual.half_turns, "180° turns", "Whether one press can turn a piece right round."),
    };
}

std::vector<Option> handicap_options(rules::Handicap& handicap, int rows) {
    const rules::Handicap usual;
    const int most_rows = std::max(rows * 3 / 4, 1);
    return {option_for(handicap.attack_percent, usual.attack_percent,
                       {.title = "Attack",
                        .help = "Multiplies the lines that this player's clears send, before they are rounded down.",
                        .stops = stops_to(300, 25),
                        .text = with_unit("%"),
                        .typed = NumberRange{0, rules::Handicap::most_attack_percent, "%"}}),
            option_for(handicap.garbage_rows, usual.garbage_rows,
                       {.title = "Garbage",
                        .help = "The rows of garbage on this player's board as each round begins.",
                        .stops = stops_to(most_rows),
                        .text = [](int count) { return std::to_string(count) + (count == 1 ? " row" : " rows"); },
                        .typed = NumberRange{0, most_rows, " rows"}})};
}

std::vector<Option> handling_options(Context& context, std::function<void()> try_out) {
    Settings& settings = context.settings;
    std::vector<Option> options = handling_options(settings.handling, settings.srs_plus, settings.half_turns);
    options.push_back({.kind = Option::Kind::button,
                       .title = "Try it on the board",
                       .help = "Play here with your own controls. The mouse can still move the sliders.",
                       .set = [try_out = std::move(try_out)](int /*stop*/) { try_out(); }});
    return options;
}

std::vector<Option> look_options(Context& context) {
    Settings& settings = context.settings;
    const Settings usual;
    const Cabinet& themed = context.theme.cabinet;
    return {
        theme_option(context),
        overriding(settings.angle_degrees, themed.angle_degrees, 1,
                   {.title = "Angle",
                    .help = "The direction in which blocks recede. At 45° you see their tops and right sides.",
                    .stops = stops_to(355, 5),
                    .text = with_unit("°"),
                    .typed = NumberRange{0, 359, "°"}}),
        overriding(settings.depth_percent, themed.depth_scale, 100,
                   {.title = "Depth",
                    .help = "How deep a block looks, against its width. At 0% the board is flat.",
                    .stops = stops_to(100, 2),
                    .text = with_unit("%"),
                    .typed = NumberRange{0, 100, "%"}}),
        percentage(settings.ghost_percent, usual.ghost_percent, Settings::most_strength, "Ghost",
                   "How clearly you see where the piece will land. At 100% it is as the theme draws it."),
        percentage(settings.grid_percent, usual.grid_percent, Settings::most_strength, "Grid",
                   "How clearly you see the lines of the well. At 100% they are as the theme draws them."),
        percentage(settings.visual_effects_percent, usual.visual_effects_percent, 100, "Effects",
                   "The amount of debris, light and recoil."),
        toggle(settings.reduced_motion, usual.reduced_motion, "Reduced motion",
               "Leaves out decorative movement, such as debris and the moving backdrop."),
        toggle(settings.key_hints, usual.key_hints, "Key hints", "Shows your keys under the board while you play."),
    };
}

std::vector<Option> sound_options(Context& context) {
    Settings& settings = context.settings;
    const Settings usual;
    return {
        percentage(settings.effects_percent, usual.effects_percent, 100, "Effects", "The sounds of pieces and menus."),
        percentage(settings.music_percent, usual.music_percent, 100, "Music",
                   "It is calm in menus, and rises with speed and danger."),
    };
}

std::vector<Option> display_options(Context& context) {
    Settings& settings = context.settings;
    const Settings usual;
    std::vector options{
        toggle(settings.full_screen, usual.full_screen, "Full screen", "Fills the whole monitor."),
        toggle(settings.vsync, usual.vsync, "Vsync",
               "One frame for each refresh of the monitor. Off, a press can show sooner, but the picture may tear."),
        option_for_limit(
            settings.frame_cap, usual.frame_cap, "None",
            {.title = "Frame cap",
             .help = "The most frames a second. Pieces handle the same at any rate.",
             .stops = {30, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000},
             .text = with_unit(" fps"),
             .typed = NumberRange{Settings::least_frame_cap, Settings::most_frame_cap, " fps", "none", no_limit}}),
        smooth_edges_option(context),
    };
    if (context.monitors.size() > 1 || !settings.monitor.empty())
        options.insert(options.begin() + 1, monitor_option(context));
    return options;
}

}  // namespace skewfall::game
