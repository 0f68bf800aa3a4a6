#include <skewfall/reload/reloader.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

void watch_file(const std::filesystem::path& file) { note_file(file); }

}  // namespace skewfall
