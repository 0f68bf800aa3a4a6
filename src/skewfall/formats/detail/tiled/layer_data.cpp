#include <algorithm>
#include <charconv>
#include <cmath>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <skewfall/formats/detail/base64.hpp>
#include <skewfall/formats/detail/tiled/layer_data.hpp>
#include <skewfall/scene/block_limit.hpp>
#include <skewfall/scene/detail/block_budget.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Empty if the data is damaged.
using DecodedGids = std::optional<std::vector<std::uint32_t>>;

constexpr std::size_t gid_bytes = 4;

DecodedGids gids_of_array(const Json& array) {
    std::vector<std::uint32_t> gids;
    gids.reserve(array.items.size());
    for (const Json& item : array.items) {
        // Some exporters write a flipped tile as a signed number.
        if (item.kind != Json::Kind::number || item.number < INT32_MIN || item.number > UINT32_MAX ||
            item.number != std::floor(item.number))
            return std::nullopt;
        gids.push_back(static_cast<std::uint32_t>(static_cast<std::int64_t>(item.number)));
    }
    return gids;
}

DecodedGids gids_of_csv(std::string_view text) {
    std::vector<std::uint32_t> gids;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(", \t\r\n"), text.size()));
        if (text.empty()) return gids;
        const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), gids.emplace_back());
        if (problem != std::errc{}) return std::nullopt;
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
}

/// Reads zlib or gzip. Empty if `packed` is damaged, or holds more than `most` bytes.
std::optional<std::string> inflated_within(std::string packed, std::size_t most) {
    constexpr int either_header = MAX_WBITS + 32;
    std::string bytes(most, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, either_header) != Z_OK) throw std::bad_alloc{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const int status = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return status == Z_STREAM_END ? std::optional{std::move(bytes)} : std::nullopt;
}

/// The same for Zstandard.
std::optional<std::string> unpacked_zstd_within(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) return std::nullopt;
    bytes.resize(size);
    return bytes;
}

DecodedGids gids_of_base64(std::string_view text, std::string_view compression, std::size_t cells) {
    std::optional<std::string> bytes = from_base64(text);
    if (compression == "zstd") bytes = unpacked_zstd_within(*bytes, cells * gid_bytes);
    else if (!compression.empty()) bytes = inflated_within(std::move(*bytes), cells * gid_bytes);
    if (!bytes || bytes->size() % gid_bytes != 0) return std::nullopt;
    std::vector<std::uint32_t> gids(bytes->size() / gid_bytes);
    for (std::size_t index = 0; index < gids.size(); ++index)
        gids[index] = little_endian(*bytes, index * gid_bytes, gid_bytes);
    return gids;
}

bool has_known_encoding(const TiledFields& layer) {
    const std::string& encoding = layer["encoding"].text;
    const std::string& compression = layer["compression"].text;
    const std::string remedy = "in Tiled, choose another Tile Layer Format in the map's properties";
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        layer.reject("encoding", "is neither csv nor base64", remedy);
    else if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
        layer.reject("compression", "is not zlib, gzip or zstd", remedy);
    else return true;
    return false;
}

/// `chunk` is the layer itself in a map of fixed size.
std::optional<TileChunk> read_tile_chunk(const TiledFields& chunk, const TiledFields& layer) {
    const int width = chunk.required_whole("width");
    const int height = chunk.required_whole("height");
    const std::uint64_t cells = static_cast<std::uint64_t>(width) * static_cast<std::uint64_t>(height);
    const auto subject = [&layer] { return fmt::format("the layer \"{:.200}\"", layer["name"].text); };
    if (cells > most_blocks) {
        chunk.error(fmt::format("{} has {} cells, and the limit is {}", subject(), with_commas(cells),
                                with_commas(most_blocks)),
                    "make the map smaller");
        return std::nullopt;
    }
    charge(Cost::decoded, cells * gid_bytes);

    const Json& data = chunk["data"];
    DecodedGids gids = data.kind == Json::Kind::array ? gids_of_array(data)
                       : layer["encoding"].text == "base64"
                           ? gids_of_base64(data.text, layer["compression"].text, cells)
                           : gids_of_csv(data.text);
    if (gids && gids->size() == cells)
        return TileChunk{chunk.whole("x", -largest_atlas_number).value_or(0),
                         chunk.whole("y", -largest_atlas_number).value_or(0), width, std::move(*gids)};
    chunk.error(gids ? fmt::format("{} has data for {} cells, but is {}x{}", subject(), gids->size(), width, height)
                     : fmt::format("the data of {} is damaged, or is not for {}x{} cells", subject(), width, height),
                "save the map again from Tiled");
    return std::nullopt;
}

}  // namespace

std::vector<TileChunk> read_tile_chunks(const TiledFields& layer) {
    std::vector<TileChunk> chunks;
    if (!has_known_encoding(layer)) return chunks;
    const auto add = [&](const TiledFields& fields) {
        if (std::optional<TileChunk> chunk = read_tile_chunk(fields, layer)) chunks.push_back(std::move(*chunk));
    };
    for (const Json& chunk : layer["chunks"].items) add(layer.of(chunk));
    // An empty layer of an infinite map has neither chunks nor data.
    const Json& data = layer["data"];
    if (!layer["chunks"] && (!data.items.empty() || !data.text.empty())) add(layer);
    return chunks;
}

}  // namespace skewfall::detail
