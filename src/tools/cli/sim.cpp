#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <support/encoding.hpp>
#include <support/limits.hpp>

#include "commands.hpp"
#include "json_text.hpp"
#include "sim_lines.hpp"
#include "sim_puzzle.hpp"

namespace skewfall::cli {
namespace {

using SimJson = nlohmann::json;

constexpr const char* puzzle_shape = R"(write one object a line, like {"field":[],"queue":"OT","actions":["hard"]})";

struct SimOptions {
    std::string rotation = "srs";
    std::string attack;
    std::filesystem::path file;
};

/// The parser has no depth limit, and each open bracket costs it far more than a byte.
void check_puzzle_nesting(std::string_view line) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\\') ++at;
        else if (line[at] == '"') quoted = !quoted;
        else if (!quoted && (line[at] == '[' || line[at] == '{')) ++depth;
        else if (!quoted && (line[at] == ']' || line[at] == '}')) --depth;
        if (depth > deepest_nesting)
            throw BadPuzzle{fmt::format("the JSON is nested more than {} deep", deepest_nesting), puzzle_shape};
    }
}

SimJson parse_puzzle_line(const std::string& line) {
    if (line.find(undecoded_mark) != std::string::npos)
        throw BadPuzzle{fmt::format("this line {}", undecoded_problem), std::string{undecoded_remedy}};
    check_puzzle_nesting(line);
    try {
        SimJson object = SimJson::parse(line);
        if (!object.is_object()) throw BadPuzzle{"this is not a JSON object", puzzle_shape};
        return object;
    } catch (const SimJson::parse_error& error) {
        throw BadPuzzle{fmt::format("the JSON is malformed at column {}", error.byte), puzzle_shape};
    } catch (const SimJson::out_of_range&) {
        throw BadPuzzle{"a number is too large", "write it as a string"};
    }
}

/// A list of strings. A whole number counts as its digits, since 180 is an action.
std::vector<std::string> words_at(const SimJson& object, const std::string& key) {
    const auto list = object.find(key);
    const auto is_word = [](const SimJson& item) { return item.is_string() || item.is_number_integer(); };
    if (list == object.end() || !list->is_array() || !std::all_of(list->begin(), list->end(), is_word))
        throw BadPuzzle{fmt::format("expected \"{}\", a list of strings", key), puzzle_shape};
    std::vector<std::string> words;
    for (const SimJson& item : *list) words.push_back(item.is_string() ? item.get<std::string>() : item.dump());
    return words;
}

/// Nothing if the key is absent. `is_kind` is a member of SimJson such as `is_string`, and `kind` says it in words.
template <class T>
std::optional<T> value_at(const SimJson& object, const std::string& key, bool (SimJson::*is_kind)() const noexcept,
                          std::string_view kind) {
    const auto value = object.find(key);
    if (value == object.end()) return std::nullopt;
    if (!((*value).*is_kind)()) throw BadPuzzle{fmt::format("expected \"{}\", {}", key, kind), puzzle_shape};
    return value->get<T>();
}

void refuse_both(const SimJson& object, const std::string& one, const std::string& other) {
    if (object.contains(one) && object.contains(other))
        throw BadPuzzle{fmt::format(R"("{}" takes the place of "{}")", one, other), "give only one of them"};
}

Puzzle puzzle_of(const SimJson& object) {
    refuse_both(object, "solve", "actions");
    refuse_both(object, "fumen", "field");
    Puzzle puzzle{.fumen = value_at<std::string>(object, "fumen", &SimJson::is_string, "a string"),
                  .solve = value_at<std::int64_t>(object, "solve", &SimJson::is_number_integer, "a number of rows")};
    if (puzzle.fumen)
        puzzle.page = value_at<std::int64_t>(object, "page", &SimJson::is_number_integer, "a whole number").value_or(0);
    if (puzzle.solve)
        puzzle.hold = value_at<bool>(object, "hold", &SimJson::is_boolean, "true or false").value_or(true);

    puzzle.queue = value_at<std::string>(object, "queue", &SimJson::is_string, "a string of pieces");
    if (!puzzle.queue && !puzzle.fumen) throw BadPuzzle{"expected \"queue\", a string of pieces", puzzle_shape};
    if (object.contains("field")) puzzle.field = words_at(object, "field");
    if (object.contains("actions") || !(puzzle.fumen || puzzle.solve)) puzzle.actions = words_at(object, "actions");
    return puzzle;
}

/// The members of an answer, in the documented order, which the library's objects would not keep.
std::string members_of(const Solution& solution, bool with_fumen) {
    std::string locks;
    for (const auto& [piece, lines, spin, attack] : solution.locks)
        locks += fmt::format(R"({}{{"piece":"{}","lines":{},"spin":"{}"{}}})", locks.empty() ? "" : ",", piece, lines,
                             spin, attack ? fmt::format(R"(,"attack":{})", *attack) : "");
    std::string members = fmt::format(R"("field":{},"locks":[{}])", json_text(SimJson(solution.field)), locks);
    if (solution.game_over) members += fmt::format(R"(,"game_over":"{}")", *solution.game_over);
    if (with_fumen) members += R"(,"fumen":)" + (solution.fumen ? json_text(SimJson(*solution.fumen)) : "null");
    if (solution.solved) members += fmt::format(R"(,"solved":{})", *solution.solved);
    if (solution.solved.value_or(false)) members += R"(,"actions":)" + json_text(SimJson(solution.actions));
    return members;
}

/// Answers a bad line too, so that a program waiting for the reply stays in step. Returns whether the line was good.
bool answer_line(const std::string& line, const SimRules& chosen, Diagnostic place) {
    std::string name;
    try {
        const SimJson object = parse_puzzle_line(line);
        if (const auto given = object.find("name"); given != object.end() && given->is_primitive())
            name = fmt::format(R"("name":{},)", json_text(*given));
        const std::string members = members_of(solve(puzzle_of(object), chosen), object.contains("fumen"));
        std::cout << '{' << name << members << "}\n" << std::flush;
        return true;
    } catch (const BadPuzzle& bad) {
        place.message = bad.what();
        place.remedy = bad.remedy;
        report(std::array{place});
        std::cout << '{' << name << R"("error":)" << json_text(SimJson(place.message)) << "}\n" << std::flush;
        return false;
    }
}

int answer_lines(std::istream& input, const std::filesystem::path& source, const SimRules& chosen) {
    input.tie(nullptr);  // Each answer is flushed as it is written.
    LineReader lines{input};
    bool all_good = true;
    for (int number = 1; const std::optional<std::string> line = lines.next(); ++number) {
        if (line->find_first_not_of(" \t") == std::string::npos) continue;
        all_good = answer_line(*line, chosen, {.file = source, .line = number}) && all_good;
        if (!std::cout) throw Error{{.message = "cannot write to standard output"}};
    }
    if (input.bad()) throw Error{{.file = source, .message = "cannot be read", .remedy = "name a file of JSON lines"}};
    return all_good ? exit_success : exit_failure;
}

int run_sim(const SimOptions& options) {
    SimRules chosen{.attack = rules::attack_table_called(options.attack)};
    if (options.rotation == "srs+") chosen.rotation = rules::RotationSystem::srs_plus;
    if (options.rotation == "nes") chosen.rotation = rules::RotationSystem::nes;
    if (options.file.empty() || options.file == "-") return answer_lines(std::cin, "<stdin>", chosen);

    std::ifstream file{options.file, std::ios::binary};
    if (!file)
        throw Error{{.file = options.file,
                     .message = "cannot be opened: " + std::generic_category().message(errno),
                     .remedy = "check the path"}};
    return answer_lines(file, options.file, chosen);
}

}  // namespace

Command sim_command() {
    return {
        .name = "sim",
        .summary = "Run placements through the rules: one JSON object a line in, and one out",
        .example = R"(echo '{"field":["####..####"],"queue":"OT","actions":["hard"]}' | skewfall sim)",
        .declare =
            [](Arguments& arguments) {
                const auto options = std::make_shared<SimOptions>();
                arguments.choice("--rotation", options->rotation, {"srs", "srs+", "nes"},
                                 "How pieces spawn and turn (default: srs)");
                arguments.choice("--attack", options->attack, {"chain", "surge", "classic"},
                                 "Also give the lines that each lock would send, by this table");
                arguments.file("file", options->file, "The lines to answer (default: standard input)");
                return [options] { return run_sim(*options); };
            },
    };
}

}  // namespace skewfall::cli
