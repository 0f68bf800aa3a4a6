#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>

#include <support/words.hpp>

#include <game/theme/color_summary.hpp>
#include <game/theme/guess_piece_art.hpp>
#include <game/theme/partial_theme.hpp>

namespace skewfall::game {
namespace {

struct Candidate {
    AtlasClip clip;
    ColorSummary summary;
    float fullness = 0;          ///< The share of a square that it fills.
    std::vector<float> pattern;  ///< Its brightness at a few places, less the mean.
};

Candidate measure_candidate(const Atlas& atlas, AtlasClip clip) {
    const Image image = restore_frame(atlas, clip.frames.front());
    Candidate candidate{.clip = std::move(clip)};
    if (image.size().empty()) return candidate;
    const auto [width, height] = image.size();
    candidate.summary = color_summary_of(image);
    candidate.fullness = candidate.summary.coverage * static_cast<float>(std::min(width, height)) /
                         static_cast<float>(std::max(width, height));
    constexpr int samples = 12;
    const int mean = brightness_of(candidate.summary.mean);
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x) {
            const Color pixel = image.at(width * (2 * x + 1) / (2 * samples), height * (2 * y + 1) / (2 * samples));
            const int seen = brightness_of(pixel) * pixel.a / 255;
            candidate.pattern.push_back(static_cast<float>(seen - mean) / 255);
        }
    }
    return candidate;
}

float mean_distance(const Candidate& first, const Candidate& second) {
    return color_distance(first.summary.mean, second.summary.mean);
}

float pattern_distance(const Candidate& first, const Candidate& second) {
    float sum = 0;
    for (std::size_t i = 0; i < first.pattern.size(); ++i) sum += std::abs(first.pattern[i] - second.pattern[i]);
    return sum / static_cast<float>(first.pattern.size());
}

/// Numbered frames are an animation if each is much like the one before, and otherwise a set of tiles.
bool plays_smoothly(const Atlas& atlas, const std::vector<Candidate>& frames) {
    constexpr std::size_t most_frames = 512;
    if (frames.size() < 2 || frames.size() > most_frames) return false;
    const auto size_of = [&](const Candidate& each) { return atlas.frames[each.clip.frames.front()].size; };
    const auto steps = static_cast<float>(frames.size() - 1);
    float recoloring = 0;
    float redrawing = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        if (size_of(frames[i]) != size_of(frames[0])) return false;
        recoloring += mean_distance(frames[i - 1], frames[i]) / steps;
        redrawing += pattern_distance(frames[i - 1], frames[i]) / steps;
    }
    // So many are more likely to be tiles.
    constexpr std::size_t many = 64;
    if (frames.size() > many) return recoloring < smooth_step / 5 && redrawing < 0.03f;
    return recoloring < smooth_step;
}

/// Tools make a clip of all the frames, whatever they are: Aseprite of an untagged sprite, and `pack` of numbered
/// files.
bool is_tile_set(const Atlas& atlas, const AtlasClip& clip) {
    const bool has_all = atlas.clips.size() == 1 && clip.frames.size() == atlas.frames.size();
    if (atlas.format == "GIF" || atlas.format == "Minecraft animation" || !(clip.name.empty() || has_all)) return false;
    std::vector<Candidate> frames;
    for (const std::size_t frame : clip.frames)
        if (Candidate each = measure_candidate(atlas, {.frames = {frame}}); each.fullness > 0)
            frames.push_back(std::move(each));
    return frames.size() > 1 && !plays_smoothly(atlas, frames);
}

/// A clip is judged by its first frame, and a block that starts blank would be invisible as it shines.
AtlasClip without_blank_start(const Atlas& atlas, AtlasClip clip) {
    const auto shows = [&](std::size_t frame) { return measure_candidate(atlas, {.frames = {frame}}).fullness > 0; };
    const auto blanks = std::find_if(clip.frames.begin(), clip.frames.end() - 1, shows) - clip.frames.begin();
    clip.frames.erase(clip.frames.begin(), clip.frames.begin() + blanks);
    if (!clip.durations.empty()) clip.durations.erase(clip.durations.begin(), clip.durations.begin() + blanks);
    return clip;
}

/// Whether their names differ only in a number.
bool are_numbered(const Atlas& atlas, const std::vector<Candidate>& stills) {
    const auto holds_all = [&](const AtlasClip& clip) { return clip.guessed && clip.frames.size() >= stills.size(); };
    const auto is_number = [](const Candidate& each) { return parse_number(each.clip.name).has_value(); };
    return std::ranges::any_of(atlas.clips, holds_all) || std::ranges::all_of(stills, is_number);
}

AtlasClip played_by_number(const Atlas& atlas, std::vector<Candidate> stills) {
    std::ranges::stable_sort(stills, natural_less,
                             [](const Candidate& each) -> std::string_view { return each.clip.name; });
    std::vector<std::size_t> order(stills.size());
    std::ranges::transform(stills, order.begin(), [](const Candidate& each) { return each.clip.frames.front(); });
    return clip_of_frames({}, std::move(order), atlas.frames);
}

/// The stated animations, and the frames that are in none.
std::vector<Candidate> candidates_of(const Atlas& atlas, const std::set<std::size_t>& taken) {
    std::vector<Candidate> candidates;
    const auto enter = [&](std::vector<Candidate>& list, AtlasClip clip) {
        if (Candidate candidate = measure_candidate(atlas, std::move(clip)); candidate.fullness > 0)
            list.push_back(std::move(candidate));
    };
    std::set<std::size_t> used = taken;
    for (const AtlasClip& clip : atlas.clips) {
        if (clip.guessed || std::ranges::any_of(clip.frames, [&](std::size_t each) { return taken.contains(each); }))
            continue;
        if (is_tile_set(atlas, clip)) continue;
        used.insert(clip.frames.begin(), clip.frames.end());
        enter(candidates, without_blank_start(atlas, clip));
    }

    std::vector<Candidate> stills;
    for (std::size_t frame = 0; frame < atlas.frames.size(); ++frame)
        if (!used.contains(frame))
            enter(stills, {.name = std::string{without_extension(atlas.frames[frame].name)}, .frames = {frame}});

    if (candidates.empty() && are_numbered(atlas, stills) && plays_smoothly(atlas, stills))
        enter(candidates, played_by_number(atlas, std::move(stills)));
    else std::ranges::move(stills, std::back_inserter(candidates));
    return candidates;
}

/// Drops those that fill a square much less well than the best do, and a few flat colours among real drawings.
void keep_fullest(std::vector<Candidate>& candidates) {
    const auto is_flat = [](const Candidate& each) { return each.fullness > 0.99f && each.summary.contrast < 0.002f; };
    const auto flat = static_cast<std::size_t>(std::ranges::count_if(candidates, is_flat));
    if (flat < std::min(candidates.size(), tetrominoes.size())) std::erase_if(candidates, is_flat);

    std::vector<float> fullness(candidates.size());
    std::ranges::transform(candidates, fullness.begin(), &Candidate::fullness);
    std::ranges::sort(fullness, std::greater{});
    const float seventh = fullness[std::min(tetrominoes.size(), fullness.size()) - 1];
    const float least = std::max(0.9f * seventh, 0.55f * fullness.front());
    std::erase_if(candidates, [least](const Candidate& each) { return each.fullness < least; });
}

/// If there are a few squares, pieces share them and do not use round or wedge shapes.
void prefer_squares(std::vector<Candidate>& candidates) {
    const auto is_square = [](const Candidate& each) { return each.fullness > 0.87f; };
    if (std::ranges::count_if(candidates, is_square) >= 3) std::erase_if(candidates, std::not_fn(is_square));
}

using Choice = std::vector<const Candidate*>;

/// A candidate near each piece's hue, if that makes seven that nobody would confuse.
std::optional<Choice> choose_by_color(const std::vector<Candidate>& candidates) {
    if (candidates.size() < tetrominoes.size()) return std::nullopt;
    const auto hue_error = [](const Candidate& each, std::size_t piece) {
        return hue_distance(each.summary.mean, tetrominoes[piece].color);
    };
    Choice choice(tetrominoes.size());
    for (std::size_t round = 0; round < choice.size(); ++round) {
        std::optional<std::tuple<float, std::size_t, const Candidate*>> best;
        for (const Candidate& each : candidates) {
            const auto is_like = [&](const Candidate* other) {
                return other != nullptr && mean_distance(each, *other) < 0.14f;
            };
            if (std::ranges::any_of(choice, is_like)) continue;
            for (std::size_t piece = 0; piece < choice.size(); ++piece) {
                const std::tuple cost{hue_error(each, piece) - 20 * each.summary.chroma, piece, &each};
                if (choice[piece] == nullptr && (!best || cost < *best)) best = cost;
            }
        }
        if (!best) return std::nullopt;
        choice[std::get<1>(*best)] = std::get<2>(*best);
    }
    // A few tiles that differ in colour were drawn for this, whatever their hues. Out of many, any seven would differ.
    constexpr std::size_t few = 12;
    for (std::size_t piece = 0; piece < choice.size() && candidates.size() > few; ++piece)
        if (hue_error(*choice[piece], piece) > 25 || choice[piece]->summary.chroma < 0.3f) return std::nullopt;
    return choice;
}

/// Up to `count` that are unlike each other. Those with some pattern, but not a harsh one, come first.
Choice choose_by_pattern(const std::vector<Candidate>& candidates, std::size_t count) {
    constexpr float unlike_enough = 0.09f;
    Choice choice;
    while (choice.size() < count) {
        const auto novelty = [&](const Candidate& each) {
            float nearest = unlike_enough;
            for (const Candidate* chosen : choice) nearest = std::min(nearest, pattern_distance(each, *chosen));
            return nearest;
        };
        const Candidate& next = *std::ranges::max_element(candidates, {}, [&](const Candidate& each) {
            return novelty(each) * std::pow(each.fullness, 4.0f) * (1 - std::abs(each.summary.contrast - 0.14f));
        });
        if (novelty(next) == 0) break;
        choice.push_back(&next);
    }
    return choice;
}

}  // namespace

PieceArtGuess guess_piece_art(const Atlas& atlas, const std::set<std::size_t>& taken) {
    std::vector<Candidate> candidates = candidates_of(atlas, taken);
    if (candidates.empty()) return {};
    keep_fullest(candidates);

    const std::optional<Choice> by_color = choose_by_color(candidates);
    if (!by_color) prefer_squares(candidates);
    Choice choice = by_color ? *by_color : choose_by_pattern(candidates, tetrominoes.size() + 1);
    if (by_color) {
        const Candidate& greyest =
            *std::ranges::min_element(candidates, {}, [](const Candidate& each) { return each.summary.chroma; });
        if (greyest.summary.chroma < 0.15f && std::ranges::count(choice, &greyest) == 0) choice.push_back(&greyest);
    } else {
        std::ranges::sort(choice);
        for (std::size_t again = 0; choice.size() > 1 && choice.size() < tetrominoes.size(); ++again)
            choice.push_back(choice[again]);
    }
    PieceArtGuess guess{.own_colors = by_color.has_value()};
    for (const Candidate* each : choice) guess.clips.push_back(each->clip);
    return guess;
}

}  // namespace skewfall::game
