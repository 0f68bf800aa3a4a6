#pragma once

namespace skewfall::detail {

// OpenAL Soft tries one sound system after another, and each that is missing or has no device complains on standard
// error. Together these stop that, unless the user has set ALSOFT_LOGLEVEL to find out why there is no sound.

/// For those that read the environment. Call it before any thread is started.
void silence_sound_environment();

/// For those that take an error handler. Call it before a device is opened.
void silence_sound_libraries();

}  // namespace skewfall::detail
