#pragma once

#include <functional>
#include <string_view>

#include <skewfall/audio/detail/samples.hpp>

namespace skewfall::detail {

[[nodiscard]] bool is_ogg(std::string_view bytes);

/// Throws Error unless `bytes` are whole, undamaged Ogg Vorbis.
void check_ogg(std::string_view bytes);

/// `bytes` must have passed `check_ogg`. It stops early once `abandoned`, if given, returns true.
[[nodiscard]] Samples decode_ogg(std::string_view bytes, const std::function<bool()>& abandoned);

}  // namespace skewfall::detail
