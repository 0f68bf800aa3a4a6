#include <array>
#include <memory>
#include <string>

#define STB_VORBIS_HEADER_ONLY
#if __has_include(<stb_vorbis.h>)
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>
#endif

#include <skewfall/audio/detail/ogg.hpp>
#include <skewfall/audio/detail/vorbis_headers.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

using VorbisDecoder = std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)>;

constexpr std::size_t page_header_bytes = 27;
constexpr std::size_t page_checksum_at = 22;

/// Sounds are decoded whole, and this many seconds of stereo take 200 MB.
constexpr float longest_ogg_seconds = 20 * 60;

constexpr auto page_checksum_table = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte << 24U;
        for (int bit = 0; bit < 8; ++bit) table[byte] = table[byte] << 1U ^ (table[byte] >> 31U) * 0x04c11db7U;
    }
    return table;
}();

[[noreturn]] void refuse_ogg(std::string message, std::string remedy = "export it again, as Ogg Vorbis") {
    throw Error{{.message = std::move(message), .remedy = std::move(remedy)}};
}

/// The page that `bytes` begin with.
std::string_view first_page(std::string_view bytes) {
    std::size_t size = page_header_bytes;
    if (bytes.size() >= size) size += little_endian(bytes, page_header_bytes - 1, 1);
    if (bytes.size() >= size)
        for (const char length : bytes.substr(page_header_bytes, size - page_header_bytes))
            size += static_cast<unsigned char>(length);
    if (bytes.size() < size) refuse_ogg("this Ogg file is cut short");
    return bytes.substr(0, size);
}

bool page_is_intact(std::string_view page) {
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const bool in_checksum = at >= page_checksum_at && at < page_checksum_at + 4;
        sum = sum << 8U ^ page_checksum_table[sum >> 24U ^ (in_checksum ? 0U : static_cast<unsigned char>(page[at]))];
    }
    return sum == little_endian(page, page_checksum_at, 4);
}

/// stb_vorbis trusts what it reads, so damage must be caught before it is called. A tag may follow the last page.
void check_pages(std::string_view bytes) {
    constexpr std::uint64_t ends_stream = 4;
    for (bool ended = false; !bytes.empty() && (!ended || is_ogg(bytes));) {
        const std::string_view page = first_page(bytes);
        if (!page_is_intact(page)) refuse_ogg("this Ogg file is damaged");
        ended = (little_endian(page, 5, 1) & ends_stream) != 0;
        bytes.remove_prefix(page.size());
    }
}

/// The three packets that start a stream. Any that the pages do not hold properly are empty.
std::array<std::string, 3> header_packets(std::string_view bytes) {
    std::array<std::string, 3> packets;
    for (std::size_t done = 0; done < packets.size();) {
        const std::string_view page = first_page(bytes);
        const std::string_view lengths = page.substr(page_header_bytes, little_endian(page, page_header_bytes - 1, 1));
        const bool continues = (little_endian(page, 5, 1) & 1U) != 0;
        if (!is_ogg(page) || page[4] != '\0' || lengths.empty() || continues == packets[done].empty()) return {};
        for (std::size_t at = page_header_bytes + lengths.size(); const char byte : lengths) {
            const std::size_t length = static_cast<unsigned char>(byte);
            if (done < packets.size()) packets[done] += page.substr(at, length);
            if (length < 255) ++done;
            at += length;
        }
        bytes.remove_prefix(page.size());
    }
    return packets;
}

VorbisDecoder open_vorbis(std::string_view bytes) {
    int error = 0;
    return {stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
                                   &error, nullptr),
            stb_vorbis_close};
}

}  // namespace

bool is_ogg(std::string_view bytes) { return bytes.starts_with("OggS"); }

void check_ogg(std::string_view bytes) {
    check_pages(bytes);
    if (first_page(bytes).find("\1vorbis") == std::string_view::npos)
        refuse_ogg("this Ogg file holds Opus, FLAC or video, not Vorbis");
    const auto [identity, comments, setup] = header_packets(bytes);
    const std::uint32_t rate = little_endian(identity, 12, 4);
    const bool sane = rate >= 1000 && rate <= 768'000 && vorbis_comments_fit(comments) && vorbis_codebooks_fit(setup);
    const VorbisDecoder decoder = sane ? open_vorbis(bytes) : VorbisDecoder{nullptr, stb_vorbis_close};
    if (!decoder) refuse_ogg("this Ogg file's Vorbis headers cannot be read");
    const float seconds = stb_vorbis_stream_length_in_seconds(decoder.get());
    if (seconds <= 0) refuse_ogg("this Ogg file holds no sound");
    if (seconds > longest_ogg_seconds) refuse_ogg("this Ogg file lasts more than 20 minutes", "shorten it");
    charge(Cost::decoded, 2 * sizeof(std::int16_t) * stb_vorbis_stream_length_in_samples(decoder.get()));
}

Samples decode_ogg(std::string_view bytes, const std::function<bool()>& abandoned) {
    const VorbisDecoder decoder = open_vorbis(bytes);
    if (!decoder) return {};
    const stb_vorbis_info info = stb_vorbis_get_info(decoder.get());
    Samples samples{.rate = static_cast<int>(info.sample_rate), .channels = info.channels == 1 ? 1 : 2};
    // Only the stated length was checked, so what lies beyond it is left out.
    const std::size_t length =
        std::size_t{stb_vorbis_stream_length_in_samples(decoder.get())} * static_cast<std::size_t>(samples.channels);
    samples.values.reserve(length);
    std::array<std::int16_t, 8192> part{};
    while (samples.values.size() < length && (!abandoned || !abandoned())) {
        const std::ptrdiff_t frames = stb_vorbis_get_samples_short_interleaved(
            decoder.get(), samples.channels, part.data(), static_cast<int>(part.size()));
        if (frames == 0) break;
        samples.values.insert(samples.values.end(), part.begin(), part.begin() + frames * samples.channels);
    }
    return samples;
}

}  // namespace skewfall::detail
