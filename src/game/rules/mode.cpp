#include <algorithm>

#include <game/rules/mode.hpp>

namespace skewfall::rules {

std::vector<Microseconds> standard_gravity() {
    // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, stored because `pow` differs between platforms.
    constexpr std::array times{1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
                               42976,   28218,  18153,  11439,  7059,   4264,   2520,   1457,   833};
    return {times.begin(), times.end()};
}

Microseconds gravity_at(const Mode& mode, int level) {
    return mode.gravity[std::min(static_cast<std::size_t>(level), mode.gravity.size()) - 1];
}

Microseconds gravity_at(const Mode& mode, int level, Milliseconds time) {
    const Microseconds usual = gravity_at(mode, level);
    if (!mode.match || time <= mode.match->overtime.gravity_after) return usual;
    constexpr std::int64_t speed_times_row_time = 1'000'000'000;  // Thousandths of a row a second, by microseconds.
    const Overtime& overtime = mode.match->overtime;
    const std::int64_t gain = (time - overtime.gravity_after).count() * overtime.gravity_growth / 1000;
    if (gain == 0) return usual;
    const std::int64_t speed = (usual.count() > 0 ? speed_times_row_time / usual.count() : 0) + gain;
    return Microseconds{std::max<std::int64_t>(speed_times_row_time / speed, 1)};
}

bool has_blasts(const Mode& mode) {
    return std::ranges::any_of(mode.specials, [](const Special& special) { return !special.reach.empty(); });
}

bool has_plugs(const Mode& mode) {
    return std::ranges::any_of(
        mode.specials, [](const Special& special) { return special.plugs_hole && special.garbage_percent > 0; });
}

int level_after(const Mode& mode, int lines) {
    const int first = mode.first_level_lines.value_or(mode.lines_per_level);
    if (mode.lines_per_level == 0 || lines < first) return mode.start_level;
    return mode.start_level + 1 + (lines - first) / mode.lines_per_level;
}

Milliseconds delay_at(const std::vector<Milliseconds>& by_level, int level, Milliseconds usual) {
    return by_level.empty() ? usual : by_level[std::min(static_cast<std::size_t>(level), by_level.size()) - 1];
}

const Grade* grade_for(const Mode& mode, std::int64_t score, bool reached_goal) {
    const Grade* earned = nullptr;
    for (const Grade& grade : mode.grades)
        if (score >= grade.score && (reached_goal || !grade.needs_goal)) earned = &grade;
    return earned;
}

std::optional<FigureIndex> figure_named(const Mode& mode, std::string_view name) {
    const auto found = std::ranges::find(mode.figures, name, &Figure::name);
    if (found == mode.figures.end()) return std::nullopt;
    return static_cast<FigureIndex>(found - mode.figures.begin());
}

std::string title_of(const Mode& mode) {
    std::string title = mode.name;
    for (const std::string* part : {&mode.choices_title, &mode.seed_title})
        if (!part->empty()) title.append(title_separator).append(*part);
    return title;
}

Mode with_rotation(Mode mode, RotationChoice choice) {
    const std::array standard{srs_kicks(), srs_i_kicks(), srs_plus_i_kicks()};
    const auto is_standard = [&standard](const Figure& figure) {
        return std::ranges::count(standard, figure.kicks) > 0;
    };
    if (std::ranges::none_of(mode.figures, is_standard)) return mode;
    for (Figure& figure : mode.figures) {
        if (choice.srs_plus && figure.kicks == srs_i_kicks()) figure.kicks = srs_plus_i_kicks();
        if (choice.half_turns) continue;
        for (const Orientation from : orientations) figure.kicks.at(from, Turn::half).clear();
    }
    return mode;
}

}  // namespace skewfall::rules
