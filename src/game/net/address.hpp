#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <skewfall/core/result.hpp>

namespace skewfall::game::net {

/// An IPv4 address, whose first number is the highest byte.
using Ip = std::uint32_t;

inline constexpr Ip any_ip = 0;
inline constexpr Ip loopback_ip = 0x7F000001;
inline constexpr std::uint16_t default_port = 27183;

struct Address {
    Ip ip = any_ip;
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

/// A machine to join, whose name may still have to be looked up.
struct Destination {
    std::string host;
    std::uint16_t port = default_port;
};

[[nodiscard]] std::string ip_text(Ip ip);
/// Reads four numbers with dots between them.
[[nodiscard]] std::optional<Ip> parse_ip(std::string_view text);
[[nodiscard]] constexpr bool is_loopback(Ip ip) { return ip >> 24U == loopback_ip >> 24U; }
/// False for the addresses of no machine, of a group and of all machines.
[[nodiscard]] bool is_one_machine(Ip ip);

/// Reads `HOST` or `HOST:PORT`. It looks nothing up.
Result<Destination> parse_destination(std::string_view text);

}  // namespace skewfall::game::net
