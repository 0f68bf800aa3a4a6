#include <game/replay/bytes.hpp>

namespace skewfall::game {
namespace {

// A natural number is LEB128: seven bits a byte, lowest first, with the eighth set on all bytes but the last.
constexpr unsigned digit_bits = 7;
constexpr std::uint64_t more_digits = 1U << digit_bits;

}  // namespace

std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325;
    for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return sum;
}

void ByteWriter::fixed(std::uint64_t value, std::size_t size) {
    for (; size > 0; --size, value >>= 8U) bytes_ += static_cast<char>(value & 0xffU);
}

void ByteWriter::put_natural(std::uint64_t value) {
    for (; value >= more_digits; value >>= digit_bits) fixed(value | more_digits, 1);
    fixed(value, 1);
}

void ByteWriter::put_integer(std::int64_t value) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;  // 0, -1, 1, -2 become 0, 1, 2, 3.
    put_natural(value < 0 ? ~doubled : doubled);
}

std::string_view ByteReader::raw(std::size_t size) {
    require(size <= rest_.size());
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
}

std::uint64_t ByteReader::fixed(std::size_t size) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : raw(size)) {
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

std::uint64_t ByteReader::get_natural(std::uint64_t most) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += digit_bits) {
        const std::uint64_t byte = fixed(1);
        value |= (byte % more_digits) << shift;
        if (byte >= more_digits) continue;
        require(value <= most);
        return value;
    }
    throw Malformed{};
}

std::int64_t ByteReader::get_integer() {
    const std::uint64_t folded = get_natural(UINT64_MAX);
    return static_cast<std::int64_t>(folded % 2 == 1 ? ~(folded >> 1U) : folded >> 1U);
}

}  // namespace skewfall::game
