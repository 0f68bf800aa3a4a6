#pragma once

#include <game/net/network_match.hpp>

namespace skewfall::game::net {

/// The host's side of a match. It checks each guest's steps and passes them on, and decides when a round ends and who
/// is gone. Every guest hears of these in the order in which the host took them.
class HostMatch final : public NetworkMatch {
public:
    /// `peers` is by board, with nothing for the host's. Each has been sent its Start.
    HostMatch(Connections connections, std::vector<std::optional<PeerId>> peers, const Start& start, Milliseconds now,
              std::uint64_t mode_file_id)
        : NetworkMatch{std::move(connections), std::move(peers), start, now, mode_file_id} {}

private:
    void before_messages(Milliseconds gap) override;
    void take(std::size_t from, const std::optional<Message>& message) override;
    void supervise() override;

    void take_progress(std::size_t from, const Progress& progress);
    void supervise_round();
    void expel(std::size_t board, Cause cause) { announce_gone(board, cause, log().round().time()); }
};

}  // namespace skewfall::game::net
