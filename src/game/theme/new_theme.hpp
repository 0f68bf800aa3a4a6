#pragma once

#include <filesystem>
#include <string>

namespace skewfall::game {

/// Makes the folder `name` in `themes`, with a commented theme.xml and a tile to paint over, and returns it.
/// Throws Error, and leaves nothing behind, if the name is taken or unfit or a file cannot be written.
std::filesystem::path create_theme(const std::filesystem::path& themes, const std::string& name);

}  // namespace skewfall::game
