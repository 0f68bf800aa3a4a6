#include "sim_lines.hpp"

#include <utility>

#include <skewfall/core/diagnostic.hpp>
#include <support/encoding.hpp>

namespace skewfall::cli {

LineReader::LineReader(std::istream& input) : input_{&input} {
    const int first = input.get();
    if (!input) return;
    unread_ += static_cast<char>(first);
    const int second = input.peek();
    const bool little_endian = first == 0xFF && second == 0xFE;
    const bool big_endian = first == 0xFE && second == 0xFF;
    if (!little_endian && !big_endian) return;
    mark_ = little_endian ? "\xFF\xFE" : "\xFE\xFF";
    for (std::string* const unit : {&line_feed_, &carriage_return_}) unit->insert(little_endian ? 1 : 0, 1, '\0');
}

std::optional<std::string> LineReader::next() {
    constexpr std::size_t longest_line = std::size_t{16} << 20U;
    std::string unit = next_unit();
    if (after_return_ && unit == line_feed_) unit = next_unit();
    if (unit.empty()) return std::nullopt;
    std::string line = mark_;
    for (; !unit.empty() && unit != line_feed_ && unit != carriage_return_; unit = next_unit()) {
        line += unit;
        if (line.size() > longest_line)
            throw Error{
                {.message = "a line is longer than the limit of 16 MiB", .remedy = "give one JSON object a line"}};
    }
    after_return_ = unit == carriage_return_;
    return decode_text(line);
}

std::string LineReader::next_unit() {
    std::string unit = std::exchange(unread_, {});
    for (char byte = 0; unit.size() < line_feed_.size() && input_->get(byte);) unit += byte;
    return unit;
}

}  // namespace skewfall::cli
