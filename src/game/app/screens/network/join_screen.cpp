#include <utility>
#include <vector>

#include <fmt/core.h>

#include <game/app/context.hpp>
#include <game/app/screens/network/guest_screen.hpp>
#include <game/app/screens/network/join_screen.hpp>
#include <game/app/screens/network/text_dialog.hpp>

namespace skewfall::game {
namespace {

std::string state_of(const net::Advert& advert) {
    if (advert.version != net::own_version()) return "Version " + advert.version;
    if (advert.playing) return "Playing";
    return fmt::format("{} of {}", advert.players, rules::most_boards);
}

}  // namespace

JoinScreen::JoinScreen(Context& context) : NetworkPage{context, "Join a match"} {
    card() = {
        .caption = "GAMES ON YOUR NETWORK",
        .paragraphs = {"One player chooses Host a match. Their game then shows here, and they let you in.",
                       "If it does not show, type the address that is on their screen.", "Traffic is not encrypted."}};
}

void JoinScreen::activate(Milliseconds now) {
    NetworkPage::activate(now);
    if (!context().network.loopback_only) search_.emplace(context().network.port);
    relabel();
}

void JoinScreen::relabel() {
    std::vector<Row> rows;
    if (search_)
        for (const net::FoundGame& game : search_->games()) rows.push_back(row_of(game));
    if (context().network.loopback_only) card().headlines = {"The search is off"};
    else card().headlines = {rows.empty() ? "Searching…" : fmt::format("{} found", rows.size())};
    // A game that is found takes the selection from this row.
    rows.push_back({rows.empty() ? "no games" : "address", {"Type an address", [this] { ask_for_address(); }}});
    rows.push_back(name_row());
    set_rows(std::move(rows));
}

void JoinScreen::update(Milliseconds now) {
    MenuScreen::update(now);
    if (search_ && search_->update(now)) relabel();
}

NetworkPage::Row JoinScreen::row_of(const net::FoundGame& game) const {
    const net::Destination destination{net::ip_text(game.address.ip), game.address.port};
    return {destination.host,
            {.label = game.advert.host_name,
             .choose = [&shared = context(), destination] { shared.open<GuestScreen>(destination); },
             .note = fmt::format("{}  ·  {}  ·  {}", game.advert.mode_name, state_of(game.advert), destination.host)}};
}

void JoinScreen::ask_for_address() {
    const auto accept = [this](const std::string& text) -> std::optional<std::string> {
        const Result<net::Destination> destination = net::parse_destination(text);
        if (!destination) return sentence_of(destination.error());
        address_ = text;
        context().screens.pop();
        context().open<GuestScreen>(*destination);
        return std::nullopt;
    };
    context().open<TextDialog>(
        TextDialog::Request{.heading = "The host’s address",
                            .help = "As their screen shows it, such as 192.168.1.20. A machine’s name works too.",
                            .text = address_,
                            .longest = 100,
                            .accept = accept});
}

}  // namespace skewfall::game
