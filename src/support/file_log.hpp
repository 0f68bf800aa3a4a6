#pragma once

#include <filesystem>
#include <set>

namespace skewfall {

/// Tells this thread's logs that what is being loaded depends on `path`.
void note_file(const std::filesystem::path& path);

/// While it lives, notes every file and folder that this thread's loaders read, or look for in vain, whether or not
/// they succeed. A change to any of them may change the result, so these are the paths to watch. Logs nest.
///
///     const FileLog log;
///     Result<SceneFile> loaded = load_scene(file);
///     watch(log.files());
class FileLog {
public:
    FileLog();
    FileLog(const FileLog&) = delete;
    FileLog& operator=(const FileLog&) = delete;
    ~FileLog();

    [[nodiscard]] const std::set<std::filesystem::path>& files() const { return files_; }

private:
    friend void note_file(const std::filesystem::path& path);

    const FileLog* outer_;
    mutable std::set<std::filesystem::path> files_;  ///< Its owner only reads it.
};

}  // namespace skewfall
