#include <utility>

#include <fmt/core.h>

#include <support/files.hpp>

#include <game/replay/replay_fields.hpp>
#include <game/replay/replay_file.hpp>

namespace skewfall::game {
namespace {

/// Like PNG's signature, it detects a transfer in text mode.
constexpr std::string_view replay_signature{"\x89SKF\r\n\x1a\n"};
constexpr std::uint64_t replay_version = 3;
constexpr std::uint64_t first_version_with_walls = 2;
constexpr std::uint64_t first_version_with_tags = 3;

// In bytes.
constexpr std::size_t version_size = 2;
constexpr std::size_t length_size = 4;
constexpr std::size_t checksum_size = 8;
constexpr std::size_t preamble_size = replay_signature.size() + version_size + 2 * length_size;
constexpr std::size_t longest_head = 1024;
constexpr std::uintmax_t largest_replay = 32U << 20U;

constexpr std::size_t most_inputs = 10'000'000;
constexpr Date last_date{std::chrono::sys_days{std::chrono::year{9999} / 1 / 1}};

/// An input is one number: the wait since the one before, then its action and whether it is a press.
constexpr std::uint64_t input_codes = 32;
constexpr std::uint64_t held_left_code = 30;  ///< The next code is for right. `Input::held` follows both.
static_assert(2 * rules::actions.size() <= held_left_code);

std::uint64_t code_of(rules::Input input) {
    if (input.held > Milliseconds{0}) return held_left_code + (input.action == rules::Action::left ? 0 : 1);
    return static_cast<std::uint64_t>(input.action) * 2 + (input.pressed ? 1 : 0);
}

rules::Input read_input(ByteReader& in, std::uint64_t code, std::uint64_t version) {
    if (code >= held_left_code) {
        rules::Input input{code == held_left_code ? rules::Action::left : rules::Action::right, true, rules::max_delay};
        if (version >= first_version_with_tags) in(input.held);
        ByteReader::require(input.held > Milliseconds{0});
        return input;
    }
    if (code / 2 >= rules::actions.size()) throw ByteReader::Unknown{};
    return {static_cast<rules::Action>(code / 2), code % 2 == 1};
}

Error damaged(std::string_view how) {
    return Error{
        {.message = fmt::format("the replay is damaged: {}", how), .remedy = "restore it from a copy, or delete it"}};
}

void write_inputs(ByteWriter& out, const std::vector<RecordedInput>& inputs) {
    Milliseconds before{0};
    for (const auto& [time, input] : inputs) {
        const auto wait = static_cast<std::uint64_t>((time - std::exchange(before, time)).count());
        out(wait * input_codes + code_of(input));
        if (input.held > Milliseconds{0}) out(input.held);
    }
}

std::vector<RecordedInput> read_inputs(ByteReader& in, Milliseconds end, std::uint64_t version) {
    std::vector<RecordedInput> inputs;
    for (Milliseconds time{0}; !in.at_end();) {
        std::uint64_t number = 0;
        in(number);
        time += Milliseconds{number / input_codes};
        ByteReader::require(time <= end && inputs.size() < most_inputs);
        inputs.push_back({time, read_input(in, number % input_codes, version)});
    }
    return inputs;
}

/// Before version 3, a direction that was pressed at time 0 began with its DAS over, as if it had long been held.
void hold_first_shifts(Replay& replay) {
    if (replay.inputs.empty() || replay.inputs.front().time > Milliseconds{0}) return;
    const bool nes_quirks = replay.mode.handling && replay.mode.handling->nes_quirks;
    rules::Game game{replay.mode, replay.handling, replay.seed};
    for (auto& [time, input] : replay.inputs) {
        if (time > Milliseconds{0}) break;
        const std::optional<rules::Piece> before = game.piece();
        game.apply(input);
        game.clear_events();
        // On the NES a blocked shift charges DAS by itself, and repeats sooner than a held key would.
        const bool charged_by_wall = nes_quirks && game.piece() == before && !game.is_down(rules::Action::soft_drop);
        if (input.pressed && rules::is_shift(input.action) && !charged_by_wall) input.held = rules::max_delay;
    }
}

/// A reader for one section. The checksum after the section covers all the bytes before it, and is verified first.
ByteReader checked_section(std::string_view bytes, std::size_t start, std::size_t size, std::uint64_t version) {
    ByteReader in{bytes};
    const std::string_view covered = in.raw(start + size);
    if (in.fixed(checksum_size) != checksum(covered)) throw damaged("its checksum does not match");
    return ByteReader{covered.substr(start), version >= first_version_with_tags};
}

struct Head {
    Record record;
    std::uint64_t version = 0;
    std::size_t body_start = 0;
    std::size_t body_size = 0;
};

/// `start` is the file's first bytes.
Head read_head(std::string_view start, std::uintmax_t file_size) {
    if (start.empty()) throw damaged("the file is empty");
    if (!replay_signature.starts_with(start.substr(0, replay_signature.size())))
        throw Error{{.message = "this is not a Skewfall replay", .remedy = "replays are files that end in .replay"}};
    if (start.size() < preamble_size) throw damaged("it is cut short");
    ByteReader preamble{start.substr(replay_signature.size())};
    const std::uint64_t version = preamble.fixed(version_size);
    if (version > replay_version)
        throw Error{{.message = fmt::format("the replay is of version {}, newer than this program's {}", version,
                                            replay_version),
                     .remedy = "update Skewfall"}};

    const std::size_t head_size = preamble.fixed(length_size);
    Head head{.version = version,
              .body_start = preamble_size + head_size + checksum_size,
              .body_size = preamble.fixed(length_size)};
    ByteReader::require(head_size <= longest_head);
    if (file_size < head.body_start) throw damaged("it is cut short");
    ByteReader in = checked_section(start, preamble_size, head_size, version);

    const std::uintmax_t whole_size = head.body_start + head.body_size + checksum_size;
    if (file_size != whole_size)
        throw damaged(file_size < whole_size ? "it is cut short" : "it has bytes after its end");
    if (file_size > largest_replay) throw Error{{.message = "the replay is larger than 32 MiB"}};

    in(head.record);
    const Outcome& outcome = head.record.outcome;
    ByteReader::require(in.at_end() && head.record.date >= Date{} && head.record.date <= last_date);
    ByteReader::require(outcome.time >= Milliseconds{0} && outcome.score >= 0 && outcome.lines >= 0 &&
                        outcome.pieces >= 0);
    if (outcome.time > longest_game)
        throw Error{{.message = fmt::format("the game lasts more than {} hours", longest_game.count())}};
    return head;
}

Head load_head(const std::filesystem::path& file) {
    const std::string start = read_file(file, preamble_size + longest_head + checksum_size).value();
    std::error_code ignored;  // A failure gives -1, which matches no header.
    return read_head(start, std::filesystem::file_size(file, ignored));
}

Replay read_whole(std::string_view bytes) {
    const Head head = read_head(bytes, bytes.size());
    ByteReader in = checked_section(bytes, head.body_start, head.body_size, head.version);
    Replay replay{.outcome = head.record.outcome, .date = head.record.date, .bot = head.record.bot};
    in(replay);
    const bool untagged = head.version < first_version_with_tags;
    if (untagged && head.version >= first_version_with_walls) in(replay.mode.walls);
    for (const auto& fault : {rules::find_fault(replay.mode), rules::find_fault(replay.handling)})
        if (fault) throw damaged("its rules cannot be played, as " + *fault);
    replay.inputs = read_inputs(in, replay.outcome.time, head.version);
    if (untagged) hold_first_shifts(replay);
    return replay;
}

/// Runs `read`, and turns what it throws into an error about `file`.
template <class Read> auto reading(const std::filesystem::path& file, Read read) -> Result<decltype(read())> {
    Diagnostic problem;
    try {
        return read();
    } catch (const ByteReader::Malformed&) {
        problem = damaged("it holds a value that no game can have").diagnostic();
    } catch (const ByteReader::Unknown&) {
        problem = {.message = "the replay has a rule or an input that is newer than this program",
                   .remedy = "update Skewfall"};
    } catch (const Error& error) {
        problem = error.diagnostic();
    }
    problem.file = file;
    return problem;
}

}  // namespace

std::string encode_replay(const Replay& replay) {
    ByteWriter head;
    head(record_of(replay));
    ByteWriter body;
    body(replay);
    write_inputs(body, replay.inputs);

    ByteWriter file;
    file.raw(replay_signature);
    file.fixed(replay_version, version_size);
    for (const ByteWriter* section : {&head, &body}) file.fixed(section->bytes().size(), length_size);
    for (const ByteWriter* section : {&head, &body}) {
        file.raw(section->bytes());
        file.fixed(checksum(file.bytes()), checksum_size);
    }
    return file.bytes();
}

Result<Replay> decode_replay(std::string_view bytes, const std::filesystem::path& file) {
    return reading(file, [&] {
        Replay replay = read_whole(bytes);
        replay.file_name = utf8_of(file.filename());
        return replay;
    });
}

Result<Replay> load_replay(const std::filesystem::path& file) {
    // The header is read first, so that a huge file of another kind is not read whole.
    if (const Result<Head> head = reading(file, [&] { return load_head(file); }); !head) return head.error();
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.error();
    return decode_replay(*bytes, file);
}

Result<Record> load_record(const std::filesystem::path& file) {
    return reading(file, [&] {
        Head head = load_head(file);
        // An untagged header's key is a hash of the untagged bytes, so the key is recomputed from the mode.
        if (head.version < first_version_with_tags)
            head.record.mode_key = key_of(read_whole(read_file(file).value()).mode);
        head.record.file = file;
        return head.record;
    });
}

}  // namespace skewfall::game
