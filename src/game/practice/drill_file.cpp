#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/xml_file.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

#include <game/input/controls.hpp>
#include <game/practice/drill_file.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t most_tasks = 100;
constexpr std::size_t longest_drill_text = 400;
constexpr std::size_t most_task_keys = 4;
constexpr int tallest_clear = 6;

std::string read_words(const XmlElement& element, std::string_view attribute) {
    const std::string text = element.text(attribute).value_or("");
    if (text.size() > longest_drill_text)
        element.reject(attribute, fmt::format("is longer than {} bytes", longest_drill_text), "shorten it");
    std::string words;
    for (const std::string_view word : split(text, ' '))
        if (!word.empty()) words.append(words.empty() ? "" : " ").append(word);
    return words;
}

std::vector<rules::FigureIndex> read_pieces(const XmlElement& task, std::string_view attribute,
                                            const rules::Mode& mode) {
    auto figures = read_figures_named(read_words(task, attribute), mode);
    if (figures) return std::move(figures).value();
    task.reject(attribute, "has a letter that names no piece", figures.error().remedy);
    return {};
}

std::optional<rules::FigureIndex> read_one_piece(const XmlElement& task, std::string_view attribute,
                                                 const rules::Mode& mode) {
    const std::vector<rules::FigureIndex> pieces = read_pieces(task, attribute, mode);
    if (pieces.size() > 1) task.reject(attribute, "names several pieces", "give one letter");
    return pieces.empty() ? std::nullopt : std::optional{pieces.front()};
}

std::vector<rules::Action> read_task_keys(const XmlElement& task) {
    const std::span known = std::span{control_names}.first(rules::actions.size());
    const std::string text = read_words(task, "Keys");
    std::vector<rules::Action> keys;
    for (const std::string_view word : split(text, ',')) {
        const auto found =
            std::ranges::find_if(known, [word](const ControlName& name) { return same_word(name.element, word); });
        if (found == known.end() || keys.size() == most_task_keys) {
            std::vector<std::string> names;
            for (const ControlName& name : known) names.emplace_back(name.element);
            task.reject("Keys", fmt::format("is not a list of up to {} controls", most_task_keys),
                        "put commas between any of " + alternatives(names));
            break;
        }
        keys.push_back(std::get<rules::Action>(found->control));
    }
    return keys;
}

/// Returns whether `letter` means anything.
bool read_cell(char letter, rules::Point cell, const rules::Mode& mode, DrillTask& task) {
    if (letter == '.' || letter == '_') return true;
    if (letter == 'X' || letter == '#') {
        task.start.board.set(cell, {.figure = rules::Cell::garbage});
        return true;
    }
    const auto named = read_figures_named({&letter, 1}, mode);
    if (!named || named->empty()) return false;
    const rules::FigureIndex figure = named->front();
    if (letter != lower_ascii(letter)) {
        task.start.board.set(cell, {.figure = figure});
        return true;
    }
    auto piece = std::ranges::find(task.guide, figure, &GuidePiece::figure);
    if (piece == task.guide.end()) piece = task.guide.insert(piece, {.figure = figure});
    piece->cells.push_back(cell);
    return true;
}

void read_task_board(const XmlElement& board, const rules::Mode& mode, DrillTask& task) {
    std::string text = board.content();
    std::ranges::replace_if(text, [](char letter) { return letter >= '\t' && letter <= '\r'; }, ' ');
    std::vector<std::string_view> rows = split(text, ' ');
    std::erase(rows, std::string_view{});
    if (std::ssize(rows) > mode.rows) {
        board.error(fmt::format("the board has {} rows", rows.size()), fmt::format("draw at most {}", mode.rows));
        return;
    }
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::size_t index = rows.size() - 1 - static_cast<std::size_t>(y);
        bool good = std::ssize(rows[index]) == mode.columns;
        for (int x = 0; good && x < mode.columns; ++x)
            good = read_cell(rows[index][static_cast<std::size_t>(x)], {x, y}, mode, task);
        if (!good)
            board.error(fmt::format("row {} from the top is not {} cells", index + 1, mode.columns),
                        "write each cell as a dot, an X, or one of IOTJLSZ: a capital for a block, and a small letter "
                        "for the guide");
    }
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < mode.columns; ++x) {
            rules::Cell cell = task.start.board.at({x, y});
            if (!cell.filled()) continue;
            cell.joins = rules::joins_in_text(rows, {x, y});
            task.start.board.set({x, y}, cell);
        }
    }
}

void check_guide(const XmlElement& element, const rules::Mode& mode, const DrillTask& task) {
    if (task.guide.empty()) {
        element.error("the task has no guide", "draw pieces in small letters in its <Board>, or give another Goal");
        return;
    }
    for (const GuidePiece& piece : task.guide) {
        if (piece.cells.size() == mode.figures[piece.figure].blocks.size()) continue;
        element.error(fmt::format("the guide has {} of {}", counted(piece.cells.size(), "cell"),
                                  lower_case(mode.figures[piece.figure].name)),
                      "draw each piece once, with four cells, and put a second one in the next task");
        return;
    }
    if (!plan_guide(mode, task.start, task.guide, task.last))
        element.error("the guide cannot be built from this queue",
                      "check each piece's shape, and that it comes after the pieces that it rests on");
}

void check_task(const XmlElement& element, const rules::Mode& mode, const DrillTask& task) {
    if (task.start.board.full_rows().any()) element.error("the board has a full row", "leave a gap in it");
    else if (task.last && std::ranges::count(task.guide, *task.last, &GuidePiece::figure) == 0)
        element.reject("Last", "is not a piece of the guide", "draw it in small letters, or remove Last");
    else if (task.goal == TaskGoal::guide) check_guide(element, mode, task);
    else if (!task.guide.empty())
        element.error("a task with this Goal makes its own guide", "write the board's blocks in capitals");
    else if (task.goal == TaskGoal::perfect_clear &&
             (task.start.board.block_count() % 2 != 0 || perfect_clear_rows(task) > tallest_clear))
        element.error("this board cannot be a perfect clear to find",
                      fmt::format("draw an even number of blocks, in at most {} rows", tallest_clear));
}

DrillTask read_task(const XmlElement& element, const rules::Mode& mode) {
    DrillTask task{.start = {.board = rules::Board{mode}, .queue = read_pieces(element, "Queue", mode)},
                   .text = read_words(element, "Text"),
                   .keys = read_task_keys(element)};
    task.start.given = task.start.queue.size();
    task.start.held = read_one_piece(element, "Hold", mode);
    task.last = read_one_piece(element, "Last", mode);
    task.goal = element
                    .keyword<TaskGoal>("Goal", {{"guide", TaskGoal::guide},
                                                {"perfect-clear", TaskGoal::perfect_clear},
                                                {"finesse", TaskGoal::finesse}})
                    .value_or(task.goal);
    if (task.goal == TaskGoal::finesse) task.pieces = element.integer("Pieces", {1, 10'000}).value_or(20);
    if (const std::optional<XmlElement> board = element.child("Board")) read_task_board(*board, mode, task);
    if (!element.load_failed()) check_task(element, mode, task);  // An earlier error could be the cause of these.
    return task;
}

Drill read_drill(const XmlElement& root) {
    const rules::Mode mode = practice_mode();
    Drill drill{.name = read_words(root, "Name"),
                .description = read_words(root, "Description"),
                .order = root.integer("Order")};
    if (drill.name.empty()) drill.name = utf8_of(root.file().stem());
    const std::vector<XmlElement> tasks = root.children("Task");
    if (tasks.empty() || tasks.size() > most_tasks)
        root.error("the drill has " + counted(tasks.size(), "task"),
                   fmt::format("give it from 1 to {} <Task> elements", most_tasks));
    for (std::size_t index = 0; index < std::min(tasks.size(), most_tasks); ++index)
        drill.tasks.push_back(read_task(tasks[index], mode));
    return drill;
}

}  // namespace

Result<Drill> load_drill(const std::filesystem::path& file) { return load_xml(file, {"Drill"}, read_drill); }

int perfect_clear_rows(const DrillTask& task) {
    const rules::Board& board = task.start.board;
    const int rows = board.stack_height() > 0 ? board.stack_height() : 4;
    const int fewest = (rows * board.width() - board.block_count()) % 4 == 0 ? rows : rows + 1;
    const int pieces = static_cast<int>(task.start.given) + (task.start.held ? 1 : 0);
    return std::max(fewest, std::min((board.block_count() + 4 * pieces) / board.width(), tallest_clear));
}

}  // namespace skewfall::game
