#include <algorithm>
#include <map>
#include <set>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/descriptions.hpp>
#include <skewfall/formats/detail/atlas/folder_pictures.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/atlas/strips.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/pixels/pixel_atlas.hpp>
#include <support/files.hpp>

namespace skewfall::detail {
namespace {

class FolderReader {
public:
    FolderReader(AtlasBuilder& builder, const AtlasOptions& options) : builder_{&builder}, options_{&options} {}

    void read(std::vector<std::string> names) {
        std::erase_if(names, [this](const std::string& name) { return is_left_out(name); });
        load_exports();
        std::erase_if(names, [this](const std::string& name) { return is_part_of_export(name); });
        builder_->set_format(names.empty() && exports_.size() == 1 ? exports_.front().atlas.format
                                                                   : "folder of images");
        if (exports_.empty()) builder_->set_uncut();

        std::vector<std::filesystem::path> files(names.size());
        std::ranges::transform(names, files.begin(), [this](const std::string& name) { return path_of(name); });
        check_room_for_images(files);
        for (std::size_t index = 0; index < names.size() && !builder_->full(); ++index) {
            if (options_->on_picture) options_->on_picture(names.size());
            read_picture(names[index]);
        }
        if (builder_->full()) return;

        for (const AtlasClip& clip : builder_->atlas().clips) named_clips_.try_emplace(clip.name, clip);
        guessed_ = builder_->numbered_clips();
        for (const AtlasClip& clip : guessed_) named_clips_.try_emplace(clip.name, clip);
        for (Export& one : exports_) add_export(std::move(one));
        for (AtlasClip& clip : guessed_)
            if (const AtlasClip& named = named_clips_.at(clip.name); named.guessed || named.frames != clip.frames)
                builder_->add_clip(std::move(clip));
    }

private:
    struct Export {
        std::filesystem::path description;
        Atlas atlas;
    };

    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const {
        return builder_->file() / path_from_utf8(name);
    }

    [[nodiscard]] bool is_left_out(const std::string& name) const {
        std::error_code ignored;
        return std::ranges::any_of(options_->left_out, [&](const std::filesystem::path& file) {
            return std::filesystem::equivalent(path_of(name), file, ignored);
        });
    }

    void report(std::vector<Diagnostic> problems, bool as_warnings) {
        if (as_warnings)
            for (Diagnostic& problem : problems) problem.severity = Severity::warning;
        builder_->report(problems);
    }

    void load_exports() {
        const std::vector<std::filesystem::path> descriptions = descriptions_in(builder_->file(), options_->left_out);
        std::set<std::tuple<std::filesystem::path, int, int>> places;  // Where frames lie on their sheets.
        for (const std::filesystem::path& description : descriptions) {
            Result<Atlas> atlas = load_atlas(description);
            report(atlas.diagnostics(), descriptions.size() > 1);
            if (!atlas) continue;
            std::vector<std::filesystem::path> sheets(atlas->pages.size());
            std::ranges::transform(atlas->pages, sheets.begin(),
                                   [](const AtlasPage& page) { return identity_of(page.file); });
            sheets_.insert(sheets.begin(), sheets.end());
            // Linked pages, and frames that are described in two formats, are read once.
            const std::size_t known = places.size();
            for (const AtlasFrame& frame : atlas->frames)
                places.emplace(sheets[frame.page], frame.rect.x, frame.rect.y);
            if (places.size() > known) exports_.push_back({description, std::move(*atlas)});
        }
        for (const Export& one : exports_)
            for (const AtlasFrame& frame : one.atlas.frames) exported_.try_emplace(frame.name, &frame);
    }

    /// Whether the picture is a sheet, or the Aseprite file that a sheet was exported from.
    [[nodiscard]] bool is_part_of_export(const std::string& name) const {
        if (exports_.empty()) return false;
        if (sheets_.contains(identity_of(path_of(name)))) return true;
        if (!has_aseprite_extension(name)) return false;
        const std::string title = std::string{without_extension(base_name(name))} + ' ';
        const auto frame = exported_.lower_bound(title);
        return (frame != exported_.end() && frame->first.starts_with(title) && has_aseprite_extension(frame->first)) ||
               std::ranges::any_of(exports_, [&](const Export& one) { return is_named_like(name, one.description); });
    }

    void read_picture(const std::string& name) {
        const std::filesystem::path file = path_of(name);
        const Result<std::string> bytes = read_file(file);
        Result<Atlas> picture = bytes ? read_pixel_atlas(*bytes, file) : Result<Atlas>{bytes.diagnostics()};
        const bool decoded = static_cast<bool>(picture);
        picture = with_strip_cut(std::move(picture));
        // A format that we do not read, or a bad .mcmeta, is only a warning, so that the rest of a pack can be used.
        report(picture.diagnostics(), decoded || !has_readable_extension(name));
        if (!picture) return;

        // An animated picture's frames and tags are named after its file: `T 0`, `T clear`.
        const std::string stem{without_extension(name)};
        for (AtlasFrame& frame : picture->frames)
            frame.name = picture->frames.size() == 1 ? name : fmt::format("{} {}", stem, frame.name);
        for (AtlasClip& clip : picture->clips)
            clip.name = clip.name.empty() ? stem : fmt::format("{} {}", stem, clip.name);
        for (std::size_t index = builder_->atlas().frames.size(); AtlasFrame & frame : picture->frames)
            replace_exported_frame(frame, index++);
        for (AtlasClip& clip : add_frames(std::move(*picture), {})) builder_->add_clip(std::move(clip));
    }

    /// `frame`, which will have `index`, replaces an export's frame of its name, with or without its ending.
    void replace_exported_frame(AtlasFrame& frame, std::size_t index) {
        auto old = exported_.find(frame.name);
        if (old == exported_.end()) old = exported_.find(without_extension(frame.name));
        if (old == exported_.end()) return;
        if (!frame.duration) frame.duration = old->second->duration;
        frame.pivot = old->second->pivot;
        frame.nine_patch = old->second->nine_patch;
        frame.content_padding = old->second->content_padding;
        replacements_.try_emplace(old->second, index);
    }

    /// Adds all of `part` but its clips, and returns those with the frames' new indices. The frames that are keys of
    /// `replaced` are in the atlas already.
    std::vector<AtlasClip> add_frames(Atlas part, const std::map<const AtlasFrame*, std::size_t>& replaced) {
        const std::size_t first_page = builder_->atlas().pages.size();
        for (AtlasPage& page : part.pages) builder_->add_page(std::move(page));
        std::vector<std::size_t> places;
        std::map<std::string, std::int64_t> repeats;  // The part's own reader has already checked repeated names.
        for (AtlasFrame& frame : part.frames) {
            const auto replacement = replaced.find(&frame);
            places.push_back(replacement != replaced.end() ? replacement->second : builder_->atlas().frames.size());
            if (replacement != replaced.end()) continue;
            frame.page += first_page;
            const std::int64_t serial = repeats[frame.name]++;
            builder_->add_frame(std::move(frame), 0, serial);
        }
        for (AtlasSlice& slice : part.slices) {
            std::erase_if(slice.keys, [&](const AtlasSlice::Key& key) { return key.frame >= places.size(); });
            for (AtlasSlice::Key& key : slice.keys) key.frame = places[key.frame];
            // The slice is absent from later pictures.
            slice.keys.push_back({.frame = builder_->atlas().frames.size()});
            builder_->add_slice(std::move(slice));
        }
        for (AtlasClip& clip : part.clips)
            for (std::size_t& frame : clip.frames) frame = places[frame];
        return std::move(part.clips);
    }

    /// A different clip whose name is taken is named after its description: `old run`.
    void add_export(Export one) {
        const std::string title = utf8_of(one.description.stem());
        for (AtlasClip& clip : add_frames(std::move(one.atlas), replacements_)) {
            if (const auto taken = named_clips_.find(clip.name); taken != named_clips_.end()) {
                if (taken->second.frames != clip.frames)
                    clip.name = clip.name.empty() ? title : fmt::format("{} {}", title, clip.name);
                else if (clip.guessed || !taken->second.guessed) continue;
            }
            named_clips_.insert_or_assign(clip.name, clip);
            if (clip.guessed) guessed_.push_back(std::move(clip));
            else builder_->add_clip(std::move(clip));
        }
    }

    AtlasBuilder* builder_;
    const AtlasOptions* options_;
    std::vector<Export> exports_;
    std::set<std::filesystem::path> sheets_;
    std::map<std::string, const AtlasFrame*, std::less<>> exported_;  ///< The exports' frames, by name.
    std::map<const AtlasFrame*, std::size_t> replacements_;           ///< The pictures that replace exported frames.
    std::map<std::string, AtlasClip> named_clips_;                    ///< A stated clip replaces a guessed one.
    std::vector<AtlasClip> guessed_;                                  ///< Added last.
};

}  // namespace

void read_folder_atlas(AtlasBuilder& builder, const AtlasOptions& options) {
    Result<std::vector<std::string>> names = picture_names_in(builder.file());
    builder.report(names.diagnostics());
    if (!names) return;
    if (names->empty())
        builder.error(0, "the folder holds no images", "put the frames in it, as run_1.png, run_2.png and so on");
    else FolderReader{builder, options}.read(std::move(*names));
}

}  // namespace skewfall::detail
