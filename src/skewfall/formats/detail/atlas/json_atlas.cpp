#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/json.hpp>
#include <skewfall/formats/detail/text.hpp>

namespace skewfall::detail {
namespace {

/// One JSON file of an atlas.
class JsonSheet {
public:
    JsonSheet(Json root, AtlasBuilder& builder) : root_{std::move(root)}, file_{builder.file()}, builder_{&builder} {}

    [[nodiscard]] const Json& links() const { return root_["meta"]["related_multi_packs"]; }

    [[nodiscard]] std::string format() const {
        if (root_["textures"]) return "Phaser JSON";
        return timed_ ? "Aseprite JSON" : "TexturePacker JSON";
    }

    void read_frames() {
        first_ = builder_->atlas().frames.size();
        const Json& textures = root_["textures"];
        std::vector<std::string_view> images;
        images.reserve(textures.items.size());
        for (const Json& texture : textures.items) images.emplace_back(texture["image"].text);
        builder_->expect_pages(images);
        if (textures)
            for (const Json& texture : textures.items)
                read_page(texture, texture["frames"], textures.items.size() == 1);
        else if (root_["frames"]) read_page(root_["meta"], root_["frames"], true);
        else builder_->error(root_.line, "this JSON has no \"frames\", so it is not an atlas", other_json_remedy());
        count_ = builder_->atlas().frames.size() - first_;
    }

    /// Once every linked file has its frames, since an animation may name theirs.
    void read_clips() {
        builder_->set_file(file_);
        const Json& tags = root_["meta"]["frameTags"];
        for (const Json& tag : tags.items) read_tag(tag);
        if (!root_["animations"].items.empty()) read_animations();
        else if (timed_ && tags.items.empty() && count_ > 1)
            builder_->add_clip(clip_of_tag({.from = first_, .to = first_ + count_ - 1}, builder_->atlas().frames));
    }

private:
    [[nodiscard]] std::string other_json_remedy() const {
        if (root_["tilewidth"]) return "in Tiled, export the tileset as .tsx";
        if (root_["skeleton"]) return "name the .atlas that Spine exported with it";
        return "export the sheet's data from Aseprite or a packer, as JSON hash or array";
    }

    /// The number at `key`, rounded down, or a harmless one after an error. It may be in quotes, as Aseprite's `repeat`
    /// is.
    int whole(const Json& owner, std::string_view key, int low = 0) {
        const Json& value = owner[key];
        const std::optional<double> number = value.kind == Json::Kind::number ? value.number : parse_number(value.text);
        if (number && *number >= low && *number <= largest_atlas_number) return static_cast<int>(std::floor(*number));
        const std::string remedy = fmt::format("give it a number from {} to {}", low, largest_atlas_number);
        if (!value) builder_->error(owner.line, fmt::format("{} has no \"{}\"", subject_, key), remedy);
        else if (!number)
            builder_->error(value.line, fmt::format("\"{}\" of {} is not a number", key, subject_), remedy);
        else builder_->error(value.line, fmt::format("\"{}\" of {} is {}", key, subject_, *number), remedy);
        return std::max(low, 0);
    }

    bool flag(const Json& owner, std::string_view key, bool otherwise) {
        const Json& value = owner[key];
        if (!value) return otherwise;
        if (value.kind == Json::Kind::boolean || value.kind == Json::Kind::number) return value.number != 0;
        if (!same_word(value.text, "true") && !same_word(value.text, "false"))
            builder_->error(value.line, fmt::format("\"{}\" of {} is neither true nor false", key, subject_),
                            "write one of those");
        return same_word(value.text, "true");
    }

    PixelSize size_of(const Json& box) { return {whole(box, "w"), whole(box, "h")}; }

    void read_page(const Json& page, const Json& frames, bool only_page) {
        subject_ = "the sheet's size";
        const Json& image = page["image"];
        const PixelSize size = page["size"]["w"] ? size_of(page["size"]) : PixelSize{};
        const std::size_t index =
            builder_->load_page({.name = image.text, .size = size, .may_share_name = only_page}, image.line);
        for (const Json& frame : frames.items)
            read_frame(frame, frames.kind == Json::Kind::object ? frame.key : frame["filename"].text, index);
    }

    void read_frame(const Json& entry, const std::string& name, std::size_t page) {
        subject_ = fmt::format("the frame \"{}\"", name);
        AtlasFrame frame{.name = name, .page = page};
        if (const Json& box = entry["frame"]) {
            frame.turn = flag(entry, "rotated", false) ? AtlasTurn::clockwise : AtlasTurn::none;
            frame.size = size_of(box);
            const PixelSize stored = turned(frame.size, frame.turn);
            frame.rect = {whole(box, "x"), whole(box, "y"), stored.width, stored.height};
        } else {
            builder_->error(entry.line, subject_ + " has no \"frame\"", "give it one, with x, y, w and h");
        }
        if (flag(entry, "trimmed", true) && entry["sourceSize"]) {
            frame.size = size_of(entry["sourceSize"]);
            if (const Json& kept = entry["spriteSourceSize"]) {
                frame.left = whole(kept, "x", -largest_atlas_number);
                frame.top = whole(kept, "y", -largest_atlas_number);
            }
        }
        if (entry["duration"]) frame.duration = duration_of(entry);
        if (entry["triangles"].items.size() > 2 && !std::exchange(polygons_, true))
            builder_->warn(entry.line, "the frames are packed as polygons, so a frame may show bits of its neighbours",
                           "pack them again as rectangles");
        builder_->add_frame(std::move(frame), entry.line);
    }

    Milliseconds duration_of(const Json& entry) {
        timed_ = true;
        if (const Json& duration = entry["duration"]; duration.kind != Json::Kind::number || duration.number != 0)
            return Milliseconds{whole(entry, "duration", 1)};
        builder_->warn(entry.line, fmt::format("a frame that lasts 0 ms is shown for {}", usual_frame_time.count()),
                       "give it a duration");
        return usual_frame_time;
    }

    TagDirection direction_of(const Json& direction) {
        for (std::size_t index = 0; index < tag_direction_names.size(); ++index)
            if (same_word(direction.text, tag_direction_names[index])) return static_cast<TagDirection>(index);
        if (direction)
            builder_->error(direction.line,
                            fmt::format("{} has the unknown direction \"{}\"", subject_, direction.text),
                            "write forward, reverse, pingpong or pingpong_reverse");
        return TagDirection::forward;
    }

    void read_tag(const Json& entry) {
        subject_ = fmt::format("the tag \"{}\"", entry["name"].text);
        const int from = whole(entry, "from", -largest_atlas_number);
        const int to = whole(entry, "to", -largest_atlas_number);
        const auto frame = [this](int number) { return first_ + static_cast<std::size_t>(number); };
        const Tag tag{entry["name"].text, frame(from), frame(to), direction_of(entry["direction"]),
                      static_cast<Loops>(entry["repeat"] ? whole(entry, "repeat") : 0)};
        if (builder_->full() || count_ == 0) return;
        if (from >= 0 && from <= to && std::cmp_less(to, count_))
            builder_->add_clip(clip_of_tag(tag, builder_->atlas().frames), entry.line);
        else
            builder_->warn(entry.line,
                           fmt::format("{} is left out: it runs from frame {} to {}, but the sheet has frames 0 to {}",
                                       subject_, from, to, count_ - 1),
                           "export all the frames of one sprite, with the empty ones, and without splitting layers");
    }

    void read_animations() {
        const std::vector<AtlasFrame>& frames = builder_->atlas().frames;
        charge(Cost::steps, 4 * frames.size());
        std::map<std::string_view, std::size_t> by_name;  // This file's own come first.
        for (std::size_t step = 0; step < frames.size(); ++step) {
            const std::size_t index = (first_ + step) % frames.size();
            by_name.try_emplace(frames[index].name, index);
        }
        for (const Json& animation : root_["animations"].items) {
            std::vector<std::size_t> order;
            for (const Json& name : animation.items) {
                if (const auto found = by_name.find(name.text); found != by_name.end()) order.push_back(found->second);
                else
                    builder_->warn(
                        name.line,
                        fmt::format(R"(the animation "{}" skips "{}", which is not a frame)", animation.key, name.text),
                        "correct the name, or add the frame");
            }
            builder_->add_clip(clip_of_frames(animation.key, std::move(order), frames), animation.line);
        }
    }

    Json root_;
    std::filesystem::path file_;
    AtlasBuilder* builder_;
    std::string subject_;    ///< What is being read, for messages.
    std::size_t first_ = 0;  ///< Its frames, among the atlas's.
    std::size_t count_ = 0;
    bool timed_ = false;
    bool polygons_ = false;
};

/// Adds to `files` those that the builder's file links, and that are not `known`.
void follow_links(const Json& links, AtlasBuilder& builder, std::vector<std::filesystem::path>& files,
                  std::set<std::filesystem::path>& known) {
    for (const Json& link : links.items) {
        const auto file = find_exported_file(builder.file().parent_path(), link.text);
        if (!file)
            builder.warn(link.line,
                         fmt::format("the linked page \"{}\" was not found, so its frames are missing", link.text),
                         "put it beside this file");
        else if (known.insert(identity_of(*file)).second) files.push_back(*file);
    }
}

/// Whether a backslash in the quoted `path` is no escape that a file's name would have.
bool has_bare_backslash(std::string_view path) {
    for (std::size_t at = path.find('\\'); at < path.size(); at = path.find('\\', at + 2)) {
        const std::string_view next = path.substr(at + 1);
        const bool is_code = next.starts_with('u') && next.find_first_not_of("0123456789abcdefABCDEF", 1) > 4;
        if (!is_code && next.find_first_of("\\/") != 0 && !next.empty()) return true;
    }
    return false;
}

/// Some exporters write a Windows path as it is. That is malformed, or else `\tiles.png` starts with a tab.
Result<Json> parse_sheet(std::string text, AtlasBuilder& builder) {
    constexpr std::string_view key = R"("image")";
    std::optional<std::size_t> first_mended;
    for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
        const std::size_t open = text.find_first_not_of(" \t\r\n:", at + key.size());
        if (open == std::string::npos || text[open] != '"') continue;
        const std::size_t length = std::min(text.find_first_of("\"\n", open + 1), text.size()) - open;
        if (!has_bare_backslash(std::string_view{text}.substr(open, length))) continue;
        std::ranges::replace(std::span{text}.subspan(open, length), '\\', '/');
        first_mended = first_mended.value_or(open);
    }
    if (first_mended)
        builder.warn(1 + static_cast<int>(std::ranges::count(std::span{text}.first(*first_mended), '\n')),
                     "the image's path has single backslashes, which other programs will misread",
                     "write / in their place");
    return parse_json(text, builder.file());
}

Result<Json> read_linked_sheet(AtlasBuilder& builder) {
    const Result<std::string> text = read_text(builder.file());
    if (!text) return text.diagnostics();
    return parse_sheet(*text, builder);
}

}  // namespace

void read_json_atlas(const std::string& text, AtlasBuilder& builder) {
    std::vector<std::filesystem::path> files{builder.file()};
    std::set<std::filesystem::path> known{identity_of(builder.file())};
    std::vector<JsonSheet> sheets;
    for (std::size_t next = 0; next < files.size(); ++next) {
        builder.set_file(files[next]);
        Result<Json> root = next == 0 ? parse_sheet(text, builder) : read_linked_sheet(builder);
        builder.report(root.diagnostics());
        if (!root) continue;
        JsonSheet& sheet = sheets.emplace_back(std::move(*root), builder);
        sheet.read_frames();
        follow_links(sheet.links(), builder, files, known);
    }
    for (JsonSheet& sheet : sheets) sheet.read_clips();
    builder.set_file(files.front());
    if (!sheets.empty()) builder.set_format(sheets.front().format());
    builder.guess_missing_clips();
}

}  // namespace skewfall::detail
