#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <skewfall/formats/xml_parts.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/modes/attributes.hpp>
#include <game/modes/figure_reader.hpp>
#include <game/modes/match_reader.hpp>
#include <game/modes/mode_file.hpp>
#include <game/modes/option_reader.hpp>
#include <game/modes/special_reader.hpp>

namespace skewfall::game {
namespace {

constexpr Range<int> board_side_range{1, rules::max_board_side};
constexpr Range<int> points_range{0, rules::max_count};
constexpr Range<double> pixels_range{0, 1'000'000};
constexpr Milliseconds usual_sweep_step{15};

/// The tutorial's way to size a board: as many cells of `pitch` pixels as fit in a window.
void fit_board_to_window(const XmlElement& game, double pitch, rules::Mode& mode) {
    const auto window = game.numbers("Window", "left,right,top,bottom");
    if (!window || (game.has("Columns") && game.has("Rows")) || !game.require("BlockSize") || pitch <= 0) return;
    const auto fit = [&](int& cells, std::string_view side, double pixels) {
        if (game.has(side)) return;
        constexpr double rounding_slack = 1e-9;
        const double count = std::floor(std::abs(pixels) / pitch + rounding_slack);
        if (count >= board_side_range.low && count <= board_side_range.high) cells = static_cast<int>(count);
        else
            game.reject("Window", fmt::format("gives {}={:g} with cells of {:g} pixels", side, count, pitch),
                        fmt::format("write left,right,top,bottom, with room for 1 to {} cells each way",
                                    board_side_range.high));
    };
    fit(mode.columns, "Columns", (*window)[1] - (*window)[0]);
    fit(mode.rows, "Rows", (*window)[2] - (*window)[3]);
}

void read_board(const XmlElement& game, GameFile& file) {
    const std::optional<double> size = game.number("BlockSize", pixels_range);
    const double spacing = game.number("BlockSpacing", pixels_range).value_or(0);
    if (size == 0.0) game.reject("BlockSize", "leaves nothing to see", "make it more than 0");
    else if (size) file.block_size = static_cast<float>(*size / (*size + spacing));
    else if (spacing > 0 && !game.has("Window")) game.require("BlockSize");

    fit_board_to_window(game, size.value_or(0) > 0 ? *size + spacing : 0, file.mode);
    read_into(file.mode.columns, game, "Columns", board_side_range);
    read_into(file.mode.rows, game, "Rows", board_side_range);
}

/// The visible cells that the region lacks become walls.
void read_well(const XmlElement& well, rules::Mode& mode) {
    const std::optional<Region> region = read_region(well);
    if (!region) return;
    const auto solid = whole_points(~*region, {0, mode.columns - 1.0, mode.rows - 1.0, 0}, SIZE_MAX);
    if (!solid) well.error("the well's shape is too complex", "use fewer shapes");
    for (const glm::ivec2 cell : solid.value_or(std::vector<glm::ivec2>{})) {
        mode.walls.resize(static_cast<std::size_t>(cell.y) + 1);
        mode.walls.back().push_back(cell.x);
    }
    if (const std::optional<std::string> fault = rules::find_well_fault(mode))
        well.error(*fault, mode.garbage_rows > 0
                               ? "remove <Garbage> or <Well>"
                               : fmt::format("its cells run from 0,0 at the bottom left to {},{}; let it reach y={}",
                                             mode.columns - 1, mode.rows - 1, mode.rows - 1));
}

/// The default, as far as the board's size limit allows, but always enough for every figure to spawn.
void read_hidden_rows(const XmlElement& game, rules::Mode& mode) {
    mode.hidden_rows = std::min(mode.hidden_rows, rules::max_board_side - mode.rows);
    for (const rules::Figure& figure : mode.figures)
        if (!figure.blocks.empty())
            mode.hidden_rows = std::max(mode.hidden_rows, rules::bounds(figure).height() + figure.spawn_shift.y);
    read_into(mode.hidden_rows, game, "HiddenRows", {0, rules::max_board_side});
}

rules::Microseconds row_time_from(double ms) {
    const auto least = ms > 0 ? 1LL : 0LL;  // Zero is no gravity, which a very short time must not round to.
    return rules::Microseconds{std::max(std::llround(ms * 1000), least)};
}

void read_levels(const XmlElement& levels, rules::Mode& mode) {
    read_into(mode.start_level, levels, "Start", {1, rules::max_start_level});
    read_into(mode.lines_per_level, levels, "Lines", {0, rules::max_count});
    if (const auto lines = levels.integer("FirstLines", {1, rules::max_count})) mode.first_level_lines = lines;
    read_into(mode.first_level_number, levels, "ShownFrom", {0, rules::max_start_level});
    const auto times = levels.numbers("Gravity", {}, {0, delay_range.high});
    if (!times || times->empty()) return;
    if (const double slowest = std::ranges::max(*times); slowest >= 0.1 && slowest <= 2)
        levels.reject("Gravity", "drops a piece at once, since it is in milliseconds a row",
                      "if you meant seconds, multiply it by 1000; for instant gravity, write 0.001", Severity::warning);
    mode.gravity.clear();
    for (const double ms : *times) mode.gravity.push_back(row_time_from(ms));
}

void read_lock(const XmlElement& lock, rules::Mode& mode) {
    using rules::Locking;
    mode.hard_drop_locks = lock.flag("HardDrop").value_or(mode.hard_drop_locks);
    mode.soft_drop_locks = lock.flag("SoftDrop").value_or(mode.soft_drop_locks);
    // An element's own Delay or Resets selects locking on a delay, whatever it inherits.
    const XmlElement nearest = lock.nearest_with({"On", "Delay", "Resets"});
    if (nearest.has("Delay") || nearest.has("Resets")) mode.locking = Locking::delay;
    mode.locking =
        nearest.keyword<Locking>("On", {{"delay", Locking::delay}, {"step", Locking::step}}).value_or(mode.locking);
    if (mode.locking == Locking::step && !nearest.has("Delay") && !nearest.has("Resets")) return;
    read_into(mode.lock_delay, lock, "Delay", delay_range);
    read_into(mode.lock_resets, lock, "Resets", {0, rules::max_count});
    if (mode.locking == Locking::step)
        lock.reject("On", "leaves Delay and Resets with no effect", "remove them, or use On=\"delay\"",
                    Severity::warning);
}

void read_times(std::vector<Milliseconds>& table, const XmlElement& element, std::string_view attribute) {
    if (const auto times = element.integers(attribute, {}, delay_range); times && !times->empty())
        table = std::vector<Milliseconds>(times->begin(), times->end());
}

void read_entry(const XmlElement& entry, rules::Mode& mode) {
    read_times(mode.entry_delay, entry, "Delay");
    mode.held_turns = entry.flag("HeldTurns").value_or(false);
}

void read_delays(const XmlElement& element, rules::LevelDelays& delays) {
    read_times(delays.entry, element, "Entry");
    read_times(delays.clear, element, "Clear");
    read_times(delays.lock, element, "Lock");
    read_times(delays.das, element, "DAS");
}

/// An element with no attributes leaves the stack visible.
void read_invisibility(const XmlElement& element, rules::Mode& mode) {
    rules::Invisibility invisibility = mode.invisibility.value_or(rules::Invisibility{});
    read_into(invisibility.from_level, element, "FromLevel", {1, rules::max_count});
    read_into(invisibility.after, element, "After", delay_range);
    mode.invisibility = element.has("FromLevel") || element.has("After") ? std::optional{invisibility} : std::nullopt;
}

void read_grade(const XmlElement& element, rules::Mode& mode) {
    element.require("Name");
    const std::optional<int> score = element.require("Score") ? element.integer("Score", {.low = 0}) : std::nullopt;
    if (score && !mode.grades.empty() && *score < mode.grades.back().score)
        element.reject("Score", "is less than that of the grade before", "list the grades from the lowest");
    mode.grades.push_back({.name = element.text("Name").value_or(""),
                           .score = score.value_or(0),
                           .needs_goal = element.flag("NeedsGoal").value_or(false)});
}

rules::FixedHandling read_fixed_handling(const XmlElement& element) {
    rules::FixedHandling handling;
    read_into(handling.das, element, "DAS", delay_range);
    read_into(handling.arr, element, "ARR", delay_range);
    if (const auto ms = element.number("SoftDrop", {0.001, delay_range.high})) handling.soft_drop = row_time_from(*ms);
    handling.nes_quirks = element.keyword<bool>("Quirks", {{"none", false}, {"nes", true}}).value_or(false);
    return handling;
}

/// A race against the clock inherits no Rank, and only an endless game inherits "longest".
void read_rank(const XmlElement& element, rules::Mode& mode) {
    using rules::Ranking;
    const bool is_race = mode.goal.lines || mode.goal.garbage || mode.goal.specials;
    if (!is_race) mode.ranking = Ranking::score;
    const XmlElement ranked = is_race ? element : element.nearest_with({"Rank", "Time"});
    mode.ranking = ranked
                       .keyword<Ranking>(
                           "Rank", {{"score", Ranking::score}, {"time", Ranking::time}, {"longest", Ranking::longest}})
                       .value_or(mode.ranking);
    if (mode.ranking == Ranking::time && !is_race)
        ranked.reject("Rank", "needs a goal of lines or garbage",
                      "add Lines, Garbage or Specials to the goal, or write \"longest\" if the longest game is best");
    if (mode.ranking != Ranking::longest) return;
    if (!element.nearest_with({"Rank", "Lines", "Garbage", "Specials"}).has("Rank")) mode.ranking = Ranking::score;
    else if (mode.goal != rules::Goal{} || mode.top_out != rules::TopOut::lose)
        ranked.reject("Rank", "needs a game that ends only by topping out",
                      "remove the goal's other attributes, and the game's TopOut");
}

/// Lines, Garbage, Specials and Time are one choice, which is inherited whole.
void read_goal(const XmlElement& element, rules::Mode& mode) {
    constexpr int shortest_likely_game = 3600;
    const XmlElement inherited = element.nearest_with({"Lines", "Garbage", "Specials", "Time"});
    // Asking for the longest game overrides an inherited goal.
    const XmlElement nearest = element.nearest_with({"Rank", "Lines", "Garbage", "Specials", "Time"});
    const bool endless = same_word(nearest.text("Rank").value_or(""), "longest");
    const XmlElement target = endless ? nearest : inherited;
    rules::Goal& goal = mode.goal;
    goal.lines = target.integer("Lines", {.low = 1});
    goal.garbage = target.integer("Garbage", {.low = 1});
    goal.specials = target.integer("Specials", {.low = 1});
    if (const auto time = target.integer("Time", {.low = 1})) {
        goal.time = Milliseconds{*time};
        if (*time <= shortest_likely_game)
            target.reject("Time",
                          fmt::format("ends the game after {:g} s, since it is in milliseconds", *time / 1000.0),
                          fmt::format("if you meant seconds, write {}000", *time), Severity::warning);
    }
    if (goal.garbage && mode.garbage_rows == 0)
        target.reject("Garbage", "cannot be reached on a board with no garbage",
                      "add <Garbage Rows=\"8\"/> to the game");
    if (goal.specials && mode.specials.empty())
        target.reject("Specials", "cannot be reached in a game with no specials", "add a <Special> to the game");
    read_rank(element, mode);
}

void read_scoring(const XmlElement& element, rules::Scoring& scoring) {
    read_into(scoring.lines, element, "Lines", points_range);
    read_into(scoring.mini_spin, element, "MiniSpin", points_range);
    read_into(scoring.spin, element, "Spin", points_range);
    read_into(scoring.perfect_clear, element, "PerfectClear", points_range);
    read_into(scoring.extra_line, element, "ExtraLine", points_range);
    read_into(scoring.back_to_back_perfect_clear, element, "BackToBackPerfectClear", points_range);
    read_into(scoring.back_to_back_percent, element, "BackToBackPercent", {0, rules::max_back_to_back_percent});
    read_into(scoring.combo, element, "Combo", points_range);
    read_into(scoring.soft_drop, element, "SoftDrop", points_range);
    read_into(scoring.hard_drop, element, "HardDrop", points_range);
    scoring.level_after_clear =
        element.keyword<bool>("Level", {{"before", false}, {"after", true}}).value_or(scoring.level_after_clear);
    scoring.soft_drop_until_lock = element.flag("SoftDropUntilLock").value_or(scoring.soft_drop_until_lock);
}

void read_game_settings(const XmlElement& game, rules::Mode& mode) {
    using rules::Randomiser;
    using rules::TopOut;
    read_into(mode.previews, game, "Previews", {0, rules::max_previews});
    read_into(mode.undo, game, "Undo", {0, rules::max_undo});
    mode.hold = game.flag("Hold").value_or(mode.hold);
    mode.ghost = game.flag("Ghost").value_or(mode.ghost);
    mode.hard_drop = game.flag("HardDrop").value_or(mode.hard_drop);
    mode.glide = game.flag("Glide").value_or(mode.glide);
    mode.randomiser =
        game.keyword<Randomiser>("Deal",
                                 {{"bag", Randomiser::bag}, {"nes", Randomiser::nes}, {"history", Randomiser::history}})
            .value_or(mode.randomiser);
    mode.top_out =
        game.keyword<TopOut>("TopOut", {{"lose", TopOut::lose}, {"wipe", TopOut::wipe}}).value_or(mode.top_out);
}

/// The elements that a `<Choice>` can have as well as a `<Game>`.
void read_changeable(const XmlElement& owner, rules::Mode& mode) {
    const auto child = [&owner](std::string_view name) { return owner.inheriting_child(name); };
    if (const auto levels = child("Levels")) read_levels(*levels, mode);
    if (const auto scoring = child("Scoring")) read_scoring(*scoring, mode.scoring);
    if (const auto lock = child("Lock")) read_lock(*lock, mode);
    if (const auto invisible = child("Invisible")) read_invisibility(*invisible, mode);
    if (const auto garbage = owner.child("Garbage"); garbage && garbage->require("Rows"))
        read_into(mode.garbage_rows, *garbage, "Rows", {0, mode.rows - 1});
    if (const auto goal = child("Goal")) read_goal(*goal, mode);
}

void read_play(const XmlElement& game, rules::Mode& mode) {
    read_changeable(game, mode);
    if (const auto entry = game.child("Entry")) read_entry(*entry, mode);
    if (const auto delays = game.inheriting_child("Delays")) read_delays(*delays, mode.delays);
    if (const auto handling = game.inheriting_child("Handling")) mode.handling = read_fixed_handling(*handling);
    for (const XmlElement& grade : game.children("Grade")) read_grade(grade, mode);
    if (const auto well = game.child("Well")) read_well(*well, mode);
}

/// The longest of the file's own clear animations, if it has any. One that never ends counts once.
std::optional<Milliseconds> longest_clear(const GameFile& file) {
    std::optional<Milliseconds> longest;
    for (const FigureArt& figure : file.figures) {
        for (const BlockArt& block : figure.blocks) {
            if (!block.clear) continue;
            const auto& clip = *block.clear;
            const Milliseconds time = clip.duration() * (clip.loops == forever ? 1 : clip.loops);
            longest = std::max(longest.value_or(time), time);
        }
    }
    return longest;
}

/// Without a `Pause`, a file that has clear animations pauses for as long as they take to sweep across a row.
void read_clear(const XmlElement& game, GameFile& file) {
    const std::optional<XmlElement> clear = game.child("Clear");
    const std::optional<Milliseconds> own = longest_clear(file);
    Milliseconds step = usual_sweep_step;
    if (clear) {
        read_into(file.mode.clear_pause, *clear, "Pause", delay_range);
        read_into(step, *clear, "Step", delay_range);
    }
    if (own && !(clear && clear->has("Pause"))) {
        file.sweep_step = step;
        file.mode.clear_pause = step * (file.mode.columns - 1) + *own;
    } else if (clear && clear->has("Step")) {
        clear->reject("Step", "has no effect, since the sweep is fitted to the pause",
                      "use it with clear animations of your own and no Pause", Severity::warning);
    }
}

void report_faults(const XmlElement& game, const rules::Mode& mode, const std::vector<FigureEntry>& entries) {
    bool found = false;
    for (const FigureEntry& entry : entries) {
        const std::optional<std::string> fault = rules::find_fault(entry.figure, mode);
        if (fault)
            entry.element.error(*fault, "give it a region, or one <Block> for each cell, and a board that it fits on");
        found = found || fault;
    }
    if (const auto fault = rules::find_fault(mode); fault && !found)
        game.error(*fault, mode.figures.empty() ? "add a <Figure>, or <Figures Filename=\"...\"/>"
                                                : "keep within the limits that docs/modes.md gives");
}

GameFile read_game(const XmlElement& game) {
    GameFile file;
    ArtReader art{game};
    std::vector<FigureEntry> entries = read_figures(game, art);
    read_specials(game, art, entries, file);
    file.mode.figures.clear();
    for (FigureEntry& entry : entries) {
        file.mode.figures.push_back(entry.figure);
        file.figures.push_back(std::move(entry.art));
    }
    file.mode.name = game.text("Name").value_or(utf8_of(game.file().stem()));
    file.mode.description = game.text("Description").value_or("");
    file.order = game.integer("Order");
    read_board(game, file);
    read_hidden_rows(game, file.mode);
    read_game_settings(game, file.mode);
    read_play(game, file.mode);
    read_clear(game, file);
    read_match_rules(game, file.mode);
    if (!game.load_failed()) check_specials(game, file.mode);
    if (!game.load_failed()) report_faults(game, file.mode, entries);  // An earlier error could be their cause.
    file.options = read_mode_options(game, file.mode, read_changeable);
    return file;
}

}  // namespace

std::vector<std::filesystem::path> mode_libraries() {
    const std::filesystem::path share = share_folder();
    return {share / "data" / "modes", share / "data" / "figures", share / "data", share};
}

Result<GameFile> load_mode(const std::filesystem::path& named) {
    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::is_directory(named, ignored) ? named / "mode.xml" : named;
    const AllowedShare share;
    const auto read = [&](const XmlElement& root) {
        const std::optional<XmlElement> whole = root.with_includes();
        GameFile game = whole ? read_game(*whole) : GameFile{};
        game.source = std::filesystem::absolute(file, ignored);
        return game;
    };
    // The load starts from what the user named: a folder's mode.xml may be a link out of it.
    return within_limits(named, [&] { return load_xml(file, {"Game"}, read, {mode_libraries()}); });
}

}  // namespace skewfall::game
