#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/image.hpp>
#include <skewfall/core/result.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall {

/// One sheet of pixels.
struct AtlasPage {
    Image image{};                 ///< As stored.
    std::filesystem::path file{};  ///< The file that holds the pixels.
    bool premultiplied = false;    ///< Its colours are already multiplied by its alpha.
};

/// How a packer turned a frame to store it.
enum class AtlasTurn : std::uint8_t { none, clockwise, half, anticlockwise };

/// A place on a page or a frame. y points down.
struct AtlasPoint {
    double x = 0;
    double y = 0;

    bool operator==(const AtlasPoint&) const = default;
};

/// Three corners, in either winding.
using AtlasTriangle = std::array<AtlasPoint, 3>;

/// Distances in from the edges of the upright, untrimmed frame, in pixels.
struct AtlasBorders {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const AtlasBorders&) const = default;
};

/// One picture of an atlas, as it is stored. `restore_frame` gives it as it was drawn.
struct AtlasFrame {
    std::string name{};  ///< As written: it may be empty, or the same as another's.
    std::size_t page = 0;
    TexelRect rect{};  ///< As it lies on the page, and inside it. Empty if the whole frame was trimmed away.
    AtlasTurn turn = AtlasTurn::none;
    int left = 0;      ///< The clear columns that were trimmed from the left of the upright frame.
    int top = 0;       ///< The clear rows that were trimmed from its top.
    PixelSize size{};  ///< Upright and untrimmed.
    std::optional<Milliseconds> duration{};  ///< Set if the format times each frame.
    /// In pixels of the page. If there are any, only what they cover of `rect` belongs to the frame.
    std::vector<AtlasTriangle> triangles{};

    // Drawing does not use these, but `pack` keeps them.
    std::optional<AtlasPoint> pivot{};              ///< From 0 to 1 across `size`; it may lie outside.
    std::optional<AtlasBorders> nine_patch{};       ///< The borders that do not stretch.
    std::optional<AtlasBorders> content_padding{};  ///< Round the contents of a nine-patch.
};

/// A named rectangle of the frames, as Aseprite marks one. Drawing does not use it, but `pack` keeps it.
struct AtlasSlice {
    /// The slice's shape from one frame until the next key's frame.
    struct Key {
        std::size_t frame = 0;
        TexelRect bounds{};                 ///< In the untrimmed frame. Empty where the slice is absent.
        std::optional<TexelRect> center{};  ///< The part that stretches, from the corner of `bounds`.
        std::optional<AtlasPoint> pivot{};  ///< In pixels from that corner.
    };

    std::string name{};
    std::vector<Key> keys{};
    std::optional<Color> color{};  ///< The slice's colour in the editor.
    std::string data{};            ///< The artist's note.
};

/// An animation as its file states it. `timeline_of` says how it plays.
struct AtlasClip {
    std::string name{};                     ///< Empty for the one animation of a GIF or an untagged sprite.
    std::vector<std::size_t> frames{};      ///< One cycle, as indices into `Atlas::frames`. At least one.
    std::vector<Milliseconds> durations{};  ///< One for each of `frames`, or none. A zero halts the clip there.
    std::optional<Loops> loops{};           ///< Only if the file counts them; else the clip's use decides.
    bool ping_pong = false;                 ///< The cycle goes there and back, and `loops` counts each way.
    bool guessed = false;                   ///< Not stated, but grouped from numbered names.
};

/// Named frames and animations, whichever tool made them.
struct Atlas {
    std::string format{};  ///< For people: "Aseprite JSON".
    std::vector<AtlasPage> pages{};
    std::vector<AtlasFrame> frames{};  ///< In file order, and then those of linked files. At least one.
    std::vector<AtlasClip> clips{};    ///< The stated clips, then the guessed ones.
    bool cut = false;  ///< A description or a grid has cut the frames out. If not, each is a whole picture.
    std::vector<AtlasSlice> slices{};
};

/// Cuts a sheet into cells, row by row. Cells that the right or bottom edge cuts off are dropped.
struct AtlasGrid {
    PixelSize cell{};
    int margin = 0;   ///< Before the first column and row.
    int spacing = 0;  ///< Between cells.

    bool operator==(const AtlasGrid&) const = default;
};

/// How `load_atlas` reads a file.
struct AtlasOptions {
    /// For a plain image, which is otherwise one frame; cells are named by number, from 0. Each frame of a GIF or an
    /// Aseprite sprite is cut alike. A file that describes its own frames ignores it, with a warning.
    std::optional<AtlasGrid> grid{};

    // For a folder.
    std::vector<std::filesystem::path> left_out{};        ///< Files in it that must not be read.
    std::function<void(std::size_t count)> on_picture{};  ///< Called for each picture, with the total count.
};

/// Reads an atlas, an image, or a folder or zip of images. The contents decide the format, whatever the name ends in.
/// An export in a folder gives the frames that it describes, in place of its sheets. An image is cut into frames if its
/// name or a `.mcmeta` says that it is a strip. A path may lead into a zip: `pack.zip/stone.png`.
Result<Atlas> load_atlas(const std::filesystem::path& file, const AtlasOptions& options = {});

/// The frame as it was drawn: upright, untrimmed and not premultiplied.
[[nodiscard]] Image restore_frame(const Atlas& atlas, std::size_t frame);

/// Where a frame came from, for people: `T_1.png`, or `run 3 in hero.png`.
[[nodiscard]] std::string source_of(const Atlas& atlas, std::size_t frame);

/// The first frame or clip called `name`. Failing that, case, folders and an image's extension are ignored.
[[nodiscard]] std::optional<std::size_t> find_frame(const Atlas& atlas, std::string_view name);
[[nodiscard]] std::optional<std::size_t> find_clip(const Atlas& atlas, std::string_view name);

/// The time of a frame whose file gives it none.
inline constexpr Milliseconds usual_frame_time{100};

/// `clip` ready to play, as indices of frames. `loops` applies unless the file counts them.
[[nodiscard]] Clip<std::size_t> timeline_of(const AtlasClip& clip, Loops loops = forever);

// For making an atlas of your own.

/// A frame that is neither trimmed nor turned.
[[nodiscard]] AtlasFrame whole_frame(std::string name, std::size_t page, TexelRect rect);

/// Adds a page that is one frame.
void add_picture(Atlas& atlas, std::string name, AtlasPage page);

/// The cells of `area`, row by row.
[[nodiscard]] std::vector<TexelRect> cells_of(TexelRect area, const AtlasGrid& grid);

/// A clip of `order`, timed if all those frames are.
[[nodiscard]] AtlasClip clip_of_frames(std::string name, std::vector<std::size_t> order,
                                       const std::vector<AtlasFrame>& frames);

/// `name` without an ending such as ".png" or ".aseprite".
[[nodiscard]] std::string_view without_extension(std::string_view name);

}  // namespace skewfall
