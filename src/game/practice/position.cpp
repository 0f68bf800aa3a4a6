#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/fumen/fumen_board.hpp>
#include <game/fumen/quiz.hpp>
#include <game/practice/position.hpp>

namespace skewfall::game {
namespace {

std::string queue_letters(const PracticePosition& position, const rules::Mode& mode) {
    const std::size_t known = std::max(position.given, static_cast<std::size_t>(mode.previews) + 1);
    std::string letters;
    for (std::size_t index = 0; index < std::min(known, position.queue.size()); ++index)
        letters += mode.figures[position.queue[index]].name;
    return letters;
}

bool has_fumen_letters(const rules::Mode& mode) {
    return std::ranges::all_of(mode.figures, [](const rules::Figure& figure) {
        return figure.name.size() == 1 && figure.name.find_first_of("IOTJLSZ") == 0;
    });
}

/// The figure with the longest name that `text` starts with.
std::optional<rules::FigureIndex> figure_starting(std::string_view text, const rules::Mode& mode) {
    std::optional<rules::FigureIndex> found;
    std::size_t longest = 0;
    for (std::size_t index = 0; index < mode.figures.size(); ++index) {
        const std::string& name = mode.figures[index].name;
        if (name.size() <= longest || !same_word(name, text.substr(0, name.size()))) continue;
        found = static_cast<rules::FigureIndex>(index);
        longest = name.size();
    }
    return found;
}

Diagnostic unknown_piece(std::string_view rest, const rules::Mode& mode) {
    std::vector<std::string> names;
    for (const rules::Figure& figure : mode.figures)
        if (names.size() < 20) names.push_back(figure.name);
    const bool plain = rest.front() > ' ' && rest.front() <= '~';
    return {.message = plain ? fmt::format("there is no piece called {}", rest.front()) : "a letter names no piece",
            .remedy = "use " + alternatives(names)};
}

}  // namespace

rules::Mode practice_mode(const rules::Mode& mode) {
    rules::Mode free;
    free.name = mode.name;
    free.columns = mode.columns;
    free.rows = mode.rows;
    free.hidden_rows = mode.hidden_rows;
    free.walls = mode.walls;
    free.figures = mode.figures;
    free.randomiser = mode.randomiser;
    free.previews = mode.previews;
    free.hold = mode.hold;
    free.clear_pause = mode.clear_pause;
    free.scoring = mode.scoring;
    free.attack = mode.attack;
    free.specials = mode.specials;
    free.chain = mode.chain;
    free.gravity = {rules::Microseconds{0}};
    free.lines_per_level = 0;
    free.lock_delay = rules::max_delay;
    free.lock_resets = 0;
    return free;
}

void finish_clear(rules::Game& game) {
    while (!game.piece() && !game.ending()) game.advance_to(game.time() + rules::Milliseconds{1});
}

PracticePosition position_in(rules::Game game) {
    game.release_all();
    finish_clear(game);
    PracticePosition position{.board = game.board(), .held = game.held()};
    if (const std::optional<rules::Piece> piece = game.piece()) position.queue.push_back(piece->figure);
    position.queue.insert(position.queue.end(), game.previews().begin(), game.previews().end());
    position.given = position.queue.size();
    position.tally.streak = game.tally().streak;
    position.tally.back_to_back = game.tally().back_to_back;
    position.tally.chain = game.tally().chain;
    return position;
}

bool takes_fumens(const rules::Mode& mode) {
    return mode.columns == fumen_columns && mode.rows + mode.hidden_rows >= fumen_rows && mode.walls.empty();
}

PracticePosition position_on(const FumenPage& page, const rules::Mode& mode) {
    PracticePosition position{.board = board_of(page.field, mode)};
    const Quiz quiz = quiz_in(page.comment).value_or(Quiz{.queue = page.piece ? std::string{page.piece->letter} : ""});
    if (quiz.held && mode.hold) position.held = rules::figure_named(mode, std::string{*quiz.held});
    for (const char letter : quiz.queue)
        if (const auto figure = rules::figure_named(mode, std::string{letter})) position.queue.push_back(*figure);
    position.given = position.queue.size();
    return position;
}

std::optional<std::string> fumen_of(const PracticePosition& position, const rules::Mode& mode) {
    const std::optional<FumenField> field = fumen_field_of(position.board, mode);
    if (!field) return std::nullopt;
    if (!has_fumen_letters(mode)) return write_fumen(*field);
    Quiz quiz{.queue = queue_letters(position, mode)};
    if (position.held) quiz.held = mode.figures[*position.held].name.front();
    return write_fumen(*field, comment_of(quiz));
}

Result<std::vector<rules::FigureIndex>> read_figures_named(std::string_view letters, const rules::Mode& mode) {
    std::vector<rules::FigureIndex> figures;
    while (!letters.empty()) {
        const std::optional<rules::FigureIndex> figure = figure_starting(letters, mode);
        if (figure) figures.push_back(*figure);
        else if (letters.find_first_of(" ,") != 0) return unknown_piece(letters, mode);
        letters.remove_prefix(figure ? mode.figures[*figure].name.size() : 1);
    }
    return figures;
}

std::string queue_text(const PracticePosition& position, const rules::Mode& mode) {
    return (position.held ? "[" + mode.figures[*position.held].name + "]" : "") + queue_letters(position, mode);
}

Result<PracticePosition> with_queue(PracticePosition position, std::string_view text, const rules::Mode& mode) {
    text = trimmed(text);
    position.held.reset();
    if (const std::size_t end = text.find(']'); text.starts_with('[') && end != std::string_view::npos) {
        const auto held = read_figures_named(text.substr(1, end - 1), mode);
        if (!held) return held.diagnostics();
        if (held->size() > (mode.hold ? 1U : 0U))
            return Diagnostic{.message = mode.hold ? "only one piece can be held" : "this mode has no hold"};
        if (!held->empty()) position.held = held->front();
        text.remove_prefix(end + 1);
    }
    auto queue = read_figures_named(text, mode);
    if (!queue) return queue.diagnostics();
    position.queue = std::move(queue).value();
    position.given = position.queue.size();
    return position;
}

}  // namespace skewfall::game
