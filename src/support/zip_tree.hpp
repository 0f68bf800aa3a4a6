#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>
#include <support/file_tree.hpp>
#include <support/zip.hpp>

namespace skewfall {

/// What a Mac adds to each zip that it makes.
inline constexpr std::string_view mac_metadata_folder = "__MACOSX";

/// The members of a zip file on disk, as folders and files. Paths are normal, and relative to the zip.
/// Any thread may use it.
class ZipTree {
public:
    struct Status {
        bool folder = false;
        std::uint64_t size = 0;
    };

    /// Fails if the zip is damaged, names a place outside itself, or would expand past the limits. The last few zips
    /// stay listed until their files change.
    static Result<std::shared_ptr<ZipTree>> open(const std::filesystem::path& file);

    /// Throws Error where `open` fails.
    ZipTree(const std::filesystem::path& file, std::uint64_t size);

    [[nodiscard]] std::optional<Status> status(const std::filesystem::path& path) const;
    [[nodiscard]] std::vector<FolderEntry> list(const std::filesystem::path& folder) const;
    /// Up to `most` bytes, which are charged to the load under way. Throws Error.
    [[nodiscard]] std::string read(const std::filesystem::path& file, std::uint64_t most);

private:
    struct Node {
        std::map<std::string, std::size_t> children;  ///< Indices of `nodes_`, by name with its accents composed.
        const ZipMember* member = nullptr;            ///< Null for a folder.
    };

    void add(const ZipMember& member);
    [[nodiscard]] const Node* find(const std::filesystem::path& path) const;

    std::mutex reading_;
    ZipReader reader_;
    std::vector<Node> nodes_{1};  ///< The first is the top folder.
};

}  // namespace skewfall
