#pragma once

#include <filesystem>
#include <memory>

#include <skewfall/core/result.hpp>

namespace skewfall {

namespace detail {
struct Outlines;
class Font;
}  // namespace detail

/// The letters of a font file. Copies share them, and any thread may use them. It needs no GL.
class Typeface {
public:
    /// One with no letters.
    Typeface() = default;

    explicit operator bool() const { return outlines_ != nullptr; }
    /// Whether it can draw `letter`.
    [[nodiscard]] bool has(char32_t letter) const;

    /// Whether both came from the same load.
    bool operator==(const Typeface&) const = default;

private:
    friend Result<Typeface> load_typeface(const std::filesystem::path& file);
    friend class detail::Font;

    std::shared_ptr<const detail::Outlines> outlines_;
};

/// Reads a TrueType, OpenType or BDF font, whatever its name ends in; of a collection, the first. Every letter is
/// decoded now. One that is damaged, huge or too intricate is left out, with a warning.
Result<Typeface> load_typeface(const std::filesystem::path& file);

/// The typefaces that a Canvas writes in. The built-in one supplies the letters that they lack.
struct FontFamily {
    Typeface regular{};
    Typeface bold{};  ///< For `FontWeight::extrabold`. With none, `regular`.
    /// 0.25 to 2. At 1 their capitals are `cap_height` ems tall, as the built-in ones are; a very wide font is smaller.
    float scale = 1;

    bool operator==(const FontFamily&) const = default;
};

}  // namespace skewfall
