#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/words.hpp>

#include <game/app/context.hpp>
#include <game/app/screens/match/seat_card.hpp>
#include <game/app/screens/network/host_screen.hpp>
#include <game/app/screens/settings/option_page.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/net/udp_socket.hpp>

namespace skewfall::game {
namespace {

net::Listener listen_for(const rules::Mode& mode, const NetworkOptions& options) {
    const rules::MatchSetup setup{
        .mode = net::with_safe_text(mode), .entrants = {{}, {}}, .delivery = rules::Delivery::on_receipt};
    if (const auto fault = net::find_network_fault(setup))
        throw Error{{.message = "this mode cannot be played over a network: " + *fault}};
    return net::listen_at({options.loopback_only ? net::loopback_ip : net::any_ip, options.port}).value();
}

/// The first few at which other machines can reach `listening`; or else loopback.
std::vector<std::string> addresses_of(net::Address listening) {
    constexpr std::size_t most_shown = 3;
    std::vector<std::string> addresses;
    for (const net::Interface& each : net::list_interfaces())
        if (listening.ip == net::any_ip && !net::is_loopback(each.own) && addresses.size() < most_shown)
            addresses.push_back(net::ip_text(each.own));
    if (addresses.empty()) addresses.push_back(net::ip_text(net::loopback_ip));
    for (std::string& address : addresses)
        if (listening.port != net::default_port) address += fmt::format(":{}", listening.port);
    return addresses;
}

}  // namespace

HostScreen::HostScreen(Context& context, std::shared_ptr<const GameFile> file, const rules::Mode& mode)
    : NetworkPage{context, "Host a match"},
      file_{std::move(file)},
      listener_{listen_for(mode, context.network)},
      lobby_{std::in_place, std::move(listener_.transport), mode, own_member(context.settings)} {
    describe(mode);
}

void HostScreen::relabel() {
    if (!lobby_) return;
    lobby_->rename_host(context().settings.player_name);
    members_ = lobby_->members();
    applicants_ = lobby_->applicants();
    std::vector<Row> rows{{"start",
                           {.label = "Start the match",
                            .choose = [this] { start(); },
                            .note = members_.size() > 1 ? counted(members_.size(), "player") : "Waiting for guests…"}}};
    add_applicant_rows(rows);
    for (std::size_t board = 0; board < members_.size(); ++board) {
        const auto& [name, entrant] = members_[board];
        const std::string handicap = handicap_text(entrant.handicap);
        rows.push_back({"member " + name,
                        {.label = board == 0 ? name + " (you)" : name,
                         .choose = [this, board] { open_handicap(board); },
                         .note = handicap.empty() ? "No handicap" : handicap}});
    }
    for (std::size_t board = 1; board < members_.size(); ++board)
        rows.push_back({"remove " + members_[board].name,
                        {"Send " + members_[board].name + " away", [this, board] { lobby_->remove(board); }}});
    rows.push_back(name_row());
    set_rows(std::move(rows));
}

void HostScreen::update(Milliseconds now) {
    now_ = now;
    if (!lobby_) return;
    MenuScreen::update(now);
    lobby_->update(now);
    const std::vector<net::Member>& members = lobby_->members();
    const auto edited = edited_ ? std::ranges::find(members, edited_->name, &net::Member::name) : members.end();
    if (edited != members.end() && *edited != *edited_)
        lobby_->set_handicap(static_cast<std::size_t>(edited - members.begin()), edited_->entrant.handicap);
    if (&context().screens.top() == this) edited_.reset();

    const std::vector<net::Applicant> applicants = lobby_->applicants();
    if (applicants_.empty() && !applicants.empty()) context().sounds.play(Cue::menu_move);
    if (members != members_ || applicants != applicants_) relabel();
    card().note = applicants.empty() ? lobby_->note() : applicants.front().member.name + " asks to join";
}

void HostScreen::describe(const rules::Mode& mode) {
    const auto rounds = static_cast<std::size_t>(mode.match.value_or(rules::MatchRules{}).rounds_to_win);
    const bool listed = listener_.address.ip == net::any_ip && port() == net::default_port;
    card() = {.caption = "YOUR ADDRESS",
              .headlines = addresses_of(listener_.address),
              .paragraphs = {fmt::format("{}, first to {}, for up to four players.", brief_name(mode.name),
                                         counted(rounds, "round")),
                             listed ? "Friends on your network find this game in their list, or type the address."
                                    : "Friends join by typing the address.",
                             fmt::format("It uses UDP port {}. Traffic is not encrypted.", port())}};
}

void HostScreen::add_applicant_rows(std::vector<Row>& rows) {
    for (const net::Applicant& applicant : applicants_) {
        const net::PeerId peer = applicant.peer;
        const std::string& name = applicant.member.name;
        rows.push_back({fmt::format("admit {}", peer),
                        {.label = "Admit " + name,
                         .choose = [this, peer] { lobby_->admit(peer); },
                         .note = "from " + applicant.address}});
        rows.push_back({fmt::format("refuse {}", peer), {"Refuse " + name, [this, peer] { lobby_->refuse(peer); }}});
    }
}

void HostScreen::open_handicap(std::size_t board) {
    net::Member& member = edited_.emplace(members_[board]);
    std::vector<SettingsScreen::Tab> tabs;
    tabs.push_back(
        {"Handicap", "Evens out a match between unequal players.",
         std::make_unique<OptionPage>(context().sounds, handicap_options(member.entrant.handicap, file_->mode.rows),
                                      SettingsPage::Preview::none)});
    context().open<SettingsScreen>(member.name, std::move(tabs));
}

void HostScreen::start() {
    if (lobby_->members().size() < rules::fewest_boards) {
        context().notify("Admit a guest first");
        return;
    }
    std::unique_ptr<net::NetworkMatch> match =
        lobby_->start(context().seed.value_or(net::secret_number()), now_, id_of_mode_file(file_->source));
    lobby_.reset();
    replace_with_match(context(), *this, file_, std::move(match));
}

}  // namespace skewfall::game
