#include <algorithm>

#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/notation.hpp>
#include <support/words.hpp>

namespace skewfall::detail {

Notation notation_of(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('<')) return Notation::xml;
    if (text.starts_with('{')) return Notation::json;
    if (looks_like_libgdx(text)) return Notation::libgdx;
    const bool commented = text.starts_with("//") || text.starts_with("/*");
    return commented && text.find("\"frames\"") != std::string_view::npos ? Notation::json : Notation::other;
}

std::string_view root_name_of(std::string_view xml) {
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1)) {
        const std::string_view tag = xml.substr(at + 1);
        if (tag.starts_with("!--")) at = std::min(xml.find("-->", at), xml.size());
        else if (!tag.starts_with('?') && !tag.starts_with('!')) {
            const std::size_t end = tag.find_first_of(" \t\n/>");
            return end == std::string_view::npos ? std::string_view{} : tag.substr(0, end);
        }
    }
    return {};
}

}  // namespace skewfall::detail
