#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <game/net/address.hpp>
#include <game/net/advert.hpp>
#include <game/net/rate_limit.hpp>

namespace skewfall::game::net {

/// Decides what a host does with datagrams from machines that are not connected. They cost it no memory.
class Gate {
public:
    Gate();

    /// Until it is first called, nothing is answered and nobody may connect.
    void advertise(Advert advert) { advert_ = std::move(advert); }

    /// The reply to `datagram`, if it is a query and its sender has not asked too often.
    [[nodiscard]] std::optional<std::string> answer(Ip from, std::string_view datagram, Milliseconds now);
    [[nodiscard]] bool may_connect(Ip from, std::uint32_t cookie, Milliseconds now);

private:
    [[nodiscard]] std::uint32_t cookie_of(Ip ip) const;

    std::optional<Advert> advert_;
    std::uint64_t game_ = secret_number();
    std::array<std::array<std::uint32_t, 256>, 4> secrets_{};  ///< For each value of each byte of an address.
    RateLimitByAddress queries_;
    RateLimitByAddress connections_;
};

}  // namespace skewfall::game::net
