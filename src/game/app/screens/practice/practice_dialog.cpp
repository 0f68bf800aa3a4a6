#include <algorithm>

#include <game/app/context.hpp>
#include <game/app/screens/practice/practice_dialog.hpp>

namespace skewfall::game {

PracticeDialog::PracticeDialog(Context& context, std::string heading, std::string text, std::vector<Menu::Item> items,
                               std::size_t back)
    : MenuScreen{context}, heading_{std::move(heading)}, text_{std::move(text)} {
    for (Menu::Item& item : items)
        item.choose = [&context, then = std::move(item.choose)] {
            context.screens.pop();
            if (then) then();
        };
    back_ = items[back].choose;
    menu().set_items(std::move(items));
}

void PracticeDialog::handle(const TimedEvent& timed) {
    if (command_of(context().settings.bindings, timed.event) == Command::pause) go_back();
    else MenuScreen::handle(timed);
}

void PracticeDialog::draw(Painter& painter, Milliseconds now) {
    constexpr float head = 84;
    constexpr float row = 36;
    const float rows = menu().height() / Menu::row_height;
    const auto [ui, content] = draw_dialog(painter, context().theme, {360, head + rows * row}, age(now));
    ui.text({content.x, content.y + ui.px(30)}, heading_, bold(34, ui.colors.text, content.width));
    ui.text({content.x, content.y + ui.px(58)}, text_, {.color = ui.colors.dim_text, .room = content.width});
    menu().draw_column(ui, {content.x, content.y + ui.px(head), content.width, content.height}, row);
}

}  // namespace skewfall::game
