#pragma once

#include <skewfall/formats/detail/atlas/json_fields.hpp>

namespace skewfall::detail {

/// The frame that `entry` describes, but for its name, page and duration.
[[nodiscard]] AtlasFrame read_json_frame(const Json& entry, const JsonFields& fields, bool from_aseprite);

}  // namespace skewfall::detail
