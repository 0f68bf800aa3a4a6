#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include <iconv.h>

#include <support/encoding.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

using namespace std::string_view_literals;

/// Empty if the system does not know `charset`.
std::string to_utf8(std::string_view bytes, const std::string& charset) {
    iconv_t converter = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
    const std::size_t unit = charset.starts_with("UTF-32") ? 4 : charset.starts_with("UTF-16") ? 2 : 1;
    std::string text;
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());  // NOLINT(*-const-cast): iconv only reads it.
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool invalid = iconv(converter, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block.data(), out);
        if (!invalid) continue;
        text += undecoded_mark;
        in += std::min(unit, left);
        left -= std::min(unit, left);
    }
    iconv_close(converter);
    return text;
}

/// The `encoding` of the XML declaration at the start of `bytes`, if there is one.
std::string declared_charset(std::string_view bytes) {
    const std::string head = lower_case(trimmed(bytes.substr(0, std::min<std::size_t>(bytes.find('>'), 1024))));
    const std::size_t quote = head.find_first_of("\"'", head.find("encoding"));
    if (!head.starts_with("<?xml") || quote == std::string::npos) return {};
    std::string name = head.substr(quote + 1, head.find(head[quote], quote + 1) - quote - 1);

    // Editors write these names for the larger charsets that they really use, and browsers read them so.
    constexpr std::array<std::pair<std::string_view, const char*>, 6> supersets{{{"iso-8859-1", "CP1252"},
                                                                                 {"latin1", "CP1252"},
                                                                                 {"latin-1", "CP1252"},
                                                                                 {"shift_jis", "CP932"},
                                                                                 {"gb2312", "GBK"},
                                                                                 {"us-ascii", "UTF-8"}}};
    for (const auto& [label, superset] : supersets)
        if (name == label) return superset;
    return name;
}

std::string stated_charset(std::string_view bytes) {
    // Byte-order marks, and the start of an XML declaration in UTF-16.
    constexpr std::array<std::pair<std::string_view, const char*>, 6> marks{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                             {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                             {"\xFF\xFE"sv, "UTF-16LE"},
                                                                             {"\xFE\xFF"sv, "UTF-16BE"},
                                                                             {"<\0?\0"sv, "UTF-16LE"},
                                                                             {"\0<\0?"sv, "UTF-16BE"}}};
    for (const auto& [mark, charset] : marks)
        if (bytes.starts_with(mark)) return charset;
    // A declaration cannot name a charset that it is not written in. .NET writes "utf-16" into UTF-8 files.
    const std::string declared = declared_charset(bytes);
    return !declared.empty() && to_utf8("<?", declared) == "<?" ? declared : "UTF-8";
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
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const std::string converted = to_utf8(bytes, stated_charset(bytes));
    std::string_view text = converted;
    while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    return with_plain_line_ends(text);
}

std::optional<Diagnostic> find_undecoded(std::string_view text, const std::filesystem::path& file, int line) {
    const std::size_t mark = text.find(undecoded_mark);
    if (mark == std::string_view::npos) return std::nullopt;
    return Diagnostic{.file = file,
                      .line = line + static_cast<int>(std::ranges::count(text.substr(0, mark), '\n')),
                      .message = "this line " + std::string{undecoded_problem},
                      .remedy = std::string{undecoded_remedy}};
}

}  // namespace skewfall
