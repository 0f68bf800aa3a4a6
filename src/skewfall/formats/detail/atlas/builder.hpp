#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/problems.hpp>
#include <support/limits.hpp>

namespace skewfall::detail {

/// What a description says of a page.
struct PageSource {
    std::string name;  ///< The image's name, as written; it may be empty.
    PixelSize size;    ///< Empty if it is not stated.
    bool premultiplied = false;
    std::optional<Color> key;
    bool may_share_name = false;  ///< If the image is not found, one named like the description will do.
};

/// Collects what a format's reader finds. It loads the images and makes the checks that all formats share, so a reader
/// only translates. It continues after an error, so that one run finds them all.
class AtlasBuilder {
public:
    explicit AtlasBuilder(std::filesystem::path file) : file_{std::move(file)} {}

    /// The file that lines and images' names refer to.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    void set_file(std::filesystem::path file) {
        file_ = std::move(file);
        names_.clear();
    }
    void set_format(std::string format) { atlas_.format = std::move(format); }
    void set_uncut() { atlas_.cut = false; }
    /// `program` is text that names what wrote the file, on which the numbering of frames can depend.
    void set_program(std::string_view program) { numbering_ = numbering_of_program(program); }

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    /// Whether a limit has been reached. Anything added afterwards is dropped.
    [[nodiscard]] bool full() const { return full_; }

    /// Ends the load now, rather than after decoding a gigabyte, if the images of these names are too large together.
    void expect_pages(std::span<const std::string_view> names) const;
    /// Returns the page's index. After an error, the page has no pixels.
    std::size_t load_page(const PageSource& source, int line);
    std::size_t add_page(AtlasPage page);
    /// Every frame keeps its index, even a wrong one. A repeated name in a file gets a warning, unless the format tells
    /// them apart by a `serial` number.
    void add_frame(AtlasFrame frame, int line = 0, std::int64_t serial = -1);
    void add_slice(AtlasSlice slice);
    void add_clip(AtlasClip clip, int line = 0);
    /// Whether `grid` cuts `sheet` into at least one cell, and not too many. If not, reports an error.
    bool accepts_grid(PixelSize sheet, const AtlasGrid& grid, int line = 0);
    /// Groups the numbered frames that are in no clip with a name.
    [[nodiscard]] std::vector<AtlasClip> numbered_clips() const;
    /// Adds `numbered_clips`, but only if no clip has a name: a file that names clips has listed all its animations.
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
    Numbering numbering_ = Numbering::unknown;
    std::set<std::pair<std::string, std::int64_t>> names_;  ///< The frame names of `file_`, with their serial numbers.
    /// By file, colour key and premultiplication.
    std::map<std::tuple<std::filesystem::path, std::int64_t, bool>, std::size_t> loaded_;
    std::int64_t frame_pixels_left_ = most_decoded_bytes / sizeof(Color);
    std::int64_t frames_left_ = most_atlas_frames;
    std::int64_t steps_left_ = 1 << 22;  ///< The frames that all clips together may still have.
    bool full_ = false;
};

}  // namespace skewfall::detail
