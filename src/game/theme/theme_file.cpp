#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/art_reader.hpp>
#include <skewfall/formats/detail/cabinet_element.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/text.hpp>
#include <skewfall/formats/detail/timeline.hpp>
#include <skewfall/formats/detail/xml_reader.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {
namespace {

struct ThemeRole {
    std::string_view name;
    ThemeClip Look::* clip;
    Loops loops;
};

constexpr std::array<ThemeRole, 3> theme_roles{
    {{"idle", &Look::idle, forever}, {"shine", &Look::shine, 1}, {"clear", &Look::clear, 1}}};

using ClipsByRole = std::array<std::optional<LooseClip>, theme_roles.size()>;

constexpr std::array<std::pair<std::string_view, Color ThemeColors::*>, 13> theme_color_names{{
    {"Background", &ThemeColors::background},
    {"BackgroundEdge", &ThemeColors::background_edge},
    {"BackdropNear", &ThemeColors::backdrop_near},
    {"BackdropFar", &ThemeColors::backdrop_far},
    {"Panel", &ThemeColors::panel},
    {"PanelEdge", &ThemeColors::panel_edge},
    {"Well", &ThemeColors::well},
    {"Grid", &ThemeColors::grid},
    {"Wall", &ThemeColors::wall},
    {"Text", &ThemeColors::text},
    {"DimText", &ThemeColors::dim_text},
    {"Accent", &ThemeColors::accent},
    {"Danger", &ThemeColors::danger},
}};

constexpr std::array<Color, 7> fallback_palette{
    {{56, 224, 255}, {255, 216, 64}, {200, 112, 255}, {88, 236, 116}, {255, 88, 112}, {88, 140, 255}, {255, 156, 60}}};

/// The first frame of `clip`, fading to nothing.
LooseClip fade_of(const LooseClip& clip) {
    constexpr int steps = 10;
    LooseClip fade;
    for (int step = steps - 1; step >= 0; --step) {
        detail::LooseSprite sprite = clip.frames.front().payload;
        sprite.tint = faded(sprite.tint, static_cast<float>(step) / steps);
        fade.frames.push_back({sprite, Milliseconds{25}});
    }
    return fade;
}

/// All that a look needs, made from its idle animation: it does not shine, and it clears by fading.
Look derived_look(const LooseClip& front, const std::optional<LooseClip>& sides = {}) {
    const auto derived = [&](auto derive) {
        return ThemeClip{derive(front), sides ? std::optional{derive(*sides)} : std::nullopt};
    };
    return {.idle = {front, sides},
            .shine = derived([](const LooseClip& clip) { return LooseClip{{clip.frames.front()}}; }),
            .clear = derived(fade_of)};
}

Look plain_look(Color color) { return derived_look({{{.payload = {.tint = color}}}, forever}); }

/// Reads the looks of one `<Theme>`, and finds its atlas on the way.
class LookReader {
public:
    explicit LookReader(const XmlElement& root) : art_{root} {}

    /// The animations of `element` over those of `base`.
    Look look(const XmlElement& element, Look base) {
        const ClipsByRole fronts = clips(element);
        const std::optional<XmlElement> sides_element = element.child("Sides");
        const ClipsByRole sides = sides_element ? clips(*sides_element) : ClipsByRole{};
        if (const auto& idle = fronts.front()) base = derived_look(*idle, sides.front());
        for (std::size_t i = 0; i < theme_roles.size(); ++i) {
            ThemeClip& clip = base.*theme_roles[i].clip;
            if (const auto& front = fronts[i]) clip = {*front};
            if (sides[i]) clip.sides = sides[i];
        }
        return base;
    }

    /// A look that starts as the generic block: tinted by its Color, or moved by its Offset to art of its own.
    Look piece(const XmlElement& element, Look base, Color usual_color) {
        const Color color = element.color("Color").value_or(usual_color);
        base.tint = color;
        if (const auto offset = element.integers("Offset", "x,y", {-largest_offset, largest_offset})) {
            base.tint = {};
            if (!move(base, (*offset)[0], (*offset)[1]))
                element.reject("Offset", "moves a frame of <Block> out of the atlas", "keep them inside it");
        }
        Look result = look(element, std::move(base));
        result.accent = color;
        return result;
    }

private:
    static constexpr int largest_offset = 1 << 20;
    static constexpr int longest_strip = 4096;

    /// An animation with no name takes the first role that no other has.
    ClipsByRole clips(const XmlElement& owner) {
        std::vector<XmlElement> animations;
        for (const XmlElement& child : owner.children("Animation"))
            if (const auto whole = child.with_includes()) animations.push_back(*whole);
        std::ranges::stable_partition(animations, [](const XmlElement& each) { return each.has("Name"); });

        ClipsByRole result;
        std::array<bool, theme_roles.size()> taken{};
        for (const XmlElement& animation : animations) {
            const std::size_t role =
                animation.keyword<std::size_t>("Name", {{"idle", 0}, {"shine", 1}, {"clear", 2}})
                    .value_or(static_cast<std::size_t>(std::ranges::find(taken, false) - taken.begin()));
            std::optional<LooseClip> read = clip(animation, role < taken.size() ? theme_roles[role].loops : 1);
            if (role < taken.size() && !std::exchange(taken[role], true)) result[role] = std::move(read);
            else animation.error("this <Animation> is one too many", "keep one each for idle, shine and clear");
        }
        return result;
    }

    std::optional<LooseClip> clip(const XmlElement& element, Loops role_loops) {
        const std::optional<detail::Animation> animation = art_.animation(element);
        const auto [frames, order] = detail::read_timeline(element);
        std::vector<int> counts;
        counts.reserve(frames.size());
        for (const XmlElement& frame : frames) counts.push_back(frame.integer("Count", {1, longest_strip}).value_or(1));
        if (!animation || !order) return std::nullopt;

        LooseClip result{.loops = animation->loops_given ? animation->clip.loops : role_loops};
        for (std::size_t i = 0; i < order->frames.size(); ++i) {
            const std::size_t source = order->frames[i].payload;
            const auto& [sprite, duration] = animation->clip.frames[i];
            add_strip(result, frames[source], {sprite, duration}, counts[source]);
        }
        if (result.duration() > longest_clip) element.error("this <Animation> lasts too long", "shorten its times");
        return result;
    }

    /// Adds `count` frames, each to the right of the one before.
    void add_strip(LooseClip& clip, const XmlElement& element, LooseClip::Frame frame, int count) const {
        std::optional<TexelRect>& rect = frame.payload.rect;
        clip.frames.push_back(frame);
        for (int i = 1; i < count; ++i) {
            if (rect) rect->x += rect->width;
            if (rect && !frame.payload.texture->image.contains(*rect)) {
                element.reject("Count", "runs past the atlas's right edge", fmt::format("only {} will fit", i));
                return;
            }
            clip.frames.push_back(frame);
        }
    }

    /// Returns whether every frame is still in the atlas.
    bool move(Look& look, int x, int y) const {
        bool inside = true;
        const auto move_clip = [&](LooseClip& clip) {
            for (auto& [sprite, duration] : clip.frames) {
                if (!sprite.rect) continue;
                sprite.rect->x += x;
                sprite.rect->y += y;
                inside = inside && sprite.texture->image.contains(*sprite.rect);
            }
        };
        for (const ThemeRole& role : theme_roles) {
            ThemeClip& clip = look.*role.clip;
            move_clip(clip.front);
            if (clip.sides) move_clip(*clip.sides);
        }
        return inside;
    }

    detail::ArtReader art_;
};

/// Narrower than a scene's, since a board that is deeper than its cells are wide cannot be read.
constexpr detail::CabinetLimits board_cabinet_limits{.depth = 1, .shade = 10};

std::vector<Color> read_palette(const XmlElement& root) {
    std::vector<Color> palette;
    if (const auto element = root.child("Palette"))
        for (const XmlElement& swatch : element->children("Swatch"))
            if (swatch.require("Color")) palette.push_back(swatch.color("Color").value_or(Color{}));
    if (palette.empty()) palette.assign(fallback_palette.begin(), fallback_palette.end());
    return palette;
}

void read_pieces(const XmlElement& root, LookReader& looks, Theme& theme) {
    for (const XmlElement& element : root.children("Piece")) {
        element.require("Name");
        std::string name = element.text("Name").value_or("");
        const auto same = [&](const PieceLook& piece) {
            return detail::lower_case(piece.name) == detail::lower_case(name);
        };
        if (!name.empty() && std::ranges::any_of(theme.pieces, same))
            element.reject("Name", "is that of an earlier <Piece>", "rename or remove one of them");
        const Color usual_color = theme.palette[theme.pieces.size() % theme.palette.size()];
        theme.pieces.push_back({std::move(name), looks.piece(element, theme.generic, usual_color)});
    }
}

Theme read_theme(const XmlElement& root) {
    Theme theme{.name = root.text("Name").value_or(detail::utf8_of(root.file().stem())), .palette = read_palette(root)};
    if (const auto colors = root.child("Colors"))
        for (const auto& [name, member] : theme_color_names)
            theme.colors.*member = colors->color(name).value_or(theme.colors.*member);
    if (const auto cabinet = root.child("Cabinet"))
        theme.cabinet = detail::read_cabinet(*cabinet, board_cabinet_limits);

    LookReader looks{root};
    theme.generic = plain_look({});
    if (const auto block = root.child("Block")) theme.generic = looks.look(*block, theme.generic);
    read_pieces(root, looks, theme);

    theme.ghost = plain_look({255, 255, 255, 72});
    if (const auto ghost = root.child("Ghost")) theme.ghost = looks.look(*ghost, theme.ghost);

    constexpr Color grey{140, 146, 170};
    theme.garbage = theme.generic;
    theme.garbage.tint = theme.garbage.accent = grey;
    if (const auto garbage = root.child("Garbage")) theme.garbage = looks.piece(*garbage, theme.generic, grey);

    theme.sounds = read_sound_set(root);
    return theme;
}

}  // namespace

Look look_from_idle(const ThemeClip& idle) { return derived_look(idle.front, idle.sides); }

Result<Theme> load_theme(const std::filesystem::path& file) {
    detail::XmlReader reader;
    Theme theme;
    if (const auto root = reader.open(file, {"Theme"})) theme = read_theme(*root);
    return reader.finish(std::move(theme));
}

}  // namespace skewfall::game
