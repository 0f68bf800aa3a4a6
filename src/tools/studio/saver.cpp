#include <cmath>
#include <exception>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <support/paths.hpp>

#include <tools/studio/saver.hpp>

namespace skewfall::studio {
namespace {

/// Every theme's file is called theme.xml, so that one goes by its folder.
std::filesystem::path saved_stem(const std::filesystem::path& source) {
    std::filesystem::path named = identity_of(source);
    if (!named.has_filename() || named.filename() == "theme.xml") named = named.parent_path();
    return named.stem().empty() ? "studio" : named.stem();
}

}  // namespace

void Saver::press(Key key) {
    if (key == Key::f12) ask(Kind::picture);
    if (key == Key::g) ask(Kind::loop);
    if (key == Key::t && orbits_) ask(Kind::turntable);
}

void Saver::ask(Kind kind) {
    if (!busy()) wanted_ = kind;
}

float Saver::height(float width) const {
    const float text = status_.empty() ? 0 : ImGui::CalcTextSize(status_.c_str(), nullptr, false, width).y + em(0.4f);
    return std::round(2 * ImGui::GetFrameHeightWithSpacing() + text);
}

void Saver::controls(const Area& area, bool orbits) {
    orbits_ = orbits;
    const Panel panel{"save", area, ImGuiWindowFlags_NoScrollbar};
    if (!status_.empty()) paragraph(status_, failed_ ? ink::danger : ink::dim);
    if (job_) progress_row();
    else buttons();
}

void Saver::buttons() {
    const float width = share_of_row(2);
    if (choice("Save picture", false, width)) ask(Kind::picture);
    hint("Save this moment as a PNG (F12)");
    ImGui::SameLine();
    if (choice("Save loop", false, width)) ask(Kind::loop);
    hint("Save one whole loop (G)");

    ImGui::BeginDisabled(!orbits_);
    if (choice("Turntable", false, width)) ask(Kind::turntable);
    ImGui::EndDisabled();
    hint("Save a loop in which the blocks turn once round (T)");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##format", format_->label)) {
        hint("The format of loops and turntables");
        return;
    }
    for (const output::LoopFormat& format : output::loop_formats())
        if (ImGui::Selectable(format.label, &format == format_)) format_ = &format;
    ImGui::EndCombo();
}

void Saver::progress_row() {
    if (!job_) return;
    ImGui::ProgressBar(job_->progress());
    ImGui::BeginDisabled(job_->finishing());
    if (choice("Cancel", false, share_of_row(1))) job_.reset();
    ImGui::EndDisabled();
}

void Saver::start(std::optional<Shot> shot, const std::filesystem::path& source) {
    const std::optional<Kind> kind = std::exchange(wanted_, std::nullopt);
    if (!shot) return;
    status_.clear();
    try {
        job_.emplace(std::move(*shot), folder_ / saved_stem(source), kind == Kind::picture ? nullptr : format_,
                     kind == Kind::turntable);
    } catch (const std::exception& error) {
        fail(error);
    }
}

void Saver::step(game::Painter& painter) {
    try {
        const std::optional<std::filesystem::path> file = job_ ? job_->step(painter) : std::nullopt;
        if (!file) return;
        job_.reset();
        status_ = "Saved " + utf8_of(*file);
        failed_ = false;
    } catch (const std::exception& error) {
        fail(error);
    }
}

void Saver::fail(const std::exception& error) {
    job_.reset();
    status_ = error.what();
    failed_ = true;
}

}  // namespace skewfall::studio
