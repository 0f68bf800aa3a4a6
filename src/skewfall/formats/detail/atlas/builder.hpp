#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include <skewfall/core/detail/limits.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/problems.hpp>

namespace skewfall::detail {

/// Readers refuse larger numbers, so that sums of them cannot overflow.
inline constexpr int largest_atlas_number = 1 << 24;

/// What a description says of a page.
struct PageSource {
    std::string name;  ///< Of its image, as written; it may be empty.
    PixelSize size;    ///< Empty if it is not stated.
    bool premultiplied = false;
    std::optional<Color> key;
    bool may_share_name = false;  ///< If the image is not found, one named like the description will do.
};

/// Gathers what a reader finds. It looks for the images and checks what is wrong alike in every format, so a reader
/// only translates. It goes on after an error, so that one run finds them all.
class AtlasBuilder {
public:
    explicit AtlasBuilder(std::filesystem::path file) : file_{std::move(file)} {}

    /// The file that lines and images' names refer to.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    void set_file(std::filesystem::path file) { file_ = std::move(file); }
    void set_format(std::string format) { atlas_.format = std::move(format); }
    void set_uncut() { atlas_.cut = false; }

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    /// Whether it has refused to grow. Whatever more is added is dropped.
    [[nodiscard]] bool full() const { return full_; }

    /// Ends the load now, rather than after decoding a gigabyte, if the images of these names are too large together.
    void expect_pages(std::span<const std::string_view> names) const;
    /// Returns the page's index. After an error, the page has no pixels.
    std::size_t load_page(const PageSource& source, int line);
    std::size_t add_page(AtlasPage page);
    /// Every frame keeps its index, even a wrong one.
    void add_frame(AtlasFrame frame, int line = 0);
    void add_clip(AtlasClip clip, int line = 0);
    /// Whether `grid` cuts `sheet` into at least one cell, and not too many. If not, it has said so.
    bool accepts_grid(PixelSize sheet, const AtlasGrid& grid, int line = 0);
    /// Groups into clips the numbered frames that are in none with a name.
    void guess_loose_clips();
    /// The same, but only if no clip has a name: a file that names some has said what is an animation.
    void guess_missing_clips();

    void error(int line, std::string message, std::string remedy);
    void warn(int line, std::string message, std::string remedy);
    void report(std::span<const Diagnostic> diagnostics);

    Result<Atlas> finish() &&;

private:
    std::optional<std::filesystem::path> find_image(const PageSource& source, int line);
    void check_frame(AtlasFrame& frame, int line);
    void check_name(std::string& name, int line);
    void spend(std::int64_t& left, std::int64_t amount, const char* excess);

    std::filesystem::path file_;
    Atlas atlas_{.cut = true};
    Problems problems_;
    /// By file, colour key and premultiplication.
    std::map<std::tuple<std::filesystem::path, std::int64_t, bool>, std::size_t> loaded_;
    std::int64_t frame_pixels_left_ = most_decoded_bytes / sizeof(Color);
    std::int64_t frames_left_ = most_atlas_frames;
    std::int64_t steps_left_ = 1 << 22;  ///< Of clips.
    bool full_ = false;
};

}  // namespace skewfall::detail
