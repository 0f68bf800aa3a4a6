#include <algorithm>
#include <cmath>

#include <tools/studio/sheet_panel.hpp>

namespace skewfall::studio {
namespace {

/// Converts between the sheet's texels and the window's pixels.
struct SheetMapping {
    Area area;
    Camera camera;

    [[nodiscard]] ImVec2 pixel_of(int x, int y) const {
        const PixelPoint pixel = to_pixel(camera, area.size(), {static_cast<double>(x), static_cast<double>(y)});
        return {area.low.x + static_cast<float>(std::round(pixel.x)),
                area.low.y + static_cast<float>(std::round(pixel.y))};
    }
    [[nodiscard]] Area area_of(TexelRect rect) const {
        return {pixel_of(rect.x, rect.y), pixel_of(rect.x + rect.width, rect.y + rect.height)};
    }
    [[nodiscard]] UserPoint texel_at(ImVec2 pixel) const {
        return to_user(camera, area.size(), {pixel.x - area.low.x, pixel.y - area.low.y});
    }
};

/// Shows all of the sheet. A small one is enlarged by a whole number, so that its texels are even.
Camera camera_framing_sheet(PixelSize sheet, const Area& area) {
    const Area room = area.shrunk(std::min({em(0.3f), area.width() / 4, area.height() / 4}));
    double scale = std::min(double{room.width()} / sheet.width, double{room.height()} / sheet.height);
    if (scale > 2) scale = std::floor(scale);
    const double left = -std::round((area.width() - scale * sheet.width) / 2) / scale;
    const double top = -std::round((area.height() - scale * sheet.height) / 2) / scale;
    return {.window = {left, left + area.width() / scale, top, top + area.height() / scale}};
}

/// Draws a checkerboard behind a page, to show transparency.
void draw_page_checks(const Area& page, const Area& seen) {
    const Area part{{std::max(page.low.x, seen.low.x), std::max(page.low.y, seen.low.y)},
                    {std::min(page.high.x, seen.high.x), std::min(page.high.y, seen.high.y)}};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(part.low, part.high, IM_COL32(44, 45, 62, 255));
    const float side = em(0.5f);
    const auto squares = [side](float length) { return static_cast<int>(std::ceil(length / side)); };
    for (int row = 0; row < squares(part.height()); ++row) {
        for (int column = row % 2; column < squares(part.width()); column += 2) {
            const ImVec2 low{part.low.x + side * static_cast<float>(column),
                             part.low.y + side * static_cast<float>(row)};
            list.AddRectFilled(low, {std::min(low.x + side, part.high.x), std::min(low.y + side, part.high.y)},
                               IM_COL32(58, 59, 78, 255));
        }
    }
}

/// Four strips inside the edge, which unlike a line are sharp at any width.
void draw_outline(const Area& box, float width, ImU32 color) {
    Area rest = box;
    for (const Area& strip : {rest.cut_top(width), rest.cut_bottom(width), rest.cut_left(width), rest.cut_right(width)})
        ImGui::GetWindowDrawList()->AddRectFilled(strip.low, strip.high, color);
}

class FrameOutliner {
public:
    FrameOutliner(const Sheet& sheet, const SheetMapping& mapping) : sheet_{sheet}, mapping_{mapping} {}

    /// Fainter as frames shrink, or their outlines would hide the art.
    void faint(std::size_t frame) const {
        const std::optional<Area> box = box_of(frame);
        if (!box) return;
        const float strength = std::min(std::max(box->width(), box->height()) / (20 * line_) - 0.2f, 1.0f);
        if (strength <= 0) return;
        // Neighbours share a line.
        draw_outline({box->low, {box->high.x + line_, box->high.y + line_}}, line_,
                     ink::with_alpha(ink::good, static_cast<ImU32>(110 * strength)));
    }

    void bold(std::optional<std::size_t> frame, float lines, ImU32 color) const {
        const std::optional<Area> box = frame ? box_of(*frame) : std::nullopt;
        if (box) draw_outline(box->shrunk(-lines * line_), lines * line_, color);
    }

private:
    [[nodiscard]] std::optional<Area> box_of(std::size_t frame) const {
        const TexelRect place = sheet_.place_of(sheet_.frames[frame]);
        const Area box = mapping_.area_of(place);
        return place.width > 0 && box.overlaps(mapping_.area) ? std::optional{box} : std::nullopt;
    }

    const Sheet& sheet_;
    const SheetMapping& mapping_;
    float line_ = std::max(em(0.05f), 1.0f);
};

std::string frame_caption(const Sheet& sheet, const SheetFrame& frame) {
    std::string text = sheet.title_of(frame);
    if (!text.empty()) text += " · ";
    text += fmt::format("{}×{} at {}, {}", frame.size.width, frame.size.height, frame.rect.x, frame.rect.y);
    if (frame.rect.width * frame.rect.height < frame.size.width * frame.size.height) text += " · trimmed";
    return frame.turn == AtlasTurn::none ? text : text + " · turned";
}

std::string sheet_caption(const Sheet& sheet) {
    if (sheet.pages.size() > 1) return fmt::format("{} images", sheet.pages.size());
    const SheetPage& page = sheet.pages.front();
    return fmt::format("{}×{}{}{}", page.image.width(), page.image.height(), page.name.empty() ? "" : " · ", page.name);
}

/// Whether the button was just released without a drag.
bool sheet_was_clicked() {
    const ImVec2 drag = ImGui::GetMouseDragDelta();
    return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && drag.x == 0 && drag.y == 0;
}

}  // namespace

std::optional<std::size_t> SheetPanel::show(Area area, const Sheet& sheet, SheetTextures& textures,
                                            const SheetClip* clip, std::optional<std::size_t> showing) {
    const Area caption = area.cut_bottom(em(1), em(0.2f));
    if (area.size().empty() || sheet.size.empty()) return std::nullopt;
    const Camera home = camera_framing_sheet(sheet.size, area);
    steer(navigator_, gesture_on("sheet", area), home, area.size());
    const SheetMapping mapping{area, navigator_.camera(home)};
    const std::optional<std::size_t> pointed =
        ImGui::IsItemHovered() ? sheet.frame_at(mapping.texel_at(ImGui::GetIO().MousePos)) : std::nullopt;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(area.low, area.high, true);
    list.AddRectFilled(area.low, area.high, ink::well);
    for (const SheetPage& page : sheet.pages) {
        const Area box = mapping.area_of(page.place);
        if (!box.overlaps(area)) continue;
        draw_page_checks(box, area);
        textures.draw(page, {0, 0, page.place.width, page.place.height}, box);
    }
    const FrameOutliner outliner{sheet, mapping};
    for (std::size_t frame = 0; frame < sheet.frames.size(); ++frame) outliner.faint(frame);
    if (clip != nullptr)
        for (const auto& step : clip->steps.frames) outliner.bold(step.payload.frame, 1, ink::blue);
    outliner.bold(pointed, 1, ink::text);
    outliner.bold(showing, 2, ink::accent);
    list.PopClipRect();

    draw_label(caption.low, caption.width(),
               pointed ? frame_caption(sheet, sheet.frames[*pointed]) : sheet_caption(sheet),
               pointed ? ink::text : ink::dim);
    return sheet_was_clicked() ? pointed : std::nullopt;
}

}  // namespace skewfall::studio
