#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/utf8.hpp>
#include <support/child_process.hpp>
#include <support/words.hpp>

#include <tools/output/encoders.hpp>

namespace skewfall::output {
namespace {

#ifdef _WIN32
constexpr std::string_view ffmpeg_install_command = "winget install ffmpeg";
#elif defined(__APPLE__)
constexpr std::string_view ffmpeg_install_command = "brew install ffmpeg";
#else
constexpr std::string_view ffmpeg_install_command = "sudo apt install ffmpeg";
#endif

/// A new folder that only this user can enter. It is removed, with its files, when this is destroyed.
class TemporaryFolder {
public:
    TemporaryFolder() {
        namespace fs = std::filesystem;
        std::error_code failure;
        const fs::path parent = fs::temp_directory_path(failure);
        path_ = parent / fmt::format("skewfall-video-{:08x}", std::random_device{}());
        if (failure || !fs::create_directory(path_, failure))
            throw Error{{.message = "cannot make a temporary folder for the video: " + failure.message(),
                         .remedy = "set TMPDIR to a folder that is writable"}};
        fs::permissions(path_, fs::perms::owner_all, failure);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::filesystem::path operator/(const char* name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

/// ffmpeg's files are not inputs, so this applies no read rule. Empty if there is no such file.
std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream{file, std::ios::binary}.rdbuf();
    return std::move(bytes).str();
}

/// Feeds ffmpeg raw frames. It writes to a temporary file, so it never sees a name of the user's, and a failure leaves
/// the user's file as it was.
class VideoEncoder final : public LoopEncoder {
public:
    /// `settings` are ffmpeg's options for the codec and the container, between spaces.
    VideoEncoder(const LoopShape& shape, std::string_view settings) : rate_{shape.video_rate} {
        // Players need even sides, and need to be told how the colours were converted.
        std::istringstream options{fmt::format(
            "ffmpeg -loglevel error -f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {} -i pipe:0 "
            "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd -pix_fmt yuv420p "
            "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 {}",
            shape.size.width, shape.size.height, rate_, settings)};
        std::vector<std::string> words;
        for (std::string word; options >> word;) words.push_back(word);
        words.push_back("file:" + utf8_of(folder_ / "video"));
        try {
            ffmpeg_ = std::make_unique<ChildProcess>(std::move(words), folder_ / "log");
        } catch (const std::system_error& error) {
            const bool missing = error.code() == std::errc::no_such_file_or_directory;
            throw Error{{.message = "video needs the program ffmpeg, which " +
                                    (missing ? "is not on PATH" : "cannot be started: " + error.code().message()),
                         .remedy = fmt::format("install it with \"{}\" or from https://ffmpeg.org/download.html, or "
                                               "write a WebP or a GIF",
                                               ffmpeg_install_command)}};
        }
    }

    void add(const Image& frame, Milliseconds duration) override {
        std::string over_black;
        over_black.reserve(3 * frame.pixels().size());
        for (const Color pixel : frame.pixels())
            for (const int channel : {pixel.r, pixel.g, pixel.b})
                over_black += static_cast<char>((channel * pixel.a + 127) / 255);
        time_ += duration;
        for (const std::int64_t due = std::max<std::int64_t>((time_.count() * rate_ + 500) / 1000, 1); written_ < due;
             ++written_) {
            if (ffmpeg_->write(over_black)) continue;
            static_cast<void>(ffmpeg_->wait());
            throw failure();
        }
    }

    std::string finish() override {
        std::string video = ffmpeg_->wait() == 0 ? contents_of(folder_ / "video") : "";
        if (video.empty()) throw failure();
        return video;
    }

private:
    [[nodiscard]] Error failure() const {
        const std::string log = contents_of(folder_ / "log");
        const std::string_view cause =
            trimmed(std::string_view{log}.substr(0, std::min<std::size_t>(log.find('\n'), 300)));
        return Error{{.message = fmt::format("ffmpeg could not make the video{}{}", cause.empty() ? "" : ": ", cause),
                      .remedy = "try another format; MP4 needs an ffmpeg that has libx264, and WebM libvpx"}};
    }

    TemporaryFolder folder_;
    std::unique_ptr<ChildProcess> ffmpeg_;
    int rate_;
    Milliseconds time_{0};
    std::int64_t written_ = 0;
};

}  // namespace

std::unique_ptr<LoopEncoder> open_mp4(const LoopShape& shape) {
    return std::make_unique<VideoEncoder>(shape, "-c:v libx264 -crf 18 -movflags +faststart -f mp4");
}

std::unique_ptr<LoopEncoder> open_webm(const LoopShape& shape) {
    return std::make_unique<VideoEncoder>(shape, "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm");
}

}  // namespace skewfall::output
