#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Comparing text in UTF-8 as people do, whatever the locale.
namespace skewfall {

[[nodiscard]] constexpr char lower_ascii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// `text` with its Latin, Greek and Cyrillic capitals made small.
[[nodiscard]] std::string lower_case(std::string_view text);

/// `lower` with its accents as marks of their own, as macOS spells the names of files. It knows the small letters of
/// Europe, and kana.
[[nodiscard]] std::string decomposed(std::string lower);

/// The same for all the spellings that Windows or macOS take for one name.
[[nodiscard]] std::string folded_name(const std::filesystem::path& name);

}  // namespace skewfall
