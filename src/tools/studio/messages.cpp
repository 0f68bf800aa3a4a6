#include <algorithm>

#include <support/files.hpp>

#include <tools/studio/messages.hpp>

namespace skewfall::studio {
namespace {

/// Limited because every line is measured in each frame. The rest go to standard error.
constexpr std::size_t most_listed_problems = 100;

float message_indent() { return em(3.8f); }

/// Omits the severity, which has its own column, and the folder, which would crowd out the message.
std::string listed_text(const Diagnostic& problem) {
    std::string text = utf8_of(problem.file.filename());
    if (problem.line > 0) text += fmt::format(", line {}", problem.line);
    if (!text.empty()) text += ": ";
    text += problem.message;
    return printable(problem.remedy.empty() ? text : text + "; " + problem.remedy);
}

float wrapped_height(const std::string& text, float width) {
    return ImGui::CalcTextSize(text.c_str(), nullptr, false, std::max(width, 1.0f)).y;
}

}  // namespace

Messages::Messages(std::span<const Diagnostic> problems, std::span<const std::string> notes)
    : failed_{has_error(problems)} {
    const auto add_all = [&](Severity severity, const char* kind, ImU32 color) {
        for (const Diagnostic& problem : problems)
            if (problem.severity == severity && lines_.size() < most_listed_problems)
                lines_.push_back({kind, color, listed_text(problem)});
    };
    add_all(Severity::error, "Error", ink::danger);
    add_all(Severity::warning, "Warning", ink::accent);
    if (const std::size_t more = problems.size() - lines_.size(); more > 0)
        lines_.push_back({"", ink::dim, fmt::format("and {} more, which skewfall check lists", more)});
    if (problems.empty()) lines_.push_back({"Good", ink::good, "No errors or warnings. Each save shows here at once"});
    for (const std::string& note : notes)
        lines_.push_back({&note == notes.data() ? "Mapping" : "", ink::blue, printable(note)});
}

float Messages::height(float width) const {
    float sum = 0;
    for (const Line& line : lines_)
        sum += wrapped_height(line.text, width - message_indent()) + ImGui::GetStyle().ItemSpacing.y;
    return sum;
}

void Messages::list(const Area& area) const {
    const Panel panel{"messages", area};
    for (const Line& line : lines_) {
        gui::put(ShortText{"{}", line.kind}, line.color);
        ImGui::SameLine(message_indent());
        paragraph(line.text, line.color == ink::blue || line.color == ink::good ? ink::dim : ink::text);
    }
}

void Messages::banner(const Area& picture, const char* title) const {
    if (!failed_) return;
    constexpr ImU32 backing = IM_COL32(64, 14, 32, 255);
    const std::string& text = lines_.front().text;
    const float padding = em(0.5f);
    const float wrap = picture.width() - 2 * padding;
    const float line = ImGui::GetTextLineHeightWithSpacing();
    Area rest = picture;
    Area box = rest.cut_top(std::min(2 * padding + line + wrapped_height(text, wrap), picture.height()));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.low, box.high, true);
    list.AddRectFilled(box.low, box.high, backing);
    const Area rule = box.cut_bottom(em(0.12f));
    list.AddRectFilled(rule.low, rule.high, ink::danger);
    const ImVec2 corner = box.shrunk(padding).low;
    draw_label(corner, wrap, title, IM_COL32(255, 140, 152, 255));
    list.AddText(nullptr, 0, {corner.x, corner.y + line}, ink::text, text.c_str(), nullptr, wrap);
    list.PopClipRect();
}

}  // namespace skewfall::studio
