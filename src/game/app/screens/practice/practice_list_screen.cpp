#include <algorithm>
#include <cmath>
#include <limits>

#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/app/context.hpp>
#include <game/app/screens/practice/drill_screen.hpp>
#include <game/app/screens/practice/free_board_screen.hpp>
#include <game/app/screens/practice/practice_list_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/board/guide_outline.hpp>
#include <game/catalogue/catalogue.hpp>

namespace skewfall::game {

PracticeListScreen::PracticeListScreen(Context& context)
    : MenuScreen{context},
      file_{artless_file(practice_mode())},
      pictured_{file_->mode, {}, 0},
      view_{context.view_style, *file_, pictured_} {
    for (const Catalogue::Entry& entry : drill_catalogue(context.folders).entries) {
        Result<Drill> loaded = within_own_limits(entry.file, [&] { return load_drill(entry.file); });
        context.log(loaded.diagnostics());
        if (loaded) entries_.push_back({loaded->name, loaded->description, std::make_shared<const Drill>(*loaded)});
        else entries_.push_back({entry.name, brief_text(loaded.error())});
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        constexpr int last = std::numeric_limits<int>::max();
        return entry.drill ? entry.drill->order.value_or(last) : last;
    });
    entries_.insert(entries_.begin(),
                    {"Free board",
                     "No gravity and no clock. Paint a board or paste a fumen, type the queue, undo anything, and ask "
                     "for the bot's move or a perfect clear."});
}

void PracticeListScreen::relabel() {
    Context& shared = context();
    std::vector<Menu::Item> items;
    for (const Entry& entry : entries_) {
        Menu::Item& item = items.emplace_back(Menu::Item{.label = entry.name});
        if (items.size() == 1) item.choose = [&shared] { shared.open<FreeBoardScreen>(); };
        else if (entry.drill) item.choose = [&shared, &entry] { shared.open<DrillScreen>(entry.drill); };
        else item.note = "Bad file";
    }
    menu().set_items(std::move(items));
    hints_ = menu_hints("Practise");
    hints_.push_back({{back_label(shared.device)}, "Back"});
}

void PracticeListScreen::handle(const TimedEvent& timed) {
    if (clicks(timed.event, back_)) go_back();
    else MenuScreen::handle(timed);
}

void PracticeListScreen::go_back() { context().screens.pop(); }

void PracticeListScreen::draw(Painter& painter, Milliseconds now) {
    const Page page = draw_page(painter, context().theme, "Practice", age(now));
    const UiPainter& ui = page.ui;
    back_ = page.back;
    draw_hint_line(ui, page.hints, hints_, TextAlign::centre);

    CanvasRect card = page.content;
    card.width = std::round(card.width * 0.34f);
    ui.card(card);
    menu().draw_column(ui, card.grown(-ui.px(14)), 50);
    card.x = card.right() + ui.px(16);
    card.width = page.content.right() - card.x;
    ui.card(card);

    const Entry& entry = entries_[menu().selected()];
    const bool bad = !entry.drill && menu().selected() > 0;
    const CanvasRect inside = card.grown(-ui.px(28));
    const float picture_width = bad ? 0 : std::round(inside.width * 0.44f);
    const float room = inside.width - picture_width - ui.px(24);
    ui.text({inside.x, inside.y + ui.px(28)}, entry.name, bold(32, ui.colors.text, room));
    draw_paragraph(ui, glm::vec2{inside.x, inside.y + ui.px(66)}, entry.text,
                   {.size = 16, .color = bad ? ui.colors.danger : ui.colors.dim_text, .room = room}, 16);
    if (entry.drill)
        ui.text({inside.x, inside.bottom()}, counted(entry.drill->tasks.size(), "task"), {.color = ui.colors.dim_text});
    if (!bad) draw_picture(painter, ui, {inside.right() - picture_width, inside.y, picture_width, inside.height});
}

void PracticeListScreen::draw_picture(Painter& painter, const UiPainter& ui, const CanvasRect& rect) {
    const std::shared_ptr<const Drill>& drill = entries_[menu().selected()].drill;
    const DrillTask* task = drill ? &drill->tasks.front() : nullptr;
    if (std::exchange(shown_, menu().selected()) != menu().selected()) {
        rules::Setup setup;
        if (task != nullptr) setup = {.board = task->start.board, .queue = task->start.queue};
        pictured_ = {file_->mode, {}, 0, std::move(setup)};
        pictured_.clear_events();
        view_.reset();
    }
    const Layout layout = lay_out_well(rect, file_->mode, context().view_style);
    view_.draw(painter, layout);
    if (task == nullptr) return;
    for (const GuidePiece& piece : task->guide)
        draw_guide_outline(ui, layout, piece.cells, view_.clip_table().of({.figure = piece.figure}).accent, true);
}

}  // namespace skewfall::game
