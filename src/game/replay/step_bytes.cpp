#include <utility>

#include <game/replay/step_bytes.hpp>

namespace skewfall::game {
namespace {

/// A step is one number: the wait since the one before, and then a code. The lowest codes are presses and releases.
constexpr std::uint64_t step_codes = 32;
constexpr std::uint64_t first_receive_code = 25;  ///< There is one for each board.
constexpr std::uint64_t resign_code = 29;
constexpr std::uint64_t held_left_code = 30;  ///< The next code is for right. `Input::held` follows both.
static_assert(2 * rules::actions.size() <= first_receive_code);
static_assert(first_receive_code + rules::most_boards == resign_code);

std::uint64_t code_of(const rules::Step& step) {
    if (const auto* receive = std::get_if<rules::Receive>(&step)) return first_receive_code + receive->from;
    const auto* input = std::get_if<rules::Input>(&step);
    if (input == nullptr) return resign_code;
    if (input->held > Milliseconds{0}) return held_left_code + (input->action == rules::Action::left ? 0 : 1);
    return static_cast<std::uint64_t>(input->action) * 2 + (input->pressed ? 1 : 0);
}

rules::Step step_with_code(ByteReader& in, std::uint64_t code, bool has_held) {
    if (code >= held_left_code) {
        rules::Input input{code == held_left_code ? rules::Action::left : rules::Action::right, true, rules::max_delay};
        if (has_held) in(input.held);
        ByteReader::require(input.held > Milliseconds{0});
        return input;
    }
    if (code == resign_code) return rules::Resign{};
    if (code >= first_receive_code) return rules::Receive{static_cast<std::size_t>(code - first_receive_code)};
    if (code / 2 >= rules::actions.size()) throw ByteReader::Unknown{};
    return rules::Input{static_cast<rules::Action>(code / 2), code % 2 == 1};
}

}  // namespace

void write_step(ByteWriter& out, const RecordedStep& step, Milliseconds before) {
    const std::uint64_t code = code_of(step.step);
    out(static_cast<std::uint64_t>((step.time - before).count()) * step_codes + code);
    if (code >= held_left_code) out(std::get<rules::Input>(step.step).held);
}

RecordedStep read_step(ByteReader& in, Milliseconds before, Milliseconds end, bool has_held) {
    std::uint64_t number = 0;
    in(number);
    const Milliseconds wait{number / step_codes};
    ByteReader::require(before <= end && wait <= end - before);
    return {before + wait, step_with_code(in, number % step_codes, has_held)};
}

void write_steps(ByteWriter& out, std::span<const RecordedStep> steps, Milliseconds start) {
    out(steps.size());
    for (const RecordedStep& step : steps) write_step(out, step, std::exchange(start, step.time));
}

std::vector<RecordedStep> read_steps(ByteReader& in, Milliseconds start, Milliseconds end, std::size_t most) {
    std::size_t count = 0;
    in(count);
    ByteReader::require(count <= most);
    std::vector<RecordedStep> steps;
    while (steps.size() < count) steps.push_back(read_step(in, steps.empty() ? start : steps.back().time, end));
    return steps;
}

}  // namespace skewfall::game
