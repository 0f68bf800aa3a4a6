#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>
#include <thread>

#include <fmt/core.h>

#include <support/encoding.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace skewfall {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".skewfall-";

std::error_code last_system_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

/// Writes a file with a fresh name, and waits until the disk has it.
std::error_code write_new_file(const fs::path& file, std::string_view bytes) {
#ifdef _WIN32
    std::FILE* const out = _wfopen(file.c_str(), L"wb");
    const auto sync = [out] { return _commit(_fileno(out)) == 0; };
#else
    std::FILE* const out = std::fopen(file.c_str(), "wbx");
    const auto sync = [out] { return fsync(fileno(out)) == 0 || errno == EINVAL; };
#endif
    if (out == nullptr) return last_system_error();
    std::error_code failure;
    if (std::fwrite(bytes.data(), 1, bytes.size(), out) != bytes.size() || std::fflush(out) != 0 || !sync())
        failure = last_system_error();
    if (std::fclose(out) != 0 && !failure) failure = last_system_error();
    return failure;
}

/// Waits until the disk has the folder's list of names, where the system allows. A rename is not safe until then.
void sync_folder([[maybe_unused]] const fs::path& folder) {
#ifndef _WIN32
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
#endif
}

/// Renames `temporary` to `target`, in one step.
std::error_code put_in_place(const fs::path& temporary, const fs::path& target) {
    std::error_code failure;
#ifdef _WIN32
    // Neither file may be open anywhere, and virus scanners open every new one for a moment.
    fs::permissions(target, fs::perms::owner_write, fs::perm_options::add, failure);  // For a forced write.
    for (std::chrono::milliseconds rest{5}; rest.count() < 500; rest *= 2) {
        fs::rename(temporary, target, failure);
        if (!failure) return failure;
        std::this_thread::sleep_for(rest);
    }
#else
    if (const fs::file_status old = fs::status(target, failure); fs::exists(old))
        fs::permissions(temporary, old.permissions(), failure);
#endif
    fs::rename(temporary, target, failure);
    return failure;
}

std::error_code write_atomically(const fs::path& target, std::string_view bytes, const fs::path& temporary_folder) {
    std::error_code ignored;
    const fs::path temporary = temporary_folder / fmt::format("{}{:08x}.tmp", temporary_prefix, std::random_device{}());
    std::error_code failure = write_new_file(temporary, bytes);
    if (!failure) failure = put_in_place(temporary, target);
    if (failure) fs::remove(temporary, ignored);
    else sync_folder(target.parent_path());
    return failure;
}

Error write_error(const fs::path& file, const std::string& cause, std::string remedy) {
    return Error{{.file = file, .message = "cannot write the file: " + cause, .remedy = std::move(remedy)}};
}

}  // namespace

Result<std::string> read_file(const fs::path& file, std::uintmax_t most) {
    const auto refusal = [&](std::string message, std::string remedy) {
        return Diagnostic{.file = file, .message = std::move(message), .remedy = std::move(remedy)};
    };
    note_file(file);
    if (const std::optional<ReadRefusal> outside = refusal_to_read(file))
        return refusal("the file " + outside->problem, outside->remedy);
    if (std::optional<Result<std::string>> member = read_from_zip(file, most)) return std::move(*member);
    std::error_code failure;
    const fs::file_type type = fs::status(file, failure).type();
    if (type == fs::file_type::not_found) return refusal("the file was not found", "check its name and folder");
    if (type == fs::file_type::directory) return refusal("this is a folder", "name a file in it");
    if (!failure && type != fs::file_type::regular) return refusal("this is not an ordinary file", "save it as one");

    const std::uintmax_t size = std::min(fs::file_size(file, failure), most);
    if (failure) return refusal("cannot read the file: " + failure.message(), "check its permissions");
    if (size > largest_file) return refusal("the file is larger than 1 GiB", "split it or make it smaller");
    std::string bytes(size, '\0');
    errno = 0;
    if (!std::ifstream{file, std::ios::binary}.read(bytes.data(), static_cast<std::streamsize>(size)))
        return refusal("cannot read the file: " + last_system_error().message(), "check its permissions");
    return bytes;
}

Result<std::string> read_text(const fs::path& file) {
    note_file(file);
    if (size_of_file(file) > largest_text_file)
        return Diagnostic{.file = file,
                          .message = "the file is larger than the limit of 64 MiB for text",
                          .remedy = "check its name, or split it"};
    const Result<std::string> bytes = read_file(file, largest_text_file);
    if (!bytes) return bytes.diagnostics();
    charge(Cost::text, bytes->size());
    std::string text = decode_text(*bytes);
    if (text.size() > 3 && (text[0] == '\0') != (text[1] == '\0') && (text[2] == '\0') != (text[3] == '\0'))
        return Diagnostic{.file = file,
                          .line = 1,
                          .message = "this is not UTF-8 text; it may be UTF-16 with no byte-order mark",
                          .remedy = std::string{undecoded_remedy}};
    return text;
}

void check_writable(const fs::path& file, const OutputRule& rule) {
    std::error_code ignored;
    if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
        throw write_error(file, "a folder or device has its name", "choose another");
    if (!fs::is_directory(identity_of(file).parent_path(), ignored))
        throw write_error(file, "its folder does not exist", "make it first");
    rule.check(file);
}

void make_folder_for(const fs::path& file) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
}

void write_file(const fs::path& file, std::string_view bytes, const OutputRule& rule,
                const fs::path& temporary_folder) {
    check_writable(file, rule);
    const fs::path target = identity_of(file);  // A link keeps pointing where it did.
    if (!temporary_folder.empty() && !write_atomically(target, bytes, temporary_folder)) return;
    if (const std::error_code failure = write_atomically(target, bytes, target.parent_path()))
        throw write_error(file, failure.message(), "choose a folder that is writable and has room");
}

void remove_stale_temporary_files(const fs::path& folder) {
    const auto stale = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code failure;
    for (fs::directory_iterator entry{folder, failure}; entry != fs::directory_iterator{}; entry.increment(failure)) {
        std::error_code ignored;
        if (utf8_of(entry->path().filename()).starts_with(temporary_prefix) && entry->last_write_time(ignored) < stale)
            fs::remove(entry->path(), ignored);
    }
}

std::optional<fs::path> find_ignoring_case(const fs::path& wanted, bool or_folder) {
    note_file(wanted);
    std::error_code ignored;
    FolderIndex own_index;
    FolderIndex& index = LoadScope::limits() != nullptr ? LoadScope::limits()->folders : own_index;
    fs::path found = wanted.root_path();  // Taken whole, as Windows does not say that a bare "C:" exists.
    for (const fs::path& part : wanted.relative_path()) {
        const fs::path exact = found / part;
        const bool exists = fs::exists(exact, ignored) || is_file(exact) || is_folder(exact);
        const auto name = exists ? part : index.find(found, part);
        if (!name) return std::nullopt;
        found /= *name;
    }
    if (!is_file(found) && !(or_folder && is_folder(found))) return std::nullopt;
    note_file(found);
    return found;
}

fs::path path_as_written(std::string_view name) {
    std::string slashed{name};
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.starts_with("//")) slashed.replace(0, slashed.find_first_not_of('/'), "/");
    return path_from_utf8(slashed);
}

std::optional<fs::path> find_exported_file(const fs::path& folder, std::string_view name) {
    if (name.empty() || name.size() > longest_name) return std::nullopt;
    const fs::path written = path_as_written(name);
    std::array places{folder / written, folder / written.filename()};
    if (written.has_root_path()) std::ranges::reverse(places);
    for (const fs::path& place : places) {
        if (refusal_to_leave_zip(folder, place)) continue;
        if (std::optional<fs::path> found = find_ignoring_case(place)) return found;
    }
    return std::nullopt;
}

bool has_image_extension(std::string_view name) {
    const std::string lower = lower_case(name);
    constexpr std::array extensions{".png", ".bmp", ".tga", ".jpg", ".jpeg", ".webp"};
    return std::ranges::any_of(extensions, [&](const char* extension) { return lower.ends_with(extension); });
}

}  // namespace skewfall
