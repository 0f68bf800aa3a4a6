#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>

#include <skewfall/core/utf8.hpp>
#include <support/encoding.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool is_utf8(std::string_view bytes) {
    int owed = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((owed > 0) != (ones == 1) || ones > 4) return false;
        owed = ones == 1 ? owed - 1 : std::max(ones - 1, 0);
    }
    return owed == 0;
}

/// UTF-16 or UTF-32, in one byte order.
struct WideEncoding {
    std::size_t width;
    bool big_endian;

    [[nodiscard]] char32_t unit(std::string_view bytes, std::size_t at) const {
        char32_t value = 0;
        for (std::size_t index = 0; index < width; ++index)
            value = value << 8U | static_cast<unsigned char>(bytes[at + (big_endian ? index : width - 1 - index)]);
        return value;
    }
};

/// The encoding in which the text starts with a mark or with ASCII, as all of our formats do.
std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
    for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        const char32_t first = bytes.size() < encoding.width ? 0 : encoding.unit(bytes, 0);
        if (first == U'\uFEFF' || (first > 0 && first < 0x80)) return encoding;
    }
    return std::nullopt;
}

std::string from_wide(std::string_view bytes, WideEncoding encoding) {
    std::string text;
    for (std::size_t at = 0; at + encoding.width <= bytes.size(); at += encoding.width) {
        char32_t code = encoding.unit(bytes, at);
        const char32_t next = at + 2 * encoding.width <= bytes.size() ? encoding.unit(bytes, at + encoding.width) : 0;
        if (code >> 10U == 0xD800U >> 10U && next >> 10U == 0xDC00U >> 10U) {
            code = 0x10000 + ((code & 0x3FFU) << 10U | (next & 0x3FFU));
            at += encoding.width;
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 0x20);
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
    }
    return text;
}

bool declares_windows_1252(std::string_view bytes) {
    const std::size_t start = bytes.find("<?xml");
    if (start == std::string_view::npos) return false;
    const std::string declaration = lower_case(bytes.substr(start, bytes.find('>', start) - start));
    return std::ranges::any_of(std::initializer_list<std::string_view>{"8859-1", "8859_1", "latin", "1252"},
                               [&](std::string_view name) { return declaration.find(name) != std::string::npos; });
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        plain.append(text.substr(0, end));
        text.remove_prefix(end + 1);
        if (!text.starts_with('\n')) plain += '\n';
    }
    plain.append(text);
    return plain;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string converted;
    if (const std::optional<WideEncoding> wide = wide_encoding_of(bytes)) {
        converted = from_wide(bytes, *wide);
    } else {
        const bool marked = bytes.starts_with(utf8_mark);
        if (marked) bytes.remove_prefix(utf8_mark.size());
        const bool legacy = !is_utf8(bytes) || (!marked && declares_windows_1252(bytes));
        converted = legacy ? from_windows_1252(bytes) : std::string{bytes};
    }
    std::string_view text = converted;
    while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
    return with_plain_line_ends(text);
}

}  // namespace skewfall
