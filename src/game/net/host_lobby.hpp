#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <game/net/network_match.hpp>

namespace skewfall::game::net {

/// Someone who has asked to join.
struct Applicant {
    PeerId peer = 0;
    std::string address;
    Member member;

    bool operator==(const Applicant&) const = default;
};

/// A hosted match before it begins: who has asked to join, and who has been admitted.
class HostLobby {
public:
    /// `mode` must have no `find_network_fault`.
    HostLobby(std::unique_ptr<Transport> transport, rules::Mode mode, Member host);

    /// Call it in every frame.
    void update(Milliseconds now);

    /// By board: the host, and then the guests. No two have the same name.
    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    /// Oldest first. Of those at one address only the first is listed, so that one machine cannot fill the list.
    [[nodiscard]] std::vector<Applicant> applicants() const;
    /// The latest thing worth telling the host, such as that someone has another version.
    [[nodiscard]] const std::string& note() const { return note_; }

    // These two do nothing for an applicant who has gone.
    void admit(PeerId peer);
    /// Its address is refused without asking for the next half minute.
    void refuse(PeerId peer);

    void rename_host(std::string_view name);
    /// Sends an admitted guest away.
    void remove(std::size_t board);
    /// Does nothing if the mode does not allow `handicap`.
    void set_handicap(std::size_t board, rules::Handicap handicap);

    /// There must be two members or more. The lobby cannot be used afterwards.
    [[nodiscard]] std::unique_ptr<NetworkMatch> start(rules::Seed seed, Milliseconds now,
                                                      std::uint64_t mode_file_id = 0);

private:
    /// A connection that has not been admitted.
    struct Caller {
        std::string address;
        Milliseconds since{0};
        std::optional<Member> member;  ///< Once it has said Hello.
    };

    void take(const Arrival& arrival);
    void greet(PeerId peer, Caller& caller, const Hello& hello);
    void turn_away(PeerId peer, Refusal why);
    void turn_away_callers(Refusal why);
    void forget(PeerId peer);
    void announce();
    [[nodiscard]] Advert advert() const;
    [[nodiscard]] std::string unused_name(const std::string& wanted) const;

    Connections connections_;
    rules::Mode mode_;
    std::vector<Member> members_;
    std::vector<std::optional<PeerId>> peers_{std::nullopt};  ///< One for each of `members_`.
    std::map<PeerId, Caller> callers_;
    std::map<std::string, Milliseconds> refused_;  ///< When each address was.
    std::string note_;
    Milliseconds now_{0};
};

}  // namespace skewfall::game::net
