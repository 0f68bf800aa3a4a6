#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <support/files.hpp>

#include <game/replay/replay_fields.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/step_bytes.hpp>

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
constexpr int most_rounds = 10'000;
constexpr std::size_t longest_player_name = 1000;
constexpr Date last_date{std::chrono::sys_days{std::chrono::year{9999} / 1 / 1}};

Error damaged(std::string_view how) {
    return Error{
        {.message = fmt::format("the replay is damaged: {}", how), .remedy = "restore it from a copy, or delete it"}};
}

std::vector<RecordedInput> read_inputs(ByteReader& in, Milliseconds end, std::uint64_t version) {
    std::vector<RecordedInput> inputs;
    for (Milliseconds time{0}; !in.at_end(); time = inputs.back().time) {
        const RecordedStep step = read_step(in, time, end, version >= first_version_with_tags);
        const auto* input = std::get_if<rules::Input>(&step.step);
        ByteReader::require(input != nullptr && inputs.size() < most_inputs);
        inputs.push_back({step.time, *input});
    }
    return inputs;
}

/// The rounds take up the rest of the bytes, and last no more than `time` in all.
std::vector<RecordedRound> read_rounds(ByteReader& in, std::size_t boards, Milliseconds time) {
    std::vector<RecordedRound> rounds;
    for (std::size_t steps_left = most_inputs; rounds.empty() || !in.at_end(); time -= rounds.back().length) {
        RecordedRound& round = rounds.emplace_back();
        in(round.length);
        ByteReader::require(round.length >= Milliseconds{0} && round.length <= time &&
                            std::ssize(rounds) <= most_rounds);
        while (round.boards.size() < boards)
            steps_left -= round.boards.emplace_back(read_steps(in, {}, round.length, steps_left)).size();
    }
    return rounds;
}

bool is_possible(const Outcome& outcome) {
    return outcome.time >= Milliseconds{0} && outcome.score >= 0 && outcome.lines >= 0 && outcome.pieces >= 0;
}

bool is_possible(const MatchSummary& match) {
    const std::size_t boards = match.players.size();
    return boards >= rules::fewest_boards && boards <= rules::most_boards && match.wins.size() == boards &&
           match.winner.value_or(0) < boards &&
           std::ranges::all_of(match.wins, [](int wins) { return wins >= 0 && wins <= rules::max_rounds_to_win; });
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
    const Outcome inherited = head.record.interruptions.taken_over.value_or(Outcome{});
    ByteReader::require(is_possible(outcome) && is_possible(inherited) && inherited.time <= outcome.time);
    ByteReader::require(!head.record.match || is_possible(*head.record.match));
    if (outcome.time > longest_game)
        throw Error{{.message = fmt::format("the game lasts more than {} hours", longest_game.count())}};
    return head;
}

Head load_head(const std::filesystem::path& file) {
    const std::string start = read_file(file, preamble_size + longest_head + checksum_size).value();
    std::error_code ignored;  // A failure gives -1, which matches no header.
    return read_head(start, std::filesystem::file_size(file, ignored));
}

Replay read_game(ByteReader& in, const Head& head) {
    Replay replay{.outcome = head.record.outcome,
                  .date = head.record.date,
                  .bot = head.record.bot,
                  .interruptions = head.record.interruptions};
    in(replay);
    const bool untagged = head.version < first_version_with_tags;
    if (untagged && head.version >= first_version_with_walls) in(replay.mode.walls);
    for (const auto& fault : {rules::find_fault(replay.mode), rules::find_fault(replay.handling)})
        if (fault) throw damaged("its rules cannot be played, as " + *fault);
    replay.inputs = read_inputs(in, replay.outcome.time, head.version);
    if (untagged) hold_first_shifts(replay);
    return replay;
}

MatchReplay read_match(ByteReader& in, const Record& listed) {
    MatchReplay match{.date = listed.date};
    in(match);
    if (const auto fault = rules::find_fault(match.setup)) throw damaged("its rules cannot be played, as " + *fault);
    const std::size_t boards = match.setup.entrants.size();
    ByteReader::require(match.players.size() == boards && match.standing.players.size() == boards);
    for (const MatchPlayer& player : match.players) ByteReader::require(player.name.size() <= longest_player_name);
    match.rounds = read_rounds(in, boards, listed.outcome.time);
    // What is verified is the body, so the header may claim nothing else.
    const Record actual = record_of(match);
    if (actual.match != listed.match || actual.outcome != listed.outcome)
        throw damaged("its header is that of another match");
    return match;
}

AnyReplay read_whole(std::string_view bytes) {
    const Head head = read_head(bytes, bytes.size());
    ByteReader in = checked_section(bytes, head.body_start, head.body_size, head.version);
    if (head.record.match) return read_match(in, head.record);
    return read_game(in, head);
}

std::string sealed(const Record& record, const ByteWriter& body) {
    ByteWriter head;
    head(record);
    const std::array sections{&head.bytes(), &body.bytes()};
    ByteWriter file;
    file.raw(replay_signature);
    file.fixed(replay_version, version_size);
    for (const std::string* section : sections) file.fixed(section->size(), length_size);
    for (const std::string* section : sections) {
        file.raw(*section);
        file.fixed(checksum(file.bytes()), checksum_size);
    }
    return file.bytes();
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
    ByteWriter body;
    body(replay);
    Milliseconds before{0};
    for (const auto& [time, input] : replay.inputs) write_step(body, {time, input}, std::exchange(before, time));
    return sealed(record_of(replay), body);
}

std::string encode_replay(const MatchReplay& match) {
    ByteWriter body;
    body(match);
    for (const RecordedRound& round : match.rounds) {
        body(round.length);
        for (const std::vector<RecordedStep>& steps : round.boards) write_steps(body, steps);
    }
    return sealed(record_of(match), body);
}

Result<AnyReplay> decode_any_replay(std::string_view bytes, const std::filesystem::path& file) {
    return reading(file, [&] {
        AnyReplay replay = read_whole(bytes);
        std::visit([&file](auto& read) { read.file_name = utf8_of(file.filename()); }, replay);
        return replay;
    });
}

Result<AnyReplay> load_any_replay(const std::filesystem::path& file) {
    // The header is read first, so that a huge file of another kind is not read whole.
    if (const Result<Head> head = reading(file, [&] { return load_head(file); }); !head) return head.error();
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.error();
    return decode_any_replay(*bytes, file);
}

Result<Replay> solo_game(Result<AnyReplay> replay, const std::filesystem::path& file) {
    if (!replay) return replay.error();
    if (auto* game = std::get_if<Replay>(&*replay)) return std::move(*game);
    return Diagnostic{.file = file, .message = "the replay is of a match, which can only be watched"};
}

Result<Record> load_record(const std::filesystem::path& file) {
    return reading(file, [&] {
        Head head = load_head(file);
        // An untagged header's key is a hash of the untagged bytes, so the key is recomputed from the mode.
        if (head.version < first_version_with_tags)
            head.record.mode_key = key_of(std::get<Replay>(read_whole(read_file(file).value())).mode);
        head.record.file = file;
        return head.record;
    });
}

}  // namespace skewfall::game
