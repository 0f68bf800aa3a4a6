#include <cctype>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/image_file.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

#include <tools/output/loop_writer.hpp>

namespace skewfall::output {

std::optional<NumberedName> NumberedName::of(const std::filesystem::path& file) {
    const std::string name = utf8_of(file.filename());
    const std::size_t mark = name.rfind('%');
    if (mark == std::string::npos || !lower_case(name).ends_with(".png")) return std::nullopt;

    NumberedName numbered;
    std::string_view rest = std::string_view{name}.substr(mark + 1);
    if (rest.starts_with('0') && rest[1] >= '1' && rest[1] <= '9') {
        numbered.digits_ = rest[1] - '0';
        rest.remove_prefix(2);
    } else if (std::isalpha(static_cast<unsigned char>(rest[1])) != 0) {
        return std::nullopt;  // As in "100%done.png".
    }
    if (!rest.starts_with('d')) return std::nullopt;
    numbered.folder_ = file.parent_path();
    numbered.before_ = name.substr(0, mark);
    numbered.after_ = rest.substr(1);
    return numbered;
}

std::filesystem::path NumberedName::operator[](std::size_t number) const {
    return folder_ / path_from_utf8(fmt::format("{}{:0{}}{}", before_, number, digits_, after_));
}

bool names_a_loop(const std::filesystem::path& file) {
    return loop_format_of(file) != nullptr || NumberedName::of(file).has_value();
}

LoopWriter::LoopWriter(std::filesystem::path file, OutputRule rule, const LoopShape& shape, std::size_t frames)
    : file_{std::move(file)}, rule_{std::move(rule)}, names_{NumberedName::of(file_)} {
    if (names_) {
        rule_.kind = png_output;
        for (std::size_t number = 0; number < frames; ++number) check_writable((*names_)[number], rule_);
        return;
    }
    const LoopFormat& format = *loop_format_of(file_);
    rule_.kind = format.kind;
    check_writable(file_, rule_);
    encoder_ = format.open(shape);
}

void LoopWriter::add(const Image& frame, Milliseconds duration) {
    if (names_) write_file((*names_)[added_++], encode_png(frame), rule_);
    else encoder_->add(frame, duration);
}

std::optional<std::filesystem::path> LoopWriter::finish() {
    if (!names_) write_file(file_, encoder_->finish(), rule_);
    else if (std::error_code ignored; std::filesystem::exists((*names_)[added_], ignored)) return (*names_)[added_];
    return std::nullopt;
}

}  // namespace skewfall::output
