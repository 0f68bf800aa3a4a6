#pragma once

#include <string_view>

#include <skewfall/audio/detail/samples.hpp>

namespace skewfall::detail {

[[nodiscard]] bool is_wav(std::string_view bytes);

/// Throws Error unless `bytes` hold whole numbers of 8 to 32 bits, or floats, under a plain or an extensible header.
void check_wav(std::string_view bytes);

/// `bytes` must have passed `check_wav`.
[[nodiscard]] Samples decode_wav(std::string_view bytes);

}  // namespace skewfall::detail
