#include <random>
#include <utility>

#include <skewfall/core/version.hpp>

#include <game/net/advert.hpp>
#include <game/net/names.hpp>
#include <game/replay/bytes.hpp>
#include <game/rules/round.hpp>

namespace skewfall::game {

template <> struct Fields<net::Answer> {
    static void list(auto& io, auto& answer) {
        auto& advert = answer.advert;
        io(answer.nonce, answer.game, answer.cookie);
        io(advert.version, advert.host_name, advert.mode_name, advert.players, advert.playing);
    }
};

namespace net {
namespace {

// No datagram of ENet's starts with these two bytes, unless it is compressed.
constexpr std::string_view query_mark = "\xFF\xFFSkewfall?";
constexpr std::string_view answer_mark = "\xFF\xFFSkewfall!";
constexpr std::size_t nonce_size = 8;

void clean(Advert& advert) {
    for (std::string* text : {&advert.version, &advert.host_name, &advert.mode_name}) *text = clean_name(*text);
}

}  // namespace

std::string own_version() { return SKEWFALL_VERSION; }

std::string encode_query(std::uint64_t nonce) {
    ByteWriter out;
    out.raw(query_mark);
    out.fixed(nonce, nonce_size);
    out.raw(std::string(query_size - out.bytes().size(), '\0'));
    return out.bytes();
}

std::optional<std::uint64_t> decode_query(std::string_view datagram) {
    if (datagram.size() != query_size || !datagram.starts_with(query_mark)) return std::nullopt;
    return ByteReader{datagram.substr(query_mark.size())}.fixed(nonce_size);
}

std::string encode_answer(Answer answer) {
    clean(answer.advert);
    ByteWriter out;
    out.raw(answer_mark);
    out(answer);
    return out.bytes();
}

std::optional<Answer> decode_answer(std::string_view datagram) {
    if (datagram.size() > query_size || !datagram.starts_with(answer_mark)) return std::nullopt;
    Answer answer;
    try {
        ByteReader{datagram.substr(answer_mark.size())}(answer);
    } catch (const ByteReader::Malformed&) {
        return std::nullopt;
    }
    if (answer.advert.players < 1 || std::cmp_greater(answer.advert.players, rules::most_boards)) return std::nullopt;
    clean(answer.advert);
    return answer;
}

std::uint64_t secret_number() {
    thread_local std::random_device device;
    return std::uint64_t{device()} << 32U | device();
}

}  // namespace net
}  // namespace skewfall::game
