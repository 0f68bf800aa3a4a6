#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include <skewfall/core/utf8.hpp>

#include <game/fumen/format.hpp>
#include <game/fumen/fumen.hpp>
#include <game/fumen/quiz.hpp>

namespace skewfall::game {

namespace {

using rules::Orientation;
using rules::Point;
namespace format = fumen_format;

constexpr int rows_of_version_110 = 21;
constexpr std::size_t prefix_size = 5;

Error damaged_fumen(std::string_view how) {
    return Error{{.message = fmt::format("the fumen is damaged: {}", how),
                  .remedy = "copy all of it again, and nothing after it"}};
}

/// The numbers of a fumen, without the marks and white space that break its lines.
class DigitReader {
public:
    explicit DigitReader(std::string_view text) : rest_{text} {}

    [[nodiscard]] bool at_end() {
        constexpr std::u32string_view skipped = U"? \t\r\n\u00a0\u200b\u3000";
        for (std::string_view after = rest_;
             !after.empty() && skipped.find(take_code_point(after)) != std::u32string_view::npos;)
            rest_ = after;
        return rest_.empty();
    }

    int take(int count) {
        int number = 0;
        for (int digit = 0; digit < count; ++digit) {
            if (at_end()) throw damaged_fumen("it is cut short");
            const std::size_t value = format::digits.find(rest_.front());
            if (value == std::string_view::npos)
                throw Error{{.message = fmt::format("the fumen is damaged at \"{}\"", brief_name(rest_)),
                             .remedy = "leave out what is not part of it, or copy it again"}};
            number += static_cast<int>(value) << (6 * digit);
            rest_.remove_prefix(1);
        }
        return number;
    }

private:
    std::string_view rest_;
};

/// Takes `%XX` or `%uXXXX` from the front of `text`, or else one character.
char32_t take_escaped(std::string_view& text) {
    for (const auto& [mark, size] : {std::pair<std::string_view, std::size_t>{"%u", 4}, {"%", 2}}) {
        if (!text.starts_with(mark) || text.size() < mark.size() + size) continue;
        const std::string hex{text.substr(mark.size(), size)};
        unsigned unit = 0;
        if (std::from_chars(hex.data(), hex.data() + size, unit, 16).ptr != hex.data() + size) continue;
        text.remove_prefix(mark.size() + size);
        return unit;
    }
    return take_code_point(text);
}

std::string unescaped(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        char32_t code = take_escaped(text);
        if (code >= 0xD800 && code < 0xDC00 && !text.empty()) {
            std::string_view after = text;
            if (const char32_t low = take_escaped(after); low >= 0xDC00 && low < 0xE000) {
                code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
                text = after;
            }
        }
        append_utf8(result, code);
    }
    return result;
}

std::string read_comment(DigitReader& in) {
    const auto length = static_cast<std::size_t>(in.take(format::length_digits));
    std::string text;
    while (text.size() < length)
        for (int group = in.take(format::group_digits), left = format::group_characters; left > 0;
             --left, group /= format::character_base)
            text += static_cast<char>(' ' + group % format::character_base);
    text.resize(length);
    return unescaped(text);
}

/// Applies a page's changes to `field`. Returns how many further pages have none, and so leave out their field.
int read_changes(DigitReader& in, FumenField& field, int rows) {
    const int cells = format::cell_count(rows);
    for (int index = 0; index < cells;) {
        const int run = in.take(format::run_digits);
        const int change = run / cells - format::no_change;
        const int length = run % cells + 1;
        if (index + length > cells) throw damaged_fumen("a field has too many cells");
        if (change == 0 && length == cells) return in.take(1);
        for (const int end = index + length; index < end; ++index) {
            char& cell = field.at(format::cell_at(index, rows));
            const int number = static_cast<int>(format::cell_letters.find(cell)) + change;
            if (number < 0 || number >= std::ssize(format::cell_letters))
                throw damaged_fumen("a field has a cell of no known kind");
            cell = format::cell_letters[static_cast<std::size_t>(number)];
        }
    }
    return 0;
}

/// From the cell that a fumen stores to the one that the piece turns about. They differ for the pieces that look the
/// same in several orientations.
Point centre_shift(char letter, Orientation orientation) {
    using enum Orientation;
    if (orientation == spawn && (letter == 'O' || letter == 'S' || letter == 'Z')) return {0, -1};
    if (orientation == reverse && (letter == 'O' || letter == 'I')) return {1, 0};
    if (orientation == right && letter == 'S') return {-1, 0};
    if (orientation != left) return {};
    if (letter == 'O') return {1, -1};
    if (letter == 'I') return {0, -1};
    return {letter == 'Z' ? 1 : 0, 0};
}

FumenPiece piece_at(int number, int rotation, Point stored) {
    using enum Orientation;
    constexpr std::array turned{reverse, right, spawn, left};
    // The blocks beside the centre, as each piece spawns, in the order of `cell_letters`.
    constexpr std::array<std::array<Point, 3>, 7> shapes{{{{{-1, 0}, {1, 0}, {2, 0}}},
                                                          {{{-1, 0}, {1, 0}, {1, 1}}},
                                                          {{{1, 0}, {0, 1}, {1, 1}}},
                                                          {{{1, 0}, {0, 1}, {-1, 1}}},
                                                          {{{-1, 0}, {1, 0}, {0, 1}}},
                                                          {{{-1, 0}, {1, 0}, {-1, 1}}},
                                                          {{{-1, 0}, {0, 1}, {1, 1}}}}};
    const auto kind = static_cast<std::size_t>(number);
    FumenPiece piece{format::cell_letters[kind], turned.at(static_cast<std::size_t>(rotation)), {}};
    piece.cells.fill(stored + centre_shift(piece.letter, piece.orientation));
    for (std::size_t block = 0; block < 3; ++block) {
        Point step = shapes.at(kind - 1)[block];
        for (int turn = 0; turn < static_cast<int>(piece.orientation); ++turn) step = {step.y, -step.x};
        piece.cells[block] = piece.cells[block] + step;
    }
    const auto is_outside = [](Point cell) { return cell.x < 0 || cell.x >= fumen_columns || cell.y < 0; };
    if (std::ranges::any_of(piece.cells, is_outside)) throw damaged_fumen("a piece is outside the field");
    return piece;
}

/// The field that the next page starts from.
FumenField after_lock(const FumenPage& page, unsigned flags) {
    FumenField filled = page.field;
    if (page.piece)
        for (const Point cell : page.piece->cells)
            if (cell.y < fumen_rows) filled.at(cell) = page.piece->letter;

    FumenField next;
    int top = (flags & format::rise_flag) != 0 ? 0 : -1;
    next.row(top++) = filled.row(-1);
    for (int y = 0; y < fumen_rows && top < fumen_rows; ++y)
        if (std::ranges::count(filled.row(y), fumen_empty) > 0) next.row(top++) = filled.row(y);
    if ((flags & format::mirror_flag) != 0)
        for (int y = 0; y < fumen_rows; ++y) std::ranges::reverse(next.row(y));
    return next;
}

std::vector<FumenPage> read_pages(DigitReader in, int rows) {
    std::vector<FumenPage> pages;
    FumenPage page;
    for (int unchanged = 0; pages.empty() || unchanged > 0 || !in.at_end();) {
        if (pages.size() == most_fumen_pages)
            throw Error{{.message = fmt::format("the fumen has more than {} pages", most_fumen_pages),
                         .remedy = "copy only the pages that you need"}};
        unchanged = unchanged > 0 ? unchanged - 1 : read_changes(in, page.field, rows);

        int action = in.take(format::action_digits);
        const auto take_part = [&action](int base) { return std::exchange(action, action / base) % base; };
        const int number = take_part(format::pieces);
        const int rotation = take_part(format::rotations);
        const Point cell = format::cell_at(take_part(format::cell_count(rows)), rows);
        const auto flags = static_cast<unsigned>(action);
        page.piece = number > 0 ? std::optional{piece_at(number, rotation, cell)} : std::nullopt;
        if ((flags & format::comment_flag) != 0) page.comment = read_comment(in);
        pages.push_back(page);

        const bool locks = (flags & format::no_lock_flag) == 0;
        if (locks) page.field = after_lock(page, flags);
        page.comment =
            comment_after(page.comment, locks && page.piece ? std::optional{page.piece->letter} : std::nullopt);
    }
    return pages;
}

/// The letter of a prefix only chooses a view in the fumen editor.
std::size_t start_of_fumen(std::string_view text) {
    std::size_t start = std::string_view::npos;
    for (const std::string_view prefix : {"v115@", "m115@", "d115@", "D115@", "v110@", "m110@", "d110@", "D110@"})
        start = std::min(start, text.find(prefix));
    return start;
}

}  // namespace

FumenField::FumenField() {
    for (FumenRow& cells : rows_) cells.fill(fumen_empty);
}

Result<std::vector<FumenPage>> read_fumen(std::string_view text) {
    if (const std::size_t start = start_of_fumen(text); start != std::string_view::npos) {
        const std::string_view digits = text.substr(start + prefix_size);
        try {
            return read_pages(DigitReader{digits.substr(0, digits.find('&'))},
                              text.substr(start + 1).starts_with("115") ? fumen_rows : rows_of_version_110);
        } catch (const Error& error) {
            return error.diagnostic();
        }
    }
    const bool escaped = text.find("115%40") != std::string_view::npos;
    return Diagnostic{.message = "this is not a fumen of version 115 or 110",
                      .remedy = escaped ? "write @ in place of %40" : "copy the text or link that has v115@ in it"};
}

Result<std::vector<FumenPage>> read_pasted_fumen(std::string_view text) {
    Result<std::vector<FumenPage>> whole = read_fumen(text);
    const std::size_t start = start_of_fumen(text);
    if (whole || start == std::string_view::npos) return whole;
    const std::string own = std::string{format::digits} + "?\r\n";
    const std::size_t end = text.find_first_not_of(own, start + prefix_size);
    if (end == std::string_view::npos) return whole;

    // What looks like more of the fumen is damage, not prose: its pages must not be dropped in silence.
    constexpr int longest_word = 20;
    const std::string_view after = text.substr(end, start_of_fumen(text.substr(end)));
    const auto is_digit = [](char letter, bool) { return format::digits.find(letter) != std::string_view::npos; };
    if (std::search_n(after.begin(), after.end(), longest_word, true, is_digit) != after.end()) return whole;
    Result<std::vector<FumenPage>> first = read_fumen(text.substr(0, end));
    if (first) return first;
    return whole;
}

}  // namespace skewfall::game
