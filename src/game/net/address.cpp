#include <vector>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/number_in.hpp>
#include <support/words.hpp>

#include <game/net/address.hpp>

namespace skewfall::game::net {
namespace {

bool is_host(std::string_view host) {
    constexpr std::size_t longest_host = 253;
    if (host.find_first_not_of("0123456789.") == std::string_view::npos)
        return is_one_machine(parse_ip(host).value_or(any_ip));
    return host.size() <= longest_host &&
           lower_case(host).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
}

}  // namespace

std::string ip_text(Ip ip) {
    return fmt::format("{}.{}.{}.{}", ip >> 24U, ip >> 16U & 0xFFU, ip >> 8U & 0xFFU, ip & 0xFFU);
}

std::optional<Ip> parse_ip(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '.');
    if (parts.size() != 4) return std::nullopt;
    Ip ip = 0;
    for (const std::string_view part : parts) {
        const std::optional<unsigned> number = number_in<unsigned>(part, {0, UINT8_MAX});
        if (!number) return std::nullopt;
        ip = ip << 8U | *number;
    }
    return ip;
}

bool is_one_machine(Ip ip) { return ip >> 24U != 0 && ip >> 24U < 224; }

Result<Destination> parse_destination(std::string_view text) {
    text = trimmed(text);
    const std::size_t colon = text.find(':');
    const std::string_view host = text.substr(0, colon);
    const unsigned port = colon == std::string_view::npos
                              ? default_port
                              : number_in<unsigned>(text.substr(colon + 1), {0, UINT16_MAX}).value_or(0);
    if (port != 0 && is_host(host)) return Destination{std::string{host}, static_cast<std::uint16_t>(port)};
    return Diagnostic{.message = fmt::format("\"{}\" is not the address of a machine", brief_name(text)),
                      .remedy = "give a name or an IPv4 address, such as 192.168.1.20 or 192.168.1.20:27183"};
}

}  // namespace skewfall::game::net
