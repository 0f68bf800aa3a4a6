#include "fuzz/targets.hpp"

#include <array>
#include <cstdint>
#include <sstream>
#include <string>

#include <zlib.h>

#include <skewfall/audio/sound.hpp>
#include <skewfall/canvas/detail/font.hpp>
#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/fumen/fumen.hpp>
#include <game/modes/mode_file.hpp>
#include <game/modes/mode_options.hpp>
#include <game/practice/drill_file.hpp>
#include <game/protocol/server.hpp>
#include <game/replay/bytes.hpp>
#include <game/replay/match_rerun.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>
#include <game/storage/settings_file.hpp>
#include <game/theme/theme.hpp>

#include "../../src/tools/cli/sim_lines.hpp"
#include "../../src/tools/cli/sim_puzzle.hpp"
#include "fuzz/network_target.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

using detail::expect;

/// It holds what the seeds name.
const Scratch& fuzz_folder() {
    static const Scratch folder;
    if (!std::filesystem::exists(folder / "sheet.png"))
        std::filesystem::copy(SKEWFALL_FUZZ_FOLDER "/props", folder.path());
    return folder;
}

std::filesystem::path saved_as(const char* name, std::string_view bytes) { return fuzz_folder().write(name, bytes); }

template <class T> bool accepted(const Result<T>& result) {
    for (const Diagnostic& problem : result.diagnostics()) {
        expect(!problem.message.empty(), "a problem has no message");
        expect(to_string(problem).find_first_of("\n\r\x1b") == std::string::npos, "a problem is not one plain line");
    }
    return static_cast<bool>(result);
}

// Checksums are put right first, or hardly any change would get past them.

void put_bytes(std::string& bytes, std::size_t at, std::uint64_t value, std::size_t count, bool big_endian = false) {
    for (std::size_t index = 0; index < count; ++index)
        bytes[at + (big_endian ? count - 1 - index : index)] = static_cast<char>(value >> (8 * index));
}

std::string with_png_checksums(std::string bytes) {
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        std::size_t size = 0;
        for (std::size_t index = 0; index < 4; ++index) size = size << 8U | little_endian(bytes, at + index, 1);
        if (size > bytes.size() - at - 12) break;
        put_bytes(bytes, at + 8 + size, crc32_z(0, reinterpret_cast<const Bytef*>(&bytes[at + 4]), size + 4), 4, true);
        at += size + 12;
    }
    return bytes;
}

std::string with_ogg_checksums(std::string bytes) {
    for (std::size_t at = 0; at + 27 <= bytes.size();) {
        const std::size_t segments = little_endian(bytes, at + 26, 1);
        std::size_t end = at + 27 + segments;
        for (std::size_t index = 0; index < segments; ++index) end += little_endian(bytes, at + 27 + index, 1);
        if (end > bytes.size()) break;
        put_bytes(bytes, at + 22, 0, 4);
        std::uint32_t sum = 0;
        for (const char byte : std::string_view{bytes}.substr(at, end - at)) {
            sum ^= std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
            for (int bit = 0; bit < 8; ++bit) sum = sum << 1U ^ (sum >> 31U) * 0x04c11db7U;
        }
        put_bytes(bytes, at + 22, sum, 4);
        at = end;
    }
    return bytes;
}

std::string with_replay_checksums(std::string bytes) {
    constexpr std::size_t preamble = 18;
    const std::size_t head_end = preamble + little_endian(bytes, 10, 4);
    if (bytes.size() < head_end + 16) return bytes;
    put_bytes(bytes, 14, bytes.size() - head_end - 16, 4);
    for (const std::size_t end : {head_end, bytes.size() - 8})
        put_bytes(bytes, end, game::checksum(std::string_view{bytes}.substr(0, end)), 8);
    return bytes;
}

bool read_pixels(std::string_view bytes) { return accepted(detail::decode_frames(bytes, "input")); }
bool read_png(std::string_view bytes) { return read_pixels(with_png_checksums(std::string{bytes})); }

bool read_atlas(std::string_view bytes) {
    const Result<Atlas> atlas = load_atlas(saved_as("input", bytes));
    if (!accepted(atlas)) return false;
    for (std::size_t frame = 0; frame < atlas->frames.size(); ++frame)
        expect(restore_frame(*atlas, frame).size() == atlas->frames[frame].size, "a frame is not of its stated size");
    for (const AtlasClip& clip : atlas->clips) expect(timeline_of(clip).duration().count() > 0, "a clip takes no time");
    return true;
}

bool read_sound(std::string_view bytes) {
    const Result<Sound> sound = load_sound(saved_as("input", bytes));
    return accepted(sound) && !sound->decode().values.empty();
}

bool read_ogg(std::string_view bytes) { return read_sound(with_ogg_checksums(std::string{bytes})); }
bool read_vox(std::string_view bytes) { return accepted(load_scene(saved_as("input.vox", bytes))); }
bool read_tiled_map(std::string_view bytes) { return accepted(load_scene(saved_as("input.tmx", bytes))); }
bool read_text_map(std::string_view bytes) { return accepted(load_scene(saved_as("input.map", bytes))); }
bool read_scene(std::string_view bytes) { return accepted(load_scene(saved_as("input.xml", bytes))); }
bool read_theme(std::string_view bytes) { return accepted(game::load_theme(saved_as("input.xml", bytes))); }

bool read_font(std::string_view bytes) {
    const Result<Typeface> typeface = load_typeface(saved_as("input", bytes));
    if (!accepted(typeface)) return false;
    detail::Font font;
    font.family = {*typeface};
    std::vector<detail::PlacedGlyph> placed;
    font.lay_out("AH0", {.tabular = true}, &placed);
    detail::GlyphBitmap bitmap;
    for (const detail::PlacedGlyph& each : placed)
        font.rasterise({.glyph = each.glyph, .size = 16 * detail::glyph_steps, .of_family = each.of_family}, bitmap);
    return true;
}

bool read_zip(std::string_view bytes) { return accepted(game::load_theme(saved_as("input.zip", bytes))); }

bool read_mcmeta(std::string_view bytes) {
    saved_as("strip.png.mcmeta", bytes);
    const Result<Atlas> atlas = load_atlas(saved_as("strip.png", fuzz_folder().read("sheet.png")));
    if (!accepted(atlas)) return false;
    for (const AtlasClip& clip : atlas->clips) expect(timeline_of(clip).duration().count() > 0, "a clip takes no time");
    return true;
}

bool read_mode(std::string_view bytes) {
    const Result<game::GameFile> file = game::load_mode(saved_as("input.xml", bytes));
    if (!accepted(file)) return false;
    expect(!rules::find_fault(file->mode), "a mode that cannot be played was accepted");
    return true;
}

bool read_options(std::string_view bytes) {
    constexpr std::size_t longest = 300;  // Still within the limit if each byte becomes a replacement character.
    const std::optional<game::Picks> picks = game::parse_picks(bytes.substr(0, longest));
    if (!picks) return false;
    expect(game::parse_picks(game::picks_text(*picks)) == picks, "options change when they are written");
    return !game::find_fault(*picks, {});
}

bool read_drill(std::string_view bytes) {
    const Result<game::Drill> drill = game::load_drill(saved_as("input.xml", bytes));
    if (!accepted(drill)) return false;
    expect(!drill->tasks.empty(), "a drill with no task was accepted");
    return true;
}

bool read_settings(std::string_view bytes) {
    const Result<game::Settings> settings = game::load_settings(saved_as("input.xml", bytes));
    if (!accepted(settings)) return false;
    expect(accepted(game::load_settings(saved_as("input.xml", settings_text(*settings)))),
           "saved settings are refused");
    return true;
}

bool read_replay(std::string_view bytes) {
    constexpr std::int64_t little_work = 100'000;
    const Result<game::AnyReplay> replay = game::decode_any_replay(with_replay_checksums(std::string{bytes}));
    if (!accepted(replay)) return false;
    if (const auto* match = std::get_if<game::MatchReplay>(&*replay)) {
        game::MatchRerun rerun{*match, 10 * little_work};
        rerun.skip_to(rerun.length());
        expect(rerun.exhausted() || rerun.check().standing.rounds == std::ssize(match->rounds), "a round was skipped");
    } else {
        game::Rerun rerun{std::get<game::Replay>(*replay), little_work};
        rerun.skip_to(rerun.length());
    }
    return true;
}

bool read_fumen(std::string_view bytes) {
    const Result<std::vector<game::FumenPage>> pages = game::read_fumen(bytes);
    if (pages) {
        const game::FumenField& field = pages->back().field;
        expect(game::read_fumen(write_fumen(field, pages->back().comment))->front().field == field,
               "a field changes when it is written");
    }
    return accepted(pages);
}

/// The JSON of `sim` is read by a library, so this gives our part a line for each string: the queue, rows and actions.
bool read_puzzle(std::string_view bytes) {
    std::istringstream input{std::string{bytes}};
    cli::LineReader lines{input};
    cli::Puzzle puzzle{.queue = lines.next().value_or("")};
    while (const std::optional<std::string> line = lines.next())
        (line->find_first_of(".#") == 0 ? puzzle.field : puzzle.actions).push_back(*line);
    try {
        return !cli::solve(puzzle, {}).locks.empty();
    } catch (const cli::BadPuzzle&) {
        return false;
    }
}

/// The server reads the messages of both directions, and what it writes must read back.
bool read_bot_messages(std::string_view bytes) {
    const rules::Mode mode;
    protocol::Server server{1};
    bool moved = false;
    for (const std::string_view line : split(bytes, '\n')) {
        const std::string reply = server.read(line).line;
        if (reply.empty()) continue;
        const protocol::Message message = protocol::read_message(mode, reply);
        expect(message.kind != protocol::Kind::malformed, "the bot wrote a malformed line");
        moved = moved || !message.moves.empty();
    }
    return moved;
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr auto targets = std::to_array<FuzzTarget>({
        {"aseprite", read_pixels},
        {"webp", read_pixels},
        {"psd", read_pixels},
        {"openraster", read_pixels},
        {"flac", read_sound},
        {"mp3", read_sound},
        {"bmp", read_pixels},
        {"fumen", read_fumen},
        {"drill", read_drill},
        {"gif", read_pixels},
        {"jpeg", read_pixels},
        {"json-atlas", read_atlas},
        {"libgdx", read_atlas},
        {"mode", read_mode},
        {"ogg", read_ogg},
        {"options", read_options},
        {"png", read_png},
        {"replay", read_replay},
        {"scene", read_scene},
        {"settings", read_settings},
        {"sim", read_puzzle},
        {"text-map", read_text_map},
        {"tga", read_pixels},
        {"theme", read_theme},
        {"vox", read_vox},
        {"wav", read_sound},
        {"xml-atlas", read_atlas},
        {"font", read_font},
        {"tiled-map", read_tiled_map},
        {"mcmeta", read_mcmeta},
        {"zip", read_zip},
        {"bot-protocol", read_bot_messages},
        {"network", read_network},
    });
    return targets;
}

bool survive(const FuzzTarget& target, std::string_view bytes) {
    constexpr std::uint64_t share = 512;
    return static_cast<bool>(within_own_limits(
        fuzz_folder().path(),
        [&]() -> Result<bool> {
            if (target.read(bytes)) return true;
            return Diagnostic{.message = "refused"};
        },
        share));
}

}  // namespace skewfall::test
