#include <skewfall/formats/allowed_folder.hpp>
#include <support/paths.hpp>
#include <support/read_rule.hpp>

namespace skewfall {

AllowedFolder::AllowedFolder(const std::filesystem::path& folder) : folder_{identity_of(folder)} {
    ReadRule::allow(folder_);
}

AllowedFolder::~AllowedFolder() { ReadRule::stop_allowing(folder_); }

}  // namespace skewfall
