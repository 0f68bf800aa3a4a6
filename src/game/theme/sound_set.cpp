#include <algorithm>
#include <bitset>
#include <span>

#include <fmt/core.h>

#include <skewfall/formats/xml_element.hpp>
#include <support/words.hpp>

#include <game/theme/sound_set.hpp>

namespace skewfall::game {
namespace {

ThemeSound read_theme_sound(const XmlElement& element) {
    ThemeSound sound{.volume = static_cast<float>(element.number("Volume", {0, 1}).value_or(1))};
    if (const auto path = element.path("Filename")) {
        if (const Result<Sound> file = load_sound(*path)) sound.sound = *file;
        else element.reject("Filename", "cannot be played: " + file.error().message, file.error().remedy);
    }
    return sound;
}

std::optional<std::size_t> read_sound_name(const XmlElement& element, std::span<const std::string_view> names,
                                           const std::string& kind) {
    if (!element.require("Name")) return std::nullopt;
    const std::string name = lower_case(element.text("Name").value_or(""));
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index < names.size()) return index;
    element.reject("Name", "is not one of the game's " + kind,
                   "write " + alternatives(std::vector<std::string>(names.begin(), names.end())));
    return std::nullopt;
}

std::chrono::microseconds read_loop_start(const XmlElement& element, const Sound& music) {
    using FineMilliseconds = std::chrono::duration<double, std::milli>;
    const FineMilliseconds start{element.number("LoopStart", {.low = 0}).value_or(0)};
    if (!music || start.count() == 0) return {};
    const FineMilliseconds length = music.duration();
    if (start < length) return std::chrono::round<std::chrono::microseconds>(start);
    element.reject("LoopStart",
                   fmt::format("is not before the end of the music, which lasts {:.0f} ms", length.count()),
                   "give it in milliseconds, not in samples");
    return {};
}

/// A layer stays in step only if it has the music's sample rate and length.
void check_layer_fits(const XmlElement& element, const Sound& layer, const Sound& music) {
    if (!layer || !music) return;
    const auto describe = [](const Sound& sound) {
        return fmt::format("{:.3f} ms at {} Hz", static_cast<double>(sound.duration().count()) / 1000, sound.rate());
    };
    if (layer.rate() != music.rate() || layer.duration() != music.duration())
        element.reject("Filename", fmt::format("lasts {}, but the music lasts {}", describe(layer), describe(music)),
                       "export every layer with the same length and sample rate");
}

ThemeMusic read_theme_music(const XmlElement& element) {
    const std::vector<XmlElement> layers = element.children("Layer");
    if (!element.has("Volume") || element.has("LoopStart") || !layers.empty()) element.require("Filename");
    ThemeMusic music{.base = read_theme_sound(element)};
    music.loop_start = read_loop_start(element, music.base.sound);
    for (const XmlElement& child : layers) {
        child.require("Filename");
        const ThemeSound layer = read_theme_sound(child);
        const std::optional<std::size_t> index = read_sound_name(child, layer_names, "layers");
        if (!index) continue;
        if (music.layers[*index].sound) child.reject("Name", "is that of an earlier <Layer>", "remove one of them");
        check_layer_fits(child, layer.sound, music.base.sound);
        music.layers[*index] = layer;
    }
    return music;
}

}  // namespace

SoundSet read_sound_set(const XmlElement& theme) {
    SoundSet sounds;
    std::bitset<cue_names.size()> given;
    for (const XmlElement& element : theme.children("Sound")) {
        const ThemeSound sound = read_theme_sound(element);
        const std::optional<std::size_t> index = read_sound_name(element, cue_names, "sounds");
        if (!index) continue;
        if (!element.has("Volume")) element.require("Filename");
        if (given[*index]) element.reject("Name", "is that of an earlier <Sound>", "remove one of them");
        given.set(*index);
        sounds.effects[*index] = sound;
    }
    if (const auto music = theme.child("Music")) sounds.music = read_theme_music(*music);
    return sounds;
}

}  // namespace skewfall::game
