#pragma once

#include <algorithm>

#include <game/board/playfield.hpp>

#include "fixtures.hpp"

namespace skewfall::test {

/// A game and its blocks, kept in step.
struct Mirror {
    game::GameFile file;
    rules::Game game;
    game::ViewStyle view_style;
    game::Playfield field{view_style, file, game};
    game::Layout layout = game::lay_out({0, 0, 1280, 720}, file.mode, view_style);
    Milliseconds time{0};

    explicit Mirror(game::GameFile given, rules::Seed seed = 1, const game::Theme& theme = shipped_theme())
        : file{std::move(given)}, game{file.mode, {}, seed}, view_style{theme} {}

    void frame(Milliseconds step) {
        time += step;
        game.advance_to(time);
        field.follow(game, game.events(), time);
        field.arrange(game, layout);
        game.clear_events();
    }

    void drop(Milliseconds step = Milliseconds{50}) {
        tap(game, rules::Action::hard_drop);
        frame(step);
    }

    [[nodiscard]] bool shows_board() const {
        const rules::RowSet full = game.clearing_rows();
        rules::Board board = game.board();
        board.cut(full);  // The view shows the cut as soon as the rows begin to dissolve.
        for (int y = 0; y < game.board().height(); ++y) {
            for (int x = 0; x < game.board().width(); ++x) {
                const rules::Cell cell = board.at({x, y});
                const Entity block = field.board().block_at({x, y});
                if (static_cast<bool>(block) != (cell.filled() && !full[static_cast<std::size_t>(y)])) return false;
                if (block && !wears(block, {x, y}, field.clip_table().of(cell))) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool wears(Entity block, glm::vec2 cell, const game::BlockClips& block_clips) const {
        const Block seen = field.scene().describe(block);
        // In a chain, a block may still be on its way down from the row above.
        const float above = rules::has_chains(file.mode) && game.phase() == rules::Phase::clearing ? 1 : 0;
        return seen.position == glm::vec3{cell.x, std::clamp(seen.position.y, cell.y, cell.y + above), 0} &&
               (game.ending() || seen.clip == block_clips.idle.clip || seen.clip == block_clips.shine.clip);
    }

    [[nodiscard]] bool shows(const game::FigureView& view, std::optional<rules::Piece> piece) const {
        if (!piece) return view.blocks().empty();
        const rules::Figure& figure = file.mode.figures[piece->figure];
        if (view.blocks().size() != figure.blocks.size()) return false;
        for (std::size_t index = 0; index < figure.blocks.size(); ++index) {
            const rules::Point cell = rules::cell_of(figure, *piece, index);
            if (glm::vec2{field.scene().position(view.blocks()[index])} != glm::vec2{cell.x, cell.y}) return false;
        }
        return true;
    }
};

}  // namespace skewfall::test
