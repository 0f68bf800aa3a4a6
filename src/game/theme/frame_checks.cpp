#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/load_scope.hpp>
#include <support/roles.hpp>

#include <game/theme/frame_checks.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/part_names.hpp>
#include <game/theme/variants.hpp>

namespace skewfall::game {
namespace {

/// The number that ends a frame's name.
std::optional<int> frame_number(const AtlasFrame& frame) {
    constexpr std::size_t most_digits = 9;
    const std::string name = unmarked_name(frame.name);
    const std::string digits = name.substr(name.find_last_not_of("0123456789") + 1);
    return digits.empty() || digits.size() > most_digits ? std::nullopt : std::optional{std::stoi(digits)};
}

class FrameChecker {
public:
    FrameChecker(const Atlas& atlas, std::filesystem::path file) : atlas_{atlas}, file_{std::move(file)} {
        for (const AtlasClip& clip : atlas.clips)
            if (!clip.guessed) in_stated_clip_.insert(clip.frames.begin(), clip.frames.end());
    }

    std::vector<Diagnostic> warnings() && {
        const std::string title = utf8_of((file_.has_filename() ? file_ : file_.parent_path()).stem());
        const std::map<Part, AtlasClip> parts = named_parts(atlas_, title);
        for (const auto& [part, clip] : parts) {
            // A clear ends in nothing, and a side may be open.
            if (roles[part.role].name != "clear" && !part.side && !part.top) check_blanks(clip);
            check_sizes(clip);
            check_numbers(clip);
        }
        check_piece_shapes(parts);
        for (const Misnamed& each : misnamed_art(atlas_, title, parts)) warn_of_name(each);
        if (parts.empty() && is_one_animation()) {
            check_blanks(atlas_.clips.front());
            check_sizes(atlas_.clips.front());
            check_numbers(atlas_.clips.front());
        }
        return std::move(warnings_);
    }

private:
    [[nodiscard]] bool is_one_animation() const {
        constexpr std::size_t most_frames = 64;
        return !atlas_.cut && atlas_.clips.size() == 1 && atlas_.clips.front().guessed &&
               atlas_.clips.front().frames.size() == atlas_.frames.size() && atlas_.frames.size() <= most_frames;
    }

    /// The warning is in the frame's own file, unless a description has cut the frame from a sheet.
    void warn(std::size_t frame, const std::string& problem, std::string remedy) {
        constexpr std::size_t most_warnings = 100;
        const AtlasFrame& stored = atlas_.frames[frame];
        Diagnostic warning{Severity::warning, atlas_.cut ? file_ : atlas_.pages[stored.page].file, 0,
                           fmt::format("the frame \"{}\" {}", brief_name(without_extension(stored.name)), problem),
                           std::move(remedy)};
        if (warnings_.size() < most_warnings && std::ranges::count(warnings_, warning) == 0)
            warnings_.push_back(std::move(warning));
    }

    void check_blanks(const AtlasClip& clip) {
        for (const std::size_t frame : std::set(clip.frames.begin(), clip.frames.end())) {
            const Image image = restore_frame(atlas_, frame);
            if (std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel.a == 0; }))
                warn(frame, "is blank", "draw in it, or remove it");
        }
    }

    /// The size of most of `frames`, and of equally many, the first to come.
    [[nodiscard]] PixelSize usual_size(const std::vector<std::size_t>& frames) const {
        std::map<std::pair<int, int>, int> counts;
        PixelSize usual;
        int most = 0;
        for (const std::size_t frame : frames) {
            const PixelSize size = atlas_.frames[frame].size;
            const int count = ++counts[{size.width, size.height}];
            if (count > most) usual = size;
            most = std::max(most, count);
        }
        return usual;
    }

    void warn_of_size(std::size_t frame, PixelSize usual, std::string_view others) {
        const PixelSize size = atlas_.frames[frame].size;
        warn(frame,
             fmt::format("is {}x{}, but {} are {}x{}", size.width, size.height, others, usual.width, usual.height),
             "give them all one size");
    }

    void check_sizes(const AtlasClip& clip) {
        const PixelSize usual = usual_size(clip.frames);
        for (const std::size_t frame : clip.frames)
            if (atlas_.frames[frame].size != usual) warn_of_size(frame, usual, "the others of its animation");
    }

    /// A piece may be sharper than the others, or a strip of squares, but not of another shape.
    void check_piece_shapes(const std::map<Part, AtlasClip>& parts) {
        std::vector<std::size_t> stills;
        for (const auto& [part, clip] : parts)
            if (part.subject.size() == 1 && part == Part{part.subject} && clip.frames.size() == 1)
                stills.push_back(clip.frames.front());
        const PixelSize usual = usual_size(stills);
        for (const std::size_t frame : stills) {
            const auto [width, height] = atlas_.frames[frame].size;
            const bool squares = std::max(width, height) % std::max(std::min(width, height), 1) == 0;
            if (!squares && width * usual.height != height * usual.width) warn_of_size(frame, usual, "other pieces");
        }
    }

    /// Frames may count in steps, as 10, 20 and 30 do.
    void check_numbers(const AtlasClip& clip) {
        if (in_stated_clip_.contains(clip.frames.front())) return;
        std::map<int, std::size_t> frames;  // By number.
        for (const std::size_t frame : clip.frames)
            if (const std::optional<int> number = frame_number(atlas_.frames[frame])) frames.emplace(*number, frame);
        if (frames.empty()) return;
        int expected = frames.begin()->first;
        int step = 0;
        for (const auto& [number, frame] : frames) step = std::gcd(step, number - expected);
        for (const auto& [number, frame] : frames) {
            if (number != expected)
                warn(frame,
                     number - step == expected
                         ? fmt::format("follows a gap: number {} is missing", expected)
                         : fmt::format("follows a gap: numbers {} to {} are missing", expected, number - step),
                     "add what is missing, or number the frames again");
            expected = number + step;
        }
    }

    void warn_of_name(const Misnamed& misnamed) {
        warn(misnamed.clip.frames.front(),
             fmt::format("is given to no block, since \"{}\" is not a word for a part", brief_name(misnamed.word)),
             misnamed.meant.empty() ? "name it with a piece, and idle, shine, clear, side or top"
                                    : fmt::format("did you mean \"{}\"?", misnamed.meant));
    }

    const Atlas& atlas_;
    std::filesystem::path file_;
    std::set<std::size_t> in_stated_clip_;
    std::vector<Diagnostic> warnings_;
};

}  // namespace

std::vector<Diagnostic> frame_warnings(const Atlas& atlas, const std::filesystem::path& file) {
    std::vector<Diagnostic> warnings = FrameChecker{atlas, file}.warnings();
    if (!warnings.empty() && skin_of(atlas)) warnings.clear();  // Its files are not named as ours are.
    return warnings;
}

Result<Atlas> load_checked_atlas(const std::filesystem::path& file, const AtlasOptions& options) {
    return within_limits(file, [&]() -> Result<Atlas> {
        Result<Atlas> atlas = load_atlas(file, options);
        if (!atlas) return atlas;
        std::vector<Diagnostic> problems = atlas.diagnostics();
        for (Diagnostic& warning : frame_warnings(*atlas, file)) problems.push_back(std::move(warning));
        return {std::move(*atlas), std::move(problems)};
    });
}

}  // namespace skewfall::game
