#include <game/net/gate.hpp>

namespace skewfall::game::net {
namespace {

constexpr Rate query_rate{.per_second = 10, .burst = 30};
constexpr Rate connection_rate{.per_second = 1, .burst = 12};

}  // namespace

Gate::Gate() {
    for (auto& table : secrets_)
        for (std::uint32_t& secret : table) secret = static_cast<std::uint32_t>(secret_number());
}

std::optional<std::string> Gate::answer(Ip from, std::string_view datagram, Milliseconds now) {
    const std::optional<std::uint64_t> nonce = decode_query(datagram);
    if (!nonce || !advert_ || !is_one_machine(from) || !queries_.allows(from, query_rate, now)) return std::nullopt;
    return encode_answer({*nonce, game_, cookie_of(from), *advert_});
}

bool Gate::may_connect(Ip from, std::uint32_t cookie, Milliseconds now) {
    return advert_ && !advert_->playing && cookie == cookie_of(from) && connections_.allows(from, connection_rate, now);
}

/// Tabulation hashing: one address's cookie says nothing of another's.
std::uint32_t Gate::cookie_of(Ip ip) const {
    std::uint32_t cookie = 0;
    for (const auto& table : secrets_) {
        cookie ^= table[ip & 0xFFU];
        ip >>= 8U;
    }
    return cookie;
}

}  // namespace skewfall::game::net
