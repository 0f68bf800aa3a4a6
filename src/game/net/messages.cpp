#include <algorithm>
#include <type_traits>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>

#include <game/net/messages.hpp>
#include <game/net/names.hpp>
#include <game/net/transport.hpp>
#include <game/replay/replay_fields.hpp>
#include <game/replay/step_bytes.hpp>

namespace skewfall::game {

template <> struct Fields<net::Refusal> : Enumeration<net::Refusal::begun> {};
template <> struct Fields<net::Cause> : Enumeration<net::Cause::overworked> {};

template <> struct Fields<net::Hello> {
    static void list(auto& io, auto& hello) {
        io(hello.version, hello.name);
        if (hello.version == net::own_version()) io(hello.entrant);
    }
};

template <> struct Fields<net::Refused> {
    static void list(auto& io, auto& refused) { io(refused.why, refused.version); }
};

template <> struct Fields<net::Member> {
    static void list(auto& io, auto& member) { io(member.name, member.entrant); }
};

template <> struct Fields<net::Roster> {
    static void list(auto& io, auto& roster) { io(roster.mode_name, roster.members, roster.board); }
};

template <> struct Fields<net::Start> {
    static void list(auto& io, auto& start) { io(start.setup, start.names, start.board); }
};

template <> struct Fields<net::Progress> {
    static void list(ByteWriter& out, const net::Progress& progress) {
        out(progress.round, progress.board, progress.time, progress.hash);
        write_steps(out, progress.steps);
    }
    static void list(ByteReader& in, net::Progress& progress) {
        in(progress.round, progress.board, progress.time, progress.hash);
        ByteReader::require(progress.time >= Milliseconds{0} && progress.time <= longest_game);
        progress.steps = read_steps(in, {}, progress.time, net::largest_guest_message);
    }
};

template <> struct Fields<net::Gone> {
    static void list(auto& io, auto& gone) { io(gone.board, gone.cause, gone.round, gone.time); }
};

template <> struct Fields<net::RematchWish> {
    static void list(auto& io, auto& wish) { io(wish.board); }
};

namespace net {
namespace {

constexpr int longest_network_side = 100;

// Each of these cleans a message's text, and returns whether the message is valid.

bool make_safe(Hello& hello) {
    hello.version = clean_name(hello.version);
    hello.name = clean_name(hello.name);
    hello.entrant.handicap = {};
    return !find_fault(hello.entrant.handling);
}

bool make_safe(Refused& refused) {
    refused.version = clean_name(refused.version);
    return true;
}

bool make_safe(Roster& roster) {
    roster.mode_name = clean_name(roster.mode_name);
    for (Member& member : roster.members) member.name = clean_name(member.name);
    return roster.members.size() <= rules::most_boards && roster.board < roster.members.size();
}

bool make_safe(Start& start) {
    start.setup.mode = with_safe_text(std::move(start.setup.mode));
    for (std::string& name : start.names) name = clean_name(name);
    return !find_network_fault(start.setup) && start.names.size() == start.setup.entrants.size() && start.board > 0 &&
           start.board < start.names.size();
}

bool make_safe(const Progress& progress) { return progress.board < rules::most_boards; }
bool make_safe(const Gone& gone) { return gone.board < rules::most_boards && gone.time >= Milliseconds{0}; }
bool make_safe(const RematchWish& wish) { return wish.board < rules::most_boards; }

template <std::size_t Kind = 0> Message read_message(ByteReader& in, std::size_t kind) {
    if constexpr (Kind == std::variant_size_v<Message>) {
        throw ByteReader::Malformed{};
    } else {
        if (kind != Kind) return read_message<Kind + 1>(in, kind);
        std::variant_alternative_t<Kind, Message> message;
        if constexpr (!std::is_empty_v<decltype(message)>) {
            in(message);
            ByteReader::require(make_safe(message));
        }
        return message;
    }
}

}  // namespace

std::string encode(const Message& message) {
    ByteWriter out;
    out(message.index());
    std::visit(
        [&out]<class Kind>([[maybe_unused]] const Kind& content) {
            if constexpr (!std::is_empty_v<Kind>) out(content);
        },
        message);
    return out.bytes();
}

std::optional<Message> decode(std::string_view bytes) {
    if (bytes.size() > largest_host_message) return std::nullopt;
    try {
        ByteReader in{bytes};
        std::size_t kind = 0;
        in(kind);
        Message message = read_message(in, kind);
        if (in.at_end() || std::holds_alternative<Hello>(message)) return message;
        return std::nullopt;
    } catch (const ByteReader::Malformed&) {
        return std::nullopt;
    } catch (const ByteReader::Unknown&) {
        return std::nullopt;
    }
}

rules::Mode with_safe_text(rules::Mode mode) {
    mode.name = printable(mode.name);
    mode.description = printable(mode.description);
    for (rules::Figure& figure : mode.figures) figure.name = printable(figure.name);
    return mode;
}

std::optional<std::string> find_network_fault(const rules::MatchSetup& setup) {
    constexpr std::size_t room_for_players = 1024;
    if (auto fault = find_fault(setup)) return fault;
    if (setup.delivery != rules::Delivery::on_receipt) return "the boards share one clock";
    if (std::max(setup.mode.columns, setup.mode.rows + setup.mode.hidden_rows) > longest_network_side)
        return fmt::format("the board is more than {} cells wide, or high with its hidden rows", longest_network_side);
    ByteWriter out;
    out(setup.mode);
    if (out.bytes().size() + room_for_players > largest_host_message) return "the mode is too large to send";
    return std::nullopt;
}

}  // namespace net
}  // namespace skewfall::game
