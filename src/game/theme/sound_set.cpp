#include <algorithm>
#include <bitset>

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

std::optional<std::size_t> read_cue_index(const XmlElement& element) {
    if (!element.require("Name")) return std::nullopt;
    const std::string name = lower_case(element.text("Name").value_or(""));
    const auto index = static_cast<std::size_t>(std::ranges::find(cue_names, name) - cue_names.begin());
    if (index < cue_names.size()) return index;
    element.reject("Name", "is not one of the game's sounds",
                   "write " + alternatives(std::vector<std::string>(cue_names.begin(), cue_names.end())));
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

}  // namespace

SoundSet read_sound_set(const XmlElement& theme) {
    SoundSet sounds;
    std::bitset<cue_names.size()> given;
    for (const XmlElement& element : theme.children("Sound")) {
        const ThemeSound sound = read_theme_sound(element);
        const std::optional<std::size_t> index = read_cue_index(element);
        if (!index) continue;
        if (!element.has("Volume")) element.require("Filename");
        if (given[*index]) element.reject("Name", "is that of an earlier <Sound>", "remove one of them");
        given.set(*index);
        sounds.effects[*index] = sound;
    }
    if (const auto music = theme.child("Music")) {
        music->require("Filename");
        sounds.music = read_theme_sound(*music);
        sounds.loop_start = read_loop_start(*music, sounds.music.sound);
    }
    return sounds;
}

}  // namespace skewfall::game
