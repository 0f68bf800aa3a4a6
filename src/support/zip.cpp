#include <algorithm>
#include <fstream>
#include <new>
#include <utility>

#include <fmt/core.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <zlib.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/utf8.hpp>
#include <support/limits.hpp>
#include <support/zip.hpp>

namespace skewfall {
namespace {

/// What minizip takes for a file. It reads `bytes` or `disk`, or writes `written`.
struct ZipStream {
    std::string_view bytes;
    std::filesystem::path file;  ///< Empty in memory.
    std::ifstream disk;
    std::string written;
    std::uint64_t size = 0;
    std::uint64_t position = 0;

    static ZipStream& of(void* stream) { return *static_cast<ZipStream*>(stream); }

    /// Keeps `disk` open for as long as the result lives.
    [[nodiscard]] auto opened() {
        if (!file.empty()) disk.open(file, std::ios::binary);
        position = 0;
        const auto close = [](std::ifstream* stream) { stream->close(); };
        return std::unique_ptr<std::ifstream, decltype(close)>{&disk, close};
    }

    unsigned long read(void* into, unsigned long count) {
        char* const out = static_cast<char*>(into);
        const auto copied =
            file.empty() ? bytes.copy(out, count, position) : static_cast<std::size_t>(disk.read(out, count).gcount());
        position += copied;
        return copied;
    }

    unsigned long write(const void* from, unsigned long count) noexcept {
        try {
            written.replace(position, count, static_cast<const char*>(from), count);
        } catch (const std::bad_alloc&) {
            return 0;
        }
        size = written.size();
        position += count;
        return count;
    }

    long seek(std::uint64_t offset, int origin) {
        if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += position;
        if (origin == ZLIB_FILEFUNC_SEEK_END) offset += size;
        if (offset > size) return -1;
        disk.clear();
        if (!file.empty() && offset != position) disk.seekg(static_cast<std::streamoff>(offset));
        position = offset;
        return 0;
    }

    zlib_filefunc64_def functions() {
        zlib_filefunc64_def all{};
        all.opaque = this;
        all.zopen64_file = [](void* self, const void*, int) { return self; };
        all.zread_file = [](void*, void* self, void* into, unsigned long count) { return of(self).read(into, count); };
        all.zwrite_file = [](void*, void* self, const void* from, unsigned long count) {
            return of(self).write(from, count);
        };
        all.ztell64_file = [](void*, void* self) -> ZPOS64_T { return of(self).position; };
        all.zseek64_file = [](void*, void* self, ZPOS64_T offset, int origin) { return of(self).seek(offset, origin); };
        all.zclose_file = [](void*, void*) { return 0; };
        all.zerror_file = [](void*, void*) { return 0; };
        return all;
    }
};

Error zip_error(std::string message, std::string remedy = "download or make it again") {
    return Error{{.message = std::move(message), .remedy = std::move(remedy)}};
}

/// Old tools write names in a charset that the zip does not state. Their bytes are taken for Latin-1, which keeps
/// different names different.
std::string member_name(std::string_view stored) {
    std::string name;
    while (!stored.empty()) {
        const auto byte = static_cast<unsigned char>(stored.front());
        const char32_t code = take_code_point(stored);
        append_utf8(name, code == 0xFFFF ? char32_t{byte} : code == U'\\' ? U'/' : code);
    }
    return name;
}

ZipMember current_member(unzFile zip) {
    unz_file_info64 info{};
    std::string name(longest_name + 1, '\0');
    if (unzGetCurrentFileInfo64(zip, &info, name.data(), longest_name, nullptr, 0, nullptr, 0) != UNZ_OK ||
        info.size_filename > longest_name)
        throw zip_error("the zip's list of files is damaged");
    name.resize(info.size_filename);
    constexpr unsigned long unix_type_bits = 0170000;
    constexpr unsigned long unix_link = 0120000;
    return {.name = member_name(name),
            .size = info.uncompressed_size,
            .link = (info.external_fa >> 16U & unix_type_bits) == unix_link,
            .encrypted = (info.flag & 1U) != 0,
            .offset = static_cast<std::uint64_t>(unzGetOffset64(zip))};
}

}  // namespace

struct ZipReader::Handle {
    ZipStream file;
    std::unique_ptr<void, decltype(&unzClose)> zip{nullptr, unzClose};
};

ZipReader::ZipReader(std::string_view bytes) : handle_{std::make_unique<Handle>()} {
    handle_->file.bytes = bytes;
    handle_->file.size = bytes.size();
    list_members();
}

ZipReader::ZipReader(const std::filesystem::path& file, std::uint64_t size) : handle_{std::make_unique<Handle>()} {
    handle_->file.file = file;
    handle_->file.size = size;
    list_members();
}

void ZipReader::list_members() {
    const auto open = handle_->file.opened();
    if (!handle_->file.disk) throw zip_error("cannot read the file", "check its permissions");
    zlib_filefunc64_def functions = handle_->file.functions();
    handle_->zip.reset(unzOpen2_64("", &functions));
    void* const zip = handle_->zip.get();
    if (zip == nullptr) throw zip_error("this is not a whole zip file");
    int status = unzGoToFirstFile(zip);
    for (; status == UNZ_OK; status = unzGoToNextFile(zip)) {
        if (members_.size() == most_zip_members)
            throw zip_error(fmt::format("the zip is over the limit of {} files", most_zip_members), "split it");
        members_.push_back(current_member(zip));
    }
    if (status != UNZ_END_OF_LIST_OF_FILE && !members_.empty()) throw zip_error("the zip's list of files is damaged");
}

ZipReader::~ZipReader() = default;

const ZipMember* ZipReader::find(std::string_view name) const {
    const auto found = std::ranges::find(members_, name, &ZipMember::name);
    return found == members_.end() ? nullptr : &*found;
}

std::string ZipReader::read(const ZipMember& member, std::uint64_t most) {
    if (member.size > most)
        throw zip_error(fmt::format("{} in the zip expands to {} bytes, which is over the limit of {}",
                                    brief_name(member.name), member.size, most),
                        "make it smaller");
    return read_start(member, member.size);
}

std::string ZipReader::read_start(const ZipMember& member, std::uint64_t count) {
    const std::string name = brief_name(member.name);
    if (member.encrypted) throw zip_error(name + " in the zip needs a password", "zip it without one");
    const auto open = handle_->file.opened();
    void* const zip = handle_->zip.get();
    if (unzSetOffset64(zip, member.offset) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK)
        throw zip_error(name + " in the zip is damaged, or is not compressed with Deflate", "zip it again");

    // The result grows with what is really there, because the stated size may be false.
    const std::uint64_t wanted = std::min(count, member.size);
    std::string bytes;
    bool whole = true;
    while (whole && bytes.size() < wanted) {
        const std::size_t done = bytes.size();
        const auto step = static_cast<int>(std::min<std::uint64_t>(wanted - done, 1U << 20U));
        bytes.resize(done + static_cast<std::size_t>(step));
        whole = unzReadCurrentFile(zip, &bytes[done], static_cast<unsigned>(step)) == step;
    }
    if (unzCloseCurrentFile(zip) != UNZ_OK || !whole) throw zip_error(name + " in the zip is damaged");
    return bytes;
}

std::string zip_of(const std::map<std::string, std::string>& files) {
    constexpr unsigned long utf8_names = 1U << 11U;
    constexpr unsigned long made_on_unix = 3U << 8U;  // Some tools take the names of any other for code page 437.
    constexpr int memory_level = 8;
    ZipStream file;
    zlib_filefunc64_def functions = file.functions();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    info.external_fa = 0100644UL << 16U;
    const bool written = std::ranges::all_of(files, [&](const auto& entry) {
        const auto& [name, bytes] = entry;
        return zipOpenNewFileInZip4_64(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                       Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY, nullptr,
                                       0, made_on_unix, utf8_names, 0) == ZIP_OK &&
               zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
               zipCloseFileInZip(zip) == ZIP_OK;
    });
    if (zipClose(zip, nullptr) != ZIP_OK || !written) throw std::bad_alloc{};  // Nothing else can fail in memory.
    return std::move(file.written);
}

}  // namespace skewfall
