#include <algorithm>
#include <array>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include <skewfall/geometry/picture.hpp>

#include <tools/studio/probe.hpp>

namespace skewfall::studio {
namespace {

/// As a scene's file names them.
const char* name_of(Face face, UpAxis up) {
    constexpr std::array with_y_up{"front", "right", "top", "left", "bottom", "back"};
    constexpr std::array with_z_up{"top", "right", "back", "left", "front", "bottom"};
    return (up == UpAxis::y ? with_y_up : with_z_up).at(static_cast<std::size_t>(face));
}

std::optional<Probe::FoundRegion> region_at(const Scene& scene, UserPoint place) {
    for (const PictureLayer layer : {PictureLayer::front, PictureLayer::behind}) {
        const Picture& picture = scene.picture(layer);
        if (const std::optional<std::size_t> top = picture.top_at(place))
            return Probe::FoundRegion{layer, *top, picture.regions[*top].name, picture.regions[*top].color};
    }
    return std::nullopt;
}

std::string region_text(const Probe::FoundRegion& region, bool has_block) {
    std::string text = region.name.empty() ? fmt::format("number {}", region.index + 1) : region.name;
    if (region.layer == PictureLayer::front) text += ", in front";
    else if (has_block) text += ", behind the block";
    return text;
}

/// In order round the face.
std::array<glm::dvec3, 4> corners_of(const Block& block, Face face) {
    const glm::dvec3 size = block.size;
    const glm::dmat3 axes = glm::mat3_cast(glm::dquat{glm::radians(glm::dvec3{block.rotation})});
    const glm::dvec3 center = glm::dvec3{block.position} - glm::dvec3{0, 0, size.z / 2};
    const glm::dvec3 normal = normal_of(face);
    const glm::dvec3 along{normal.y, normal.z, normal.x};
    const glm::dvec3 across{normal.z, normal.x, normal.y};
    // A sprite is marked by the plane through its middle.
    const glm::dvec3 middle = block.shape == BlockShape::cube ? normal : glm::dvec3{0};
    const auto corner = [&](double x, double y) {
        return center + axes * ((middle + x * along + y * across) * size / 2.0);
    };
    return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

/// Light on dark, so that the line shows on any art.
void stroke_probe_path(ImDrawList& list, auto trace) {
    const float line = std::max(em(0.1f), 2.0f);
    for (const auto& [color, width] : {std::pair{ink::with_alpha(ink::panel, 200), 2 * line}, {ink::accent, line}}) {
        trace();
        list.PathStroke(color, ImDrawFlags_Closed, width);
    }
}

void highlight_face(const Probe::FoundBlock& found, const View& view, const Area& area) {
    std::vector<ImVec2> corners;
    for (const glm::dvec3 corner : corners_of(found.block, found.face)) {
        const std::optional<UserPoint> place = project(view, corner);
        if (!place) return;
        const PixelPoint pixel = to_pixel(view.camera, area.size(), *place);
        corners.emplace_back(area.low.x + static_cast<float>(pixel.x), area.low.y + static_cast<float>(pixel.y));
    }
    const auto apart = [](ImVec2 from, ImVec2 to) { return std::hypot(to.x - from.x, to.y - from.y); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (std::max(apart(corners[0], corners[2]), apart(corners[1], corners[3])) < em(0.5f)) {
        // An outline would hide so small a face.
        const ImVec2 middle{(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};
        stroke_probe_path(list, [&] { list.PathArcTo(middle, em(0.45f), 0, 6.0f, 20); });
        return;
    }
    list.AddConvexPolyFilled(corners.data(), 4, ink::with_alpha(ink::accent, 56));
    stroke_probe_path(list, [&] {
        for (const ImVec2 corner : corners) list.PathLineTo(corner);
    });
}

/// At the bottom left, or at the top left while the pointer is in the way.
Area card_place(Area room, ImVec2 size) {
    Area column = room.cut_left(std::min(size.x, room.width()));
    const Area bottom = Area{column}.cut_bottom(size.y);
    return bottom.shrunk(-em(1)).contains(ImGui::GetIO().MousePos) ? column.cut_top(size.y) : bottom;
}

void write_card(const std::vector<ProbeLine>& lines, const Area& area) {
    const float padding = em(0.45f);
    const float indent = em(3.4f);
    const float swatch = em(1.1f);
    float widest = em(6);
    for (const ProbeLine& line : lines)
        widest = std::max(widest, ImGui::CalcTextSize(line.text.c_str()).x + (line.swatch ? swatch : 0));
    const float step = em(1.15f);
    const ImVec2 size{indent + widest + 2 * padding, step * static_cast<float>(lines.size() - 1) + em(1) + 2 * padding};
    const Area card = card_place(area.shrunk(em(0.4f)), size);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(card.low, card.high, ink::with_alpha(ink::panel, 232), em(0.3f));
    list.AddRect(card.low, card.high, ink::edge, em(0.3f));
    Area rest = card.shrunk(padding);
    for (const ProbeLine& line : lines) {
        Area row = rest.cut_top(step);
        draw_label(row.cut_left(indent).low, indent, line.label, ink::dim);
        if (line.swatch) {
            const ImVec2 corner = row.cut_left(swatch).low;
            const Area chip{{corner.x, corner.y + em(0.12f)}, {corner.x + em(0.8f), corner.y + em(0.12f) + em(0.8f)}};
            list.AddRectFilled(chip.low, chip.high, gui_color(*line.swatch), em(0.15f));
            list.AddRect(chip.low, chip.high, ink::edge, em(0.15f));
        }
        draw_label(row.low, row.width() + 1, line.text, ink::text);
    }
}

}  // namespace

Probe probe_at(const Scene& scene, const View& view, PixelSize target, PixelPoint pixel) {
    const UserRect seen = visible_rect(view.camera, target);
    Probe probe{.place = to_user(view.camera, target, pixel),
                .pixel = std::min(std::abs(seen.width()) / target.width, std::abs(seen.height()) / target.height)};
    probe.up = scene.up();
    probe.region = region_at(scene, probe.place);
    if (const std::optional<Pick> picked = pick(scene, view, probe.place))
        probe.block = {scene.describe(picked->block), picked->face, picked->point};
    return probe;
}

std::vector<ProbeLine> lines_of(const Probe& probe) {
    const auto number = [&](double value) { return rounded_text(value, probe.pixel); };
    std::vector<ProbeLine> lines;
    if (probe.region)
        lines.push_back({"Region", region_text(*probe.region, probe.block.has_value()), probe.region->color});
    if (probe.block) {
        const auto& [block, face, point] = *probe.block;
        const glm::vec3 at = block.position + 0.0f;  // Never -0.
        lines.push_back({"Block", fmt::format("{:.7g}, {:.7g}, {:.7g}", at.x, at.y, at.z),
                         block.clip ? std::nullopt : std::optional{block.color}});
        lines.push_back({"Face", fmt::format("{}, at {}, {}, {}", name_of(face, probe.up), number(point.x),
                                             number(point.y), number(point.z))});
    }
    lines.push_back({"Pointer", number(probe.place.x) + ", " + number(probe.place.y)});
    return lines;
}

void show_probe(const Probe& probe, const View& view, const Area& area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(area.low, area.high, true);
    if (probe.block) highlight_face(*probe.block, view, area);
    write_card(lines_of(probe), area);
    list.PopClipRect();
}

}  // namespace skewfall::studio
