#include <utility>

#include <game/board/game_view.hpp>
#include <game/bot/bot.hpp>
#include <game/ui/page.hpp>
#include <tools/preview/game_preview.hpp>

namespace skewfall::preview {
namespace {

/// The game has been played for this long at time zero, so that there is a stack to look at.
constexpr Milliseconds sample_game_lead{6000};
constexpr Milliseconds longest_heard_step{250};

game::GameFile sample_game_file() {
    game::GameFile file{.mode = {.garbage_rows = 3}};
    for (const rules::Figure& figure : file.mode.figures)
        file.figures.push_back({.blocks = std::vector<game::BlockArt>(figure.blocks.size())});
    return file;
}

}  // namespace

struct GamePreview::Round {
    Round(game::ViewStyle& style, const game::GameFile& file)
        : played{file.mode, {}, 4}, bot{played.mode()}, view{style, file, played} {}

    void play_until(Milliseconds time, game::Sounds* sounds) {
        while (bot.due() <= time) {
            played.advance_to(bot.due());
            if (const auto input = bot.act(played)) played.apply(*input);
            present(played.time(), sounds);
        }
        played.advance_to(time);
        present(time, sounds);
    }

    void present(Milliseconds time, game::Sounds* sounds) {
        view.follow(time);
        if (sounds != nullptr) sounds->follow(played);
        played.clear_events();
    }

    rules::Game played;
    rules::Bot bot;
    game::GameView view;
};

GamePreview::GamePreview(std::shared_ptr<const game::Theme> theme)
    : theme_{std::move(theme)}, file_{sample_game_file()} {
    seek(Milliseconds{0});
}

GamePreview::~GamePreview() = default;

void GamePreview::seek(Milliseconds time, game::Sounds* sounds) {
    time %= period;
    const Milliseconds step = time - std::exchange(time_, time);
    const bool restarts = !round_ || step < Milliseconds{0};
    if (restarts) round_ = std::make_unique<Round>(style_, file_);
    round_->play_until(sample_game_lead + time, restarts || step > longest_heard_step ? nullptr : sounds);
}

void GamePreview::draw(game::Painter& painter) {
    painter.canvas().set_font(theme_->font);
    backdrop_.draw(painter, time_);
    const game::Layout layout = game::lay_out(painter.area(), file_.mode, style_);
    const game::UiPainter ui = game::themed_ui(painter, *theme_, layout.unit);

    const CanvasRect header = layout.header.grown(-ui.px(22));
    ui.text({header.x, header.centre().y + ui.px(8)}, theme_->name,
            game::bold(22, ui.colors.text, layout.well.x - ui.px(8) - header.x));
    const CanvasRect foot = game::draw_hint_strip(ui, layout.hints);
    ui.text(foot.centre() + glm::vec2{0, ui.px(5)}, game::credit_of(*theme_),
            {.color = ui.colors.dim_text, .align = TextAlign::centre, .room = foot.width});
    round_->view.draw(painter, layout);
}

}  // namespace skewfall::preview
