#include <skewfall/audio/detail/ogg.hpp>
#include <skewfall/audio/detail/sound_file.hpp>
#include <skewfall/audio/detail/wav.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {

Result<SoundFile> SoundFile::read(const std::filesystem::path& file) {
    return within_limits(file, [&] { return read_checked(file); });
}

Result<SoundFile> SoundFile::read_checked(const std::filesystem::path& file) {
    Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.error();
    charge(Cost::decoded, bytes->size());
    return catching_for(file, [&]() -> Result<SoundFile> {
        if (is_wav(*bytes)) check_wav(*bytes);
        else if (is_ogg(*bytes)) check_ogg(*bytes);
        else
            throw Error{{.message = bytes->empty() ? "the file is empty" : "this is neither WAV nor Ogg Vorbis",
                         .remedy = "export the sound as one of those"}};
        return SoundFile{std::move(*bytes)};
    });
}

Samples SoundFile::decode(const std::function<bool()>& abandoned) const {
    return is_wav(bytes_) ? decode_wav(bytes_) : decode_ogg(bytes_, abandoned);
}

}  // namespace skewfall::detail
