#pragma once

namespace skewfall::detail {

/// Does what `silence_sound_environment` does, for the sound systems that take an error handler. Call it before a
/// device is opened.
void silence_sound_libraries();

}  // namespace skewfall::detail
