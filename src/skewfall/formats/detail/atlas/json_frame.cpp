#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/json_fields.hpp>

namespace skewfall::detail {
namespace {

/// Aseprite's "inner padding" is part of `frame`, but not of `spriteSourceSize`.
void remove_inner_padding(const Json& kept, AtlasFrame& frame) {
    const double extra = frame.rect.width - kept["w"].number;
    if (std::min(kept["w"].number, kept["h"].number) < 1 || extra <= 0 || std::fmod(extra, 2) != 0 ||
        extra != frame.rect.height - kept["h"].number)
        return;
    const int padding = static_cast<int>(extra) / 2;
    frame.size = {frame.rect.width - 2 * padding, frame.rect.height - 2 * padding};
    frame.rect = {frame.rect.x + padding, frame.rect.y + padding, frame.size.width, frame.size.height};
}

void read_json_trim(const Json& entry, const JsonFields& fields, AtlasFrame& frame) {
    if (!fields.flag(entry, "trimmed", true)) return;
    const Json& kept = entry["spriteSourceSize"];
    if (!entry["sourceSize"]) {
        if (entry["trimmed"] || kept["x"].number != 0 || kept["y"].number != 0)
            fields.warn(entry.line, "is trimmed but has no \"sourceSize\", so its clear border is lost",
                        "give it one, with w and h");
        return;
    }
    const PixelSize trimmed = std::exchange(frame.size, fields.size(entry["sourceSize"]));
    if (kept) {
        constexpr double any = std::numeric_limits<double>::max();
        frame.left = trim_offset(fields.number(kept, "x", -any, any));
        frame.top = trim_offset(fields.number(kept, "y", -any, any));
    } else if (trimmed != frame.size) {
        fields.warn(entry.line, "is trimmed but has no \"spriteSourceSize\", so it is put at the top left",
                    "give it one, with x and y");
    }
}

bool is_number_list(const Json& list, std::size_t count) {
    return list.items.size() == count && std::ranges::all_of(list.items, [](const Json& item) {
               return item.kind == Json::Kind::number && std::abs(item.number) <= largest_atlas_number;
           });
}

/// Where a point of the upright, untrimmed frame lies on its page.
AtlasPoint place_on_page(const AtlasFrame& frame, AtlasPoint point) {
    const AtlasPoint trimmed{point.x - frame.left, point.y - frame.top};
    if (frame.turn == AtlasTurn::none) return {frame.rect.x + trimmed.x, frame.rect.y + trimmed.y};
    return {frame.rect.x + frame.rect.width - trimmed.y, frame.rect.y + trimmed.x};
}

void read_json_triangles(const Json& entry, const JsonFields& fields, AtlasFrame& frame) {
    const bool on_page = !entry["verticesUV"].items.empty();
    const std::vector<Json>& vertices = entry[on_page ? "verticesUV" : "vertices"].items;
    const auto is_vertex = [&](const Json& index) {
        return index.number >= 0 && index.number < static_cast<double>(vertices.size()) &&
               is_number_list(vertices[static_cast<std::size_t>(index.number)], 2);
    };
    if (!vertices.empty() && !entry["triangles"])
        fields.warn(entry.line, "has vertices but no \"triangles\", so it may show parts of its neighbours",
                    "export it again");
    for (const Json& corners : entry["triangles"].items) {
        if (!is_number_list(corners, 3) || !std::ranges::all_of(corners.items, is_vertex)) {
            fields.error(corners.line, "has a triangle that is not three of its vertices", "export it again");
            return;
        }
        std::ranges::transform(corners.items, frame.triangles.emplace_back().begin(), [&](const Json& index) {
            const std::vector<Json>& vertex = vertices[static_cast<std::size_t>(index.number)].items;
            const AtlasPoint point{vertex[0].number, vertex[1].number};
            return on_page ? point : place_on_page(frame, point);
        });
    }
}

/// PixiJS and Phaser spell these differently.
void read_json_guides(const Json& entry, const JsonFields& fields, AtlasFrame& frame) {
    frame.pivot = fields.point(entry[entry["anchor"] ? "anchor" : "pivot"]);
    frame.nine_patch = fields.borders(entry["borders"]);
    if (const std::optional<TexelRect> middle = fields.rect(entry["scale9Borders"]); middle && !frame.nine_patch)
        frame.nine_patch = {middle->x, middle->y, frame.size.width - middle->x - middle->width,
                            frame.size.height - middle->y - middle->height};
    frame.content_padding = fields.borders(entry["pad"]);
}

}  // namespace

AtlasFrame read_json_frame(const Json& entry, const JsonFields& fields, bool from_aseprite) {
    AtlasFrame frame;
    if (const Json& box = entry["frame"]) {
        frame.turn = fields.flag(entry, "rotated", false) ? AtlasTurn::clockwise : AtlasTurn::none;
        frame.size = fields.size(box);
        const PixelSize stored = turned(frame.size, frame.turn);
        frame.rect = {fields.whole(box, "x"), fields.whole(box, "y"), stored.width, stored.height};
    } else {
        fields.error(entry.line, "has no \"frame\"", "give it one, with x, y, w and h");
    }
    if (from_aseprite && frame.turn == AtlasTurn::none) remove_inner_padding(entry["spriteSourceSize"], frame);
    read_json_trim(entry, fields, frame);
    read_json_triangles(entry, fields, frame);
    read_json_guides(entry, fields, frame);
    return frame;
}

}  // namespace skewfall::detail
