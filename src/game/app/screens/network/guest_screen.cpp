#include <array>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <game/app/context.hpp>
#include <game/app/screens/match/seat_card.hpp>
#include <game/app/screens/network/guest_screen.hpp>
#include <game/app/screens/network/network_page.hpp>
#include <game/app/stored_modes.hpp>
#include <game/net/enet_transport.hpp>

namespace skewfall::game {
namespace {

constexpr float roster_row_height = 36;

void draw_roster(const UiPainter& ui, CanvasRect row, const net::Roster& roster) {
    for (std::size_t board = 0; board < roster.members.size(); ++board, row.y += row.height) {
        const auto& [name, entrant] = roster.members[board];
        const float baseline = row.centre().y + ui.px(6);
        ui.fill({row.x, row.y, row.width, ui.px(1)}, ui.colors.panel_edge);
        ui.text({row.x, baseline}, board == roster.board ? name + " (you)" : name,
                bold(17, ui.colors.text, row.width / 2));
        ui.text({row.right(), baseline}, handicap_text(entrant.handicap),
                {.size = 14, .color = ui.colors.dim_text, .align = TextAlign::right, .room = row.width / 2});
    }
}

}  // namespace

GuestScreen::GuestScreen(Context& context, net::Destination destination)
    : MenuScreen{context}, destination_{std::move(destination)} {
    connect();
}

void GuestScreen::relabel() {
    std::vector<Menu::Item> items{{lobby_ ? "Leave" : "Back", [this] { go_back(); }, back_label(context().device)}};
    // `update` connects, since new items would destroy the function that is running.
    if (!lobby_) items.insert(items.begin(), {"Try again", [this] { failure_.clear(); }});
    menu().set_items(std::move(items));
}

void GuestScreen::update(Milliseconds now) {
    MenuScreen::update(now);
    if (!lobby_ && failure_.empty()) {
        connect();
        relabel();
    }
    if (!lobby_) return;
    if (std::unique_ptr<net::NetworkMatch> match = lobby_->update(now)) {
        std::shared_ptr<const GameFile> file = file_for(context().folders, match->recorder().replay());
        replace_with_match(context(), *this, std::move(file), std::move(match));
    } else if (!lobby_->failure().empty()) {
        fail(lobby_->failure());
        relabel();
    }
}

void GuestScreen::draw(Painter& painter, Milliseconds now) {
    const net::Roster* const roster = lobby_ && lobby_->roster() ? &*lobby_->roster() : nullptr;
    const float list = roster == nullptr ? 0 : roster_row_height * static_cast<float>(roster->members.size());
    const auto [ui, content] = draw_dialog(painter, context().theme, {520, 170 + list}, age(now));
    const auto [heading, words] = state_text();
    ui.text({content.x, content.y + ui.px(26)}, heading, bold(30, ui.colors.text, content.width));
    draw_paragraph(ui, glm::vec2{content.x, content.y + ui.px(60)}, words,
                   {.color = lobby_ ? ui.colors.dim_text : ui.colors.danger, .room = content.width}, 3);
    if (roster != nullptr)
        draw_roster(ui, {content.x, content.y + ui.px(100), content.width, ui.px(roster_row_height)}, *roster);
    menu().draw_row(ui, {content.x, content.bottom() - ui.px(46), content.width, ui.px(46)});
}

void GuestScreen::go_back() { close_to_title(context(), *this); }

void GuestScreen::connect() {
    auto transport = net::connect_to(destination_, {.loopback_only = context().network.loopback_only});
    const net::Member own = own_member(context().settings);
    if (transport) lobby_.emplace(std::move(transport).value(), net::Hello{.name = own.name, .entrant = own.entrant});
    else fail(sentence_of(transport.error()));
}

void GuestScreen::fail(std::string why) {
    failure_ = std::move(why);
    lobby_.reset();
    context().log(std::array{Diagnostic{.message = failure_}});
}

std::pair<std::string, std::string> GuestScreen::state_text() const {
    if (!lobby_) return {"Could not join", failure_ + "."};
    if (!lobby_->connected())
        return {"Connecting…", fmt::format("To {}, port {}.", destination_.host, destination_.port)};
    const std::optional<net::Roster>& roster = lobby_->roster();
    if (!roster)
        return {"Asking to join…",
                fmt::format("Waiting for the host to let you in, as {}.", own_member(context().settings).name)};
    return {"You are in", fmt::format("Waiting for {} to start {}.", roster->members.front().name, roster->mode_name)};
}

}  // namespace skewfall::game
