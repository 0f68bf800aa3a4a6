#include <fmt/core.h>

#include <game/app/screens/delete_dialog.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

void DeleteDialog::relabel() {
    std::vector<Menu::Item> items{{"Keep", [this] { go_back(); }, back_label(context().device)},
                                  {"Delete", [this] { remove({&game_, 1}); }}};
    if (unfinished_.size() > 1)
        items.push_back({fmt::format("Delete all {}", unfinished_.size()), [this] { remove(unfinished_); }});
    menu().set_items(std::move(items));
}

void DeleteDialog::remove(std::span<const Record> games) {
    for (const Record& game : games) context().archive.remove(game);
    go_back();
}

void DeleteDialog::draw(Painter& painter, Milliseconds now) {
    const auto [ui, content] = draw_dialog(painter, context().theme, {520, 204}, age(now));
    ui.text({content.x, content.y + ui.px(24)}, "Delete this game?", bold(30, ui.colors.text));
    const LabelStyle plain{.size = 16, .color = ui.colors.text, .room = content.width / 2};
    const float baseline = content.y + ui.px(60);
    const float name = ui.text({content.x, baseline}, game_.mode_name, plain);
    const ShortText result = game_.match ? clock_text(game_.outcome.time) : ranked_text(game_);
    ui.text({content.x + name, baseline}, ShortText{"  ·  "} << result << "  ·  " << date_text(game_.date), plain);

    const std::string_view warning =
        context().archive.is_best(game_)
            ? "This is your personal best. Its replay is deleted for good, and your next best takes its place."
            : "Its replay is deleted for good, and it no longer counts in your totals.";
    draw_paragraph(ui, glm::vec2{content.x, content.y + ui.px(94)}, warning,
                   {.color = ui.colors.dim_text, .room = content.width}, 2);
    menu().draw_row(ui, {content.x, content.bottom() - ui.px(46), content.width, ui.px(46)});
}

}  // namespace skewfall::game
