#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <skewfall/core/version.hpp>

#include <game/protocol/messages.hpp>

namespace skewfall::protocol {
namespace {

using Json = nlohmann::json;
using rules::FigureIndex;
using rules::Mode;
using rules::Point;

// Each is in the order of its enumeration.
constexpr auto kind_words = std::to_array<std::string_view>(
    {"rules", "start", "suggest", "play", "new_piece", "stop", "quit", "info", "ready", "error", "suggestion"});
constexpr auto orientation_words = std::to_array<std::string_view>({"north", "east", "south", "west"});
constexpr auto spin_words = std::to_array<std::string_view>({"none", "mini", "full"});

constexpr int bag_size = 7;

/// From the lower left corner of the figure's bounds, as it spawns.
std::vector<Point> shape_of(const rules::Figure& figure) {
    std::vector<Point> shape = figure.blocks;
    for (Point& block : shape) block = block - rules::bounds(figure).low;
    return shape;
}

/// The protocol locates a piece by one of its blocks, which is the same block however the piece is turned.
Point centre_of(const Mode& mode, const rules::Piece& piece) {
    const rules::Figure& figure = mode.figures[piece.figure];
    const std::vector<Point> shape = shape_of(figure);
    const auto centre = std::ranges::find(shape, Point{figure.name == "O" ? 0 : 1, 0});
    return rules::cell_of(figure, piece, static_cast<std::size_t>(centre - shape.begin()));
}

// Reading. Values are never copied, since a copy recurses as deeply as they are nested.

const Json& member(const Json& object, const char* key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

std::string_view text_in(const Json& value) {
    return value.is_string() ? std::string_view{value.get_ref<const std::string&>()} : std::string_view{};
}

template <class Enum> std::optional<Enum> word_in(const Json& value, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, text_in(value));
    return found == words.end() ? std::nullopt : std::optional{static_cast<Enum>(found - words.begin())};
}

std::optional<int> count_in(const Json& value) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > rules::max_count || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

std::optional<FigureIndex> figure_in(const Mode& mode, const Json& value) {
    return rules::figure_named(mode, text_in(value));
}

std::optional<Placement> placement_in(const Mode& mode, const Json& move) {
    const Json& location = member(move, "location");
    const std::optional<FigureIndex> figure = figure_in(mode, member(location, "type"));
    const auto orientation = word_in<rules::Orientation>(member(location, "orientation"), orientation_words);
    const std::optional<int> x = count_in(member(location, "x"));
    const std::optional<int> y = count_in(member(location, "y"));
    if (!figure || !orientation || !x || !y) return std::nullopt;
    rules::Piece piece{.figure = *figure, .orientation = *orientation};
    piece.position = Point{*x, *y} - centre_of(mode, piece);
    return Placement{piece, word_in<rules::Spin>(member(move, "spin"), spin_words).value_or(rules::Spin::none)};
}

/// Missing rows are empty, and so may extra rows be.
std::optional<rules::Board> board_in(const Mode& mode, const Json& rows) {
    if (!rows.is_array()) return std::nullopt;
    rules::Board board{mode};
    Point point;
    for (const Json& row : rows) {
        if (!row.is_array() || std::ssize(row) != board.width()) return std::nullopt;
        for (point.x = 0; point.x < board.width(); ++point.x) {
            const Json& cell = row[static_cast<std::size_t>(point.x)];
            if (cell.is_null()) continue;
            if (!board.contains(point)) return std::nullopt;
            board.set(point, {figure_in(mode, cell).value_or(rules::Cell::garbage)});
        }
        ++point.y;
    }
    return board;
}

std::optional<Position> position_in(const Mode& mode, const Json& start) {
    const std::optional<rules::Board> board = board_in(mode, member(start, "board"));
    const Json& queue = member(start, "queue");
    const Json& hold = member(start, "hold");
    const Json& back_to_back = member(start, "back_to_back");
    if (!board || !queue.is_array()) return std::nullopt;
    Position position{.board = *board,
                      .held = figure_in(mode, hold),
                      .streak = count_in(member(start, "combo")).value_or(0),
                      .back_to_back = back_to_back.is_boolean() && back_to_back.get<bool>()};
    if (!position.held && !hold.is_null()) return std::nullopt;
    for (const Json& piece : queue) {
        const std::optional<FigureIndex> figure = figure_in(mode, piece);
        if (!figure) return std::nullopt;
        position.queue.push_back(*figure);
    }
    return position;
}

void read_suggestion(const Mode& mode, const Json& moves, Message& message) {
    if (!moves.is_array()) return;
    message.moves_listed = !moves.empty();
    for (std::size_t index = 0; index < std::min(moves.size(), most_suggested); ++index)
        if (const std::optional<Placement> move = placement_in(mode, moves[index])) message.moves.push_back(*move);
}

// Writing. No text of ours needs escaping.

std::string line_of(Kind kind, std::string_view members) {
    return fmt::format("{{\"type\":\"{}\"{}{}}}\n", kind_words.at(static_cast<std::size_t>(kind)),
                       members.empty() ? "" : ",", members);
}

void add_item(std::string& items, std::string_view item) { items.append(items.empty() ? "" : ",").append(item); }

std::string figure_text(const Mode& mode, FigureIndex figure) {
    if (figure == rules::Cell::nothing) return "null";
    return fmt::format("\"{}\"", figure < mode.figures.size() ? mode.figures[figure].name : "G");
}

std::string placement_text(const Mode& mode, const Placement& move) {
    const Point centre = centre_of(mode, move.piece);
    return fmt::format(R"({{"location":{{"type":{},"orientation":"{}","x":{},"y":{}}},"spin":"{}"}})",
                       figure_text(mode, move.piece.figure),
                       orientation_words.at(static_cast<std::size_t>(move.piece.orientation)), centre.x, centre.y,
                       spin_words.at(static_cast<std::size_t>(move.spin)));
}

std::string board_text(const Mode& mode, const rules::Board& board) {
    std::string rows;
    for (int y = 0; y < board.height(); ++y) {
        std::string cells;
        for (int x = 0; x < board.width(); ++x) add_item(cells, figure_text(mode, board.at({x, y}).figure));
        add_item(rows, "[" + cells + "]");
    }
    return rows;
}

/// Whether all that has been dealt from the latest bag is always still in the queue.
bool bag_is_visible(const Mode& mode) {
    return mode.randomiser == rules::Randomiser::bag && mode.previews + 2 >= bag_size;
}

std::string randomizer_text(const Mode& mode, const Position& position, int locked) {
    if (!bag_is_visible(mode)) return R"({"type":"unknown"})";
    const std::ptrdiff_t dealt = locked + (position.held ? 1 : 0) + std::ssize(position.queue);
    const auto latest_bag = position.queue.end() - std::min(dealt % bag_size, std::ssize(position.queue));
    std::string left;
    for (FigureIndex figure = 0; figure < bag_size; ++figure)
        if (std::find(latest_bag, position.queue.end(), figure) == position.queue.end())
            add_item(left, figure_text(mode, figure));
    return fmt::format(R"({{"type":"seven_bag","bag_state":[{}]}})", left);
}

}  // namespace

bool suits_protocol(const Mode& mode) {
    const Mode usual;
    const auto alike = [&mode](const rules::Figure& wanted) {
        const std::optional<FigureIndex> found = rules::figure_named(mode, wanted.name);
        return found && std::ranges::is_permutation(shape_of(mode.figures[*found]), shape_of(wanted));
    };
    return mode.columns == usual.columns && mode.rows == usual.rows && mode.hidden_rows == usual.hidden_rows &&
           mode.hold && mode.previews > 0 && mode.figures.size() == bag_size &&
           std::ranges::all_of(usual.figures, alike);
}

Message read_message(const Mode& mode, std::string_view line) {
    if (line.size() > longest_message) return {};
    const Json object = Json::parse(line, nullptr, false);
    if (!member(object, "type").is_string()) return {};
    Message message{.kind = word_in<Kind>(member(object, "type"), kind_words).value_or(Kind::unknown)};
    switch (message.kind) {
        case Kind::start: message.position = position_in(mode, object); break;
        case Kind::new_piece: message.piece = figure_in(mode, member(object, "piece")); break;
        case Kind::error: message.reason = text_in(member(object, "reason")); break;
        case Kind::suggestion: read_suggestion(mode, member(object, "moves"), message); break;
        case Kind::play:
            if (const auto move = placement_in(mode, member(object, "move"))) message.moves = {*move};
            break;
        default: break;
    }
    return message;
}

std::string bare_line(Kind kind) { return line_of(kind, ""); }

std::string info_line() {
    return line_of(Kind::info,
                   R"("name":"Skewfall","version":")" SKEWFALL_VERSION R"(","author":"Skewfall","features":[])");
}

std::string rules_line(const Mode& mode) {
    return line_of(Kind::rules, fmt::format(R"("randomizer":"{}")", bag_is_visible(mode) ? "seven_bag" : "unknown"));
}

std::string start_line(const Mode& mode, const Position& position, int locked) {
    std::string queue;
    for (const FigureIndex figure : position.queue) add_item(queue, figure_text(mode, figure));
    return line_of(
        Kind::start,
        fmt::format(R"("hold":{},"queue":[{}],"combo":{},"back_to_back":{},"randomizer":{},"board":[{}])",
                    figure_text(mode, position.held.value_or(rules::Cell::nothing)), queue, position.streak,
                    position.back_to_back, randomizer_text(mode, position, locked), board_text(mode, position.board)));
}

std::string play_line(const Mode& mode, const Placement& move) {
    return line_of(Kind::play, R"("move":)" + placement_text(mode, move));
}

std::string new_piece_line(const Mode& mode, FigureIndex figure) {
    return line_of(Kind::new_piece, R"("piece":)" + figure_text(mode, figure));
}

std::string suggestion_line(const Mode& mode, std::span<const Placement> moves, std::string_view remark) {
    std::string items;
    for (const Placement& move : moves) add_item(items, placement_text(mode, move));
    return line_of(Kind::suggestion, fmt::format(R"("moves":[{}],"move_info":{{"extra":"{}"}})", items, remark));
}

std::string describe(const Mode& mode, const Placement& move) {
    const Point centre = centre_of(mode, move.piece);
    const std::string spin = fmt::format(", with a {} spin", spin_words.at(static_cast<std::size_t>(move.spin)));
    return fmt::format("{} facing {} at {}, {}{}", mode.figures[move.piece.figure].name,
                       orientation_words.at(static_cast<std::size_t>(move.piece.orientation)), centre.x, centre.y,
                       move.spin == rules::Spin::none ? "" : spin);
}

}  // namespace skewfall::protocol
