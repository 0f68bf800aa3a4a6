#include <array>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <glad/gl.h>
#include <fmt/core.h>

#include <skewfall/formats/image_file.hpp>
#include <support/files.hpp>

#include <tools/preview/turntable.hpp>
#include <tools/studio/save_job.hpp>

namespace skewfall::studio {
namespace {

std::filesystem::path write_under_new_name(const std::filesystem::path& stem, std::string_view extension,
                                           std::string_view bytes) {
    make_folder_for(stem);
    for (int number = 1;; ++number) {
        std::filesystem::path file = stem;
        file += fmt::format("-{}{}", number, extension);
        if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(file, ignored))) continue;
        write_file(file, bytes);
        return file;
    }
}

bool has_ended(const auto& task) { return task.wait_for(Milliseconds{0}) == std::future_status::ready; }

}  // namespace

SaveJob::SaveJob(Shot shot, std::filesystem::path stem, const output::LoopFormat* format, bool turntable)
    : shot_{std::move(shot)},
      stem_{std::move(stem)},
      format_{format},
      turntable_{turntable},
      plan_{format != nullptr ? shot_.plan() : preview::LoopPlan{.frames = {{shot_.time, {}}}}} {
    if (turntable) plan_ = preview::turntable_plan(std::move(plan_));
    if (format != nullptr) encoder_ = format->open({shot_.size, plan_.frame_rate});
}

std::optional<std::filesystem::path> SaveJob::step(game::Painter& painter) {
    if (writing_.valid()) return has_ended(writing_) ? std::optional{writing_.get()} : std::nullopt;
    if (adding_.valid()) {
        if (!has_ended(adding_)) return std::nullopt;
        adding_.get();
    }
    const preview::LoopPlan::Frame frame = plan_.frames[drawn_++];
    Image picture = draw(painter, frame.time);
    if (finishing())
        writing_ = std::async(std::launch::async, &SaveJob::write, this, std::move(picture), frame.duration);
    else
        adding_ = std::async(std::launch::async, &output::LoopEncoder::add, encoder_.get(), std::move(picture),
                             frame.duration);
    return std::nullopt;
}

std::filesystem::path SaveJob::write(const Image& last, Milliseconds duration) {
    if (!encoder_) return write_under_new_name(stem_, ".png", encode_png(last));
    encoder_->add(last, duration);
    return write_under_new_name(stem_, format_->extension, encoder_->finish());
}

Image SaveJob::draw(game::Painter& painter, Milliseconds time) {
    const TargetScope scope;
    if (!target_) target_.emplace(shot_.size);
    target_->bind();
    constexpr std::array<float, 4> clear{};
    glClearBufferfv(GL_COLOR, 0, clear.data());
    painter.begin(shot_.size);
    shot_.draw(painter, time, turntable_ ? plan_.share_at(time) : 0);
    painter.finish();
    return read_pixels(shot_.size);
}

}  // namespace skewfall::studio
