#include <algorithm>
#include <cmath>
#include <utility>

#include <tools/studio/clip_list.hpp>

namespace skewfall::studio {
namespace {

void draw_thumbnail(const Area& square, const Sheet& sheet, SheetTextures& textures, const SheetSprite& sprite) {
    if (!sprite.frame) {
        ImGui::GetWindowDrawList()->AddRectFilled(square.low, square.high, gui_color(sprite.tint));
        return;
    }
    const SheetFrame& frame = sheet.frames[*sprite.frame];
    ImVec2 shape{static_cast<float>(frame.rect.width), static_cast<float>(frame.rect.height)};
    if (shape.x <= 0 || shape.y <= 0) return;
    if (frame.turn == AtlasTurn::clockwise || frame.turn == AtlasTurn::anticlockwise) std::swap(shape.x, shape.y);
    const float scale = square.width() / std::max(shape.x, shape.y);
    const ImVec2 spare{std::floor((square.width() - scale * shape.x) / 2),
                       std::floor((square.height() - scale * shape.y) / 2)};
    const Area box{{square.low.x + spare.x, square.low.y + spare.y},
                   {square.high.x - spare.x, square.high.y - spare.y}};
    textures.draw(sheet.pages[frame.page], frame.rect, box, frame.turn, sprite.tint);
}

void draw_clip_row(Area row, const Sheet& sheet, SheetTextures& textures, const SheetClip& clip, ImU32 color) {
    const auto& steps = clip.steps.frames;
    draw_thumbnail(row.cut_left(row.height(), em(0.4f)), sheet, textures, steps.front().payload);
    const float y = row.low.y + std::round((row.height() - em(1)) / 2);
    if (steps.size() > 1) {
        const ShortText length{"{} · {:.2f} s", steps.size(), Seconds{clip.steps.duration()}.count()};
        const Area place = row.cut_right(ImGui::CalcTextSize(length.c_str()).x, em(0.4f));
        ImGui::GetWindowDrawList()->AddText({place.low.x, y}, ink::dim, length.c_str());
    }
    draw_label({row.low.x, y}, row.width(), clip.name, color);
}

void scroll_into_view(float top, float height) {
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight()), top));
}

}  // namespace

void ClipList::show(const Area& area, const Sheet& sheet, SheetTextures& textures, const char* no_clip,
                    std::optional<std::size_t>& chosen) {
    const Panel panel{"clips", area};
    const float height = em(1.45f);
    const float pitch = height + ImGui::GetStyle().ItemSpacing.y;
    if (std::exchange(revealed_, chosen) != chosen)
        scroll_into_view(chosen ? pitch * static_cast<float>(*chosen + 1) : 0, pitch);

    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(sheet.clips.size()) + 1, pitch);
    while (rows.Step()) {
        for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
            const std::optional<std::size_t> clip = i == 0 ? std::nullopt : std::optional<std::size_t>{i - 1};
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            const Area row{{corner.x + em(0.2f), corner.y},
                           {corner.x + ImGui::GetContentRegionAvail().x - em(0.3f), corner.y + height}};
            if (ImGui::Selectable(ShortText{"##{}", i}.c_str(), chosen == clip, 0, {0, height}))
                revealed_ = chosen = clip;
            const ImU32 color = chosen == clip ? ink::accent : ink::text;
            if (clip) draw_clip_row(row, sheet, textures, sheet.clips[*clip], color);
            else draw_label({row.low.x, row.low.y + em(0.2f)}, row.width(), no_clip, color);
        }
    }
}

}  // namespace skewfall::studio
