#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/descriptions.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/json_fields.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/atlas/sheet_tags.hpp>
#include <skewfall/formats/detail/json.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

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
        builder_->set_program(root_["meta"]["app"].text);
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

    /// Call this after every linked file's frames are read, since an animation may name them.
    void read_clips() {
        builder_->set_file(file_);
        if (count_ == 0 || builder_->full()) return;
        const Json& meta = root_["meta"];
        const Json& tags = meta["frameTags"];
        TaggedSheet sheet{.first = first_, .count = count_, .writer = program_};
        for (const Json& tag : tags.items) read_tag(tag, sheet);
        for (const Json& layer : meta["layers"].items) sheet.layers.insert(layer["name"].text);
        for (const Json& slice : meta["slices"].items) sheet.slices.push_back(read_slice(slice));
        add_tags_and_slices(sheet, *builder_);
        if (!root_["animations"].items.empty()) read_animations();
        else if (timed_ && tags.items.empty() && count_ > 1)
            builder_->add_clip(clip_of_tag({.from = first_, .to = first_ + count_ - 1}, builder_->atlas().frames));
    }

private:
    [[nodiscard]] std::string other_json_remedy() const {
        if (root_["skeleton"]) return "name the .atlas that Spine exported with it";
        return "export the sheet's data from Aseprite or a packer, as JSON hash or array";
    }

    /// A file that names no program is taken for Aseprite's.
    [[nodiscard]] SheetWriter writer() const {
        const std::string app = lower_case(root_["meta"]["app"].text);
        if (app == packer_name) return SheetWriter::pack;
        const bool is_aseprite =
            app.empty() || app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
        return is_aseprite ? SheetWriter::aseprite : SheetWriter::other;
    }

    void read_page(const Json& page, const Json& frames, bool only_page) {
        const Json& image = page["image"];
        const PixelSize size =
            page["size"]["w"] ? JsonFields{"the sheet's size", *builder_}.size(page["size"]) : PixelSize{};
        const std::size_t index =
            builder_->load_page({.name = image.text, .size = size, .may_share_name = only_page}, image.line);
        timed_ = timed_ || std::ranges::any_of(frames.items, [](const Json& entry) { return bool{entry["duration"]}; });
        const bool from_aseprite = program_ == SheetWriter::aseprite && (timed_ || root_["meta"]["app"]);
        for (const Json& entry : frames.items) {
            const bool keyed = frames.kind == Json::Kind::object;
            const std::string& name = keyed ? entry.key : entry["filename"].text;
            const JsonFields fields{fmt::format("the frame \"{}\"", name), *builder_};
            if (!keyed && !entry["filename"]) fields.warn(entry.line, "has no \"filename\"", "give it a name");
            AtlasFrame frame = read_json_frame(entry, fields, from_aseprite);
            frame.name = name;
            frame.page = index;
            if (timed_) frame.duration = duration_of(entry, fields);
            // `pack` lists a frame again for each animation that needs it out of order.
            const std::int64_t serial = program_ == SheetWriter::pack ? std::ssize(builder_->atlas().frames) : -1;
            builder_->add_frame(std::move(frame), entry.line, serial);
        }
    }

    Milliseconds duration_of(const Json& entry, const JsonFields& fields) {
        const Json& duration = entry["duration"];
        if (duration && (duration.kind != Json::Kind::number || duration.number != 0))
            return Milliseconds{fields.whole(entry, "duration", 1)};
        builder_->warn(entry.line,
                       fmt::format("a frame that {} is shown for {} ms",
                                   duration ? "lasts 0 ms" : "has no \"duration\"", usual_frame_time.count()),
                       "give it a duration");
        return usual_frame_time;
    }

    static TagDirection direction_of(const Json& direction, const JsonFields& fields) {
        for (std::size_t index = 0; index < tag_direction_names.size(); ++index)
            if (same_word(direction.text, tag_direction_names[index])) return static_cast<TagDirection>(index);
        if (direction)
            fields.error(direction.line, fmt::format("has the unknown direction \"{}\"", direction.text),
                         "write forward, reverse, pingpong or pingpong_reverse");
        return TagDirection::forward;
    }

    void read_tag(const Json& entry, TaggedSheet& sheet) {
        const JsonFields fields{fmt::format("the tag \"{}\"", entry["name"].text), *builder_};
        if (!entry["name"]) fields.warn(entry.line, "has no \"name\"", "give it one");
        const int from = fields.whole(entry, "from", -largest_atlas_number);
        const int to = fields.whole(entry, "to", -largest_atlas_number);
        const TagDirection direction = direction_of(entry["direction"], fields);
        const auto repeat = static_cast<Loops>(entry["repeat"] ? fields.whole(entry, "repeat") : 0);
        if (from < 0 || from > to) {
            fields.warn(entry.line, fmt::format("is left out: it runs from frame {} to {}", from, to),
                        "count its frames from 0, and give the first as \"from\"");
            return;
        }
        sheet.tags.push_back(
            {entry["name"].text, static_cast<std::size_t>(from), static_cast<std::size_t>(to), direction, repeat});
        sheet.lines.push_back(entry.line);
    }

    AtlasSlice read_slice(const Json& entry) {
        AtlasSlice slice{
            .name = entry["name"].text, .color = parse_color(entry["color"].text), .data = entry["data"].text};
        const JsonFields fields{fmt::format("the slice \"{}\"", slice.name), *builder_};
        for (const Json& key : entry["keys"].items) {
            if (!key["bounds"]) fields.warn(key.line, "has a key with no \"bounds\"", "give it x, y, w and h");
            slice.keys.push_back({.frame = static_cast<std::size_t>(key["frame"] ? fields.whole(key, "frame") : 0),
                                  .bounds = fields.rect(key["bounds"]).value_or(TexelRect{}),
                                  .center = fields.rect(key["center"]),
                                  .pivot = fields.point(key["pivot"])});
        }
        return slice;
    }

    void read_animations() {
        const std::vector<AtlasFrame>& frames = builder_->atlas().frames;
        charge(Cost::steps, 4 * frames.size());
        std::map<std::string_view, std::size_t> by_name;  // This file's frames come first.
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
    SheetWriter program_ = writer();
    std::size_t first_ = 0;  ///< The atlas index of this file's first frame.
    std::size_t count_ = 0;
    bool timed_ = false;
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

/// Whether the quoted `path` has a backslash that is not an escape likely in a file name.
bool has_bare_backslash(std::string_view path) {
    for (std::size_t at = path.find('\\'); at < path.size(); at = path.find('\\', at + 2)) {
        const std::string_view next = path.substr(at + 1);
        const bool is_code = next.starts_with('u') && next.find_first_not_of("0123456789abcdefABCDEF", 1) > 4;
        if (!is_code && next.find_first_of("\\/") != 0 && !next.empty()) return true;
    }
    return false;
}

/// Some exporters do not escape a Windows path. The JSON is then malformed, or `\tiles.png` starts with a tab.
Result<Json> parse_sheet(std::string text, AtlasBuilder& builder) {
    constexpr std::string_view key = R"("image")";
    std::optional<std::size_t> first_repaired;
    for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
        const std::size_t open = text.find_first_not_of(" \t\r\n:", at + key.size());
        if (open == std::string::npos || text[open] != '"') continue;
        const std::size_t length = std::min(text.find_first_of("\"\n", open + 1), text.size()) - open;
        if (!has_bare_backslash(std::string_view{text}.substr(open, length))) continue;
        std::ranges::replace(std::span{text}.subspan(open, length), '\\', '/');
        first_repaired = first_repaired.value_or(open);
    }
    if (first_repaired)
        builder.warn(1 + static_cast<int>(std::ranges::count(std::span{text}.first(*first_repaired), '\n')),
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
