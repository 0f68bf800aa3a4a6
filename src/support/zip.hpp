#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace skewfall {

/// How a zip file starts.
inline constexpr std::string_view zip_signature = "PK\x03\x04";

inline constexpr std::size_t most_zip_members = std::size_t{1} << 16U;

struct ZipMember {
    std::string name;        ///< Valid UTF-8, with forward slashes. It may be any path; a folder's ends in a slash.
    std::uint64_t size = 0;  ///< Expanded. `ZipReader::read` never gives more.
    bool link = false;       ///< A symbolic link, whose bytes are its target.
    bool encrypted = false;
    std::uint64_t offset = 0;  ///< Of its entry in the zip's directory.
};

/// Lists and expands the members of a zip file. Each Error that it throws names no file.
class ZipReader {
public:
    /// `bytes` must outlive the reader. Throws Error if they are not a zip, or hold over `most_zip_members`.
    explicit ZipReader(std::string_view bytes);
    /// The same for a file on disk, whatever the load under way may read. It is open only during each call.
    ZipReader(const std::filesystem::path& file, std::uint64_t size);
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader();

    [[nodiscard]] const std::vector<ZipMember>& members() const { return members_; }

    /// The first member with exactly that name, or null. It searches the list.
    [[nodiscard]] const ZipMember* find(std::string_view name) const;

    /// The expanded bytes of one of `members`. Throws Error, before expanding anything, if there are more than `most`;
    /// and if the member is encrypted or damaged.
    [[nodiscard]] std::string read(const ZipMember& member, std::uint64_t most);

    /// Only the first `count` bytes, whose checksum cannot be verified.
    [[nodiscard]] std::string read_start(const ZipMember& member, std::uint64_t count);

private:
    struct Handle;

    void list_members();

    std::unique_ptr<Handle> handle_;
    std::vector<ZipMember> members_;
};

/// The bytes of a zip file that holds `files`, by their names. It has no dates, so the same files give the same bytes.
[[nodiscard]] std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace skewfall
