#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The two datagrams that are exchanged outside a connection: a query, and a host's answer. Their layout is the same in
// every version.

namespace skewfall::game::net {

/// The release. Machines play together only if theirs are equal.
[[nodiscard]] std::string own_version();

/// What a host tells anyone who asks.
struct Advert {
    std::string version = own_version();
    std::string host_name;
    std::string mode_name;
    int players = 1;
    bool playing = false;  ///< The match has begun, so nobody can connect.

    bool operator==(const Advert&) const = default;
};

struct Answer {
    std::uint64_t nonce = 0;   ///< The query's.
    std::uint64_t game = 0;    ///< The same at each of the host's addresses.
    std::uint32_t cookie = 0;  ///< Needed to connect. It proves that the asker receives at the address it claims.
    Advert advert;
};

/// A query is padded to this size, which no answer exceeds. So a forged query gains its sender nothing.
inline constexpr std::size_t query_size = 256;

[[nodiscard]] std::string encode_query(std::uint64_t nonce);
/// Returns the nonce.
[[nodiscard]] std::optional<std::uint64_t> decode_query(std::string_view datagram);

// Both clean the advert's text with `clean_name`.
[[nodiscard]] std::string encode_answer(Answer answer);
[[nodiscard]] std::optional<Answer> decode_answer(std::string_view datagram);

/// 64 bits from the system, which nobody can predict.
[[nodiscard]] std::uint64_t secret_number();

}  // namespace skewfall::game::net
