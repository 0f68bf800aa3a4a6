#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/catalogue/mode_list.hpp>
#include <game/catalogue/piece_names.hpp>
#include <game/theme/partial_theme.hpp>

namespace skewfall::game {
namespace {

/// What people call a tetromino, or type for its letter.
constexpr auto piece_nicknames = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"0", "O"}, {"square", "O"}, {"box", "O"}, {"1", "I"}, {"line", "I"}, {"bar", "I"}, {"stick", "I"}});

std::string remedy_for_piece(const std::string& name, std::vector<std::string> figures) {
    for (const std::string_view element : {"Block", "Ghost", "Garbage"})
        if (same_word(name, element)) return fmt::format("write <{}> in place of <Piece>", element);

    std::vector<std::string> meant;
    std::string words = lower_case(name);
    for (const char separator : std::string_view{",;_-./|+"}) std::ranges::replace(words, separator, ' ');
    for (const std::string_view word : split(words, ' ')) {
        if (const auto figure = std::ranges::find(figures, word, lower_case); figure != figures.end())
            meant.push_back(*figure);
        for (const auto& [nickname, letter] : piece_nicknames)
            if (word == nickname) meant.emplace_back(letter);
    }
    if (meant.size() == 1) return fmt::format("did you mean {}?", meant.front());
    if (meant.size() > 1) return "write a <Piece> for each of " + comma_list(meant);

    // A name of one or two letters is part of almost any long word, which says nothing about what was meant.
    if (name.size() > 2) std::erase_if(figures, [](const std::string& figure) { return figure.size() <= 2; });
    const std::optional<std::string> nearest = name.empty() ? std::nullopt : nearest_word(name, figures);
    if (nearest) return fmt::format("did you mean {}?", *nearest);
    return "write I, O, T, S, Z, J or L, or the Name of a <Figure> in the mode that it is for";
}

}  // namespace

std::vector<UnusedPiece> unused_pieces(const Theme& theme, const AppFolders& folders) {
    std::vector<PieceElement> unmatched = theme.piece_elements;
    std::vector<std::string> figures;
    const auto add_figure = [&](std::string_view name) {
        const std::string lower = lower_case(name);
        std::erase_if(unmatched, [&](const PieceElement& piece) { return lower_case(piece.name) == lower; });
        if (!name.empty()) figures.emplace_back(name);
    };
    for (const Tetromino& tetromino : tetrominoes) add_figure(tetromino.name);
    if (unmatched.empty()) return {};  // Most themes need no mode to be read.
    for (const ListedMode& mode : load_modes(folders))
        if (mode.file)
            for (const rules::Figure& figure : mode.file->mode.figures) add_figure(figure.name);

    constexpr std::size_t most_listed = 100;
    unmatched.resize(std::min(unmatched.size(), most_listed));
    std::vector<UnusedPiece> unused;
    for (const PieceElement& piece : unmatched) {
        const std::string message =
            fmt::format("no figure is called \"{:.200}\", so this <Piece> is not used", piece.name);
        unused.push_back(
            {piece.name, {Severity::warning, piece.file, piece.line, message, remedy_for_piece(piece.name, figures)}});
    }
    return unused;
}

Result<Theme> load_checked_theme(const std::filesystem::path& file) {
    Result<Theme> theme = load_theme(file);
    if (!theme) return theme;
    std::vector<Diagnostic> warnings = theme.diagnostics();
    for (const UnusedPiece& piece : unused_pieces(*theme, {share_folder(), own_data_folder()}))
        warnings.push_back(piece.warning);
    return {std::move(theme).value(), std::move(warnings)};
}

}  // namespace skewfall::game
