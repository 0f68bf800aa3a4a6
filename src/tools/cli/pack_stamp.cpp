#include "pack_stamp.hpp"

#include <fmt/core.h>
#include <zlib.h>

namespace skewfall::cli {
namespace {

constexpr std::string_view meta_start = "\n \"meta\": {\n";
constexpr std::string_view own_stamp = "descriptionCrc32";
constexpr std::string_view sheet_stamp = "imageCrc32";

std::string stamp_line(std::string_view key, std::string_view bytes) {
    return fmt::format("  \"{}\": \"{:08x}\",\n", key,
                       crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace

std::string stamped(std::string json, std::string_view sheet) {
    const std::size_t place = json.rfind(meta_start) + meta_start.size();
    json.insert(place, stamp_line(sheet_stamp, sheet));
    json.insert(place, stamp_line(own_stamp, json));
    return json;
}

bool is_unchanged_description(std::string description) {
    const std::size_t meta = description.rfind(meta_start);
    if (meta == std::string::npos) return false;
    const std::size_t place = meta + meta_start.size();
    const std::string line = description.substr(place, stamp_line(own_stamp, "").size());
    return line == stamp_line(own_stamp, description.erase(place, line.size()));
}

bool is_unchanged_sheet(std::string_view description, std::string_view sheet) {
    return description.find(stamp_line(sheet_stamp, sheet)) != std::string_view::npos;
}

}  // namespace skewfall::cli
