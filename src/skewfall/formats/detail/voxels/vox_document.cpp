#include <algorithm>
#include <bit>
#include <charconv>
#include <initializer_list>
#include <numeric>
#include <optional>
#include <utility>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/formats/detail/voxels/vox_document.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

constexpr std::string_view vox_signature = "VOX ";

using VoxDictionary = std::map<std::string_view, std::string_view>;

/// Reads values in order from a file, or of one chunk.
class VoxBytes {
public:
    explicit VoxBytes(std::string_view bytes, std::string_view chunk = {}) : left_{bytes}, chunk_{chunk} {}

    [[nodiscard]] std::size_t size() const { return left_.size(); }

    std::string_view bytes(std::uint64_t count) {
        if (count > left_.size() && chunk_.empty())
            throw Error{{.message = "the model is cut short", .remedy = "copy or save it again"}};
        if (count > left_.size()) throw_damaged_vox("its " + std::string{chunk_} + " chunk is too short");
        return std::exchange(left_, left_.substr(count)).substr(0, count);
    }

    std::uint32_t number() { return little_endian(bytes(4), 0, 4); }

    VoxDictionary dictionary() {
        VoxDictionary entries;
        for (std::uint32_t left = number(); left > 0; --left) {
            const std::string_view key = bytes(number());
            entries[key] = bytes(number());
        }
        return entries;
    }

private:
    std::string_view left_;
    std::string_view chunk_;
};

/// A cube of six levels a channel, less black, and then ramps of red, green, blue and grey at the levels between.
std::array<Color, 256> default_vox_palette() {
    std::array<Color, 256> palette;
    std::size_t index = 1;
    const auto level = [](int step) { return static_cast<std::uint8_t>(0xFF - 0x33 * (step % 6)); };
    for (int step = 0; step < 6 * 6 * 6 - 1; ++step)
        palette[index++] = {level(step / 36), level(step / 6), level(step)};
    for (const Color hue : {Color{255, 0, 0}, Color{0, 255, 0}, Color{0, 0, 255}, Color{}})
        for (std::uint8_t value = 0xEE; value > 0; value -= 0x11)
            if (value % 0x33 != 0) palette[index++] = hue * Color{value, value, value};
    return palette;
}

bool vox_flag(const VoxDictionary& attributes, std::string_view key) {
    const auto found = attributes.find(key);
    return found != attributes.end() && found->second == "1";
}

/// The value of the first of `keys` that is there. It is 0 if none is, or if the value is not a number.
double vox_number(const VoxDictionary& attributes, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        if (const auto found = attributes.find(key); found != attributes.end())
            return parse_number(found->second).value_or(0);
    return 0;
}

/// Whole numbers with spaces between.
template <std::size_t Count> std::array<std::int32_t, Count> vox_integers(std::string_view text) {
    std::array<std::int32_t, Count> values{};
    for (std::int32_t& value : values) {
        text = trimmed(text);
        const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (problem != std::errc{}) throw_damaged_vox("the place of an object cannot be read");
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
    if (!trimmed(text).empty()) throw_damaged_vox("the place of an object cannot be read");
    return values;
}

VoxTransform vox_transform(const VoxDictionary& frame) {
    VoxTransform transform;
    if (const auto move = frame.find("_t"); move != frame.end()) {
        const auto [x, y, z] = vox_integers<3>(move->second);
        transform.offset = {x, y, z};
    }
    if (const auto turn = frame.find("_r"); turn != frame.end()) {
        // Two bits each for the sources of x and y, and then a bit for the sign of each axis.
        const auto bits = static_cast<unsigned>(vox_integers<1>(turn->second).front());
        const unsigned x = bits & 3U;
        const unsigned y = bits >> 2U & 3U;
        if (x == y || x == 3 || y == 3) throw_damaged_vox("an object has an impossible rotation");
        transform.source = {x, y, 3 - x - y};
        for (int axis = 0; axis < 3; ++axis) transform.sign[axis] = (bits & 0x10U << axis) != 0 ? -1 : 1;
    }
    return transform;
}

std::uint32_t vox_frame_number(const VoxDictionary& keyframe) {
    return static_cast<std::uint32_t>(std::clamp(vox_number(keyframe, {"_f"}), 0.0, double{INT32_MAX}));
}

void read_vox_node(std::string_view kind, VoxBytes body, VoxDocument& document) {
    const auto [entry, fresh] = document.nodes.try_emplace(body.number());
    if (!fresh) throw_damaged_vox("two of its nodes have the number " + std::to_string(entry->first));
    VoxNode& node = entry->second;
    const VoxDictionary attributes = body.dictionary();
    node.hidden = vox_flag(attributes, "_hidden");
    node.loops = vox_flag(attributes, "_loop");
    if (kind == "nGRP") {
        for (std::uint32_t left = body.number(); left > 0; --left) node.children.push_back(body.number());
        return;
    }
    if (kind == "nTRN") {
        node.children.push_back(body.number());
        body.number();  // Reserved.
        node.layer = body.number();
    }
    for (std::uint32_t left = body.number(); left > 0; --left) {
        charge(Cost::parts, 1);
        VoxKeyframe& keyframe = node.keyframes.emplace_back();
        if (kind == "nSHP") keyframe.model = body.number();
        const VoxDictionary entries = body.dictionary();
        keyframe.frame = vox_frame_number(entries);
        if (kind == "nTRN") keyframe.transform = vox_transform(entries);
    }
    std::ranges::stable_sort(node.keyframes, {}, &VoxKeyframe::frame);
    const auto repeats = std::ranges::unique(node.keyframes, {}, &VoxKeyframe::frame);
    node.keyframes.erase(repeats.begin(), repeats.end());
}

float vox_share(double value) { return value > 0 ? static_cast<float>(std::min(value, 1.0)) : 0; }

/// Reads a MATL chunk. A material keeps the settings of its other types, so only those of its own type count. Files
/// from before version 0.99.6 have a `_weight` for every type.
void read_vox_material(VoxBytes body, VoxDocument& document) {
    const std::uint32_t color = body.number();
    const VoxDictionary settings = body.dictionary();
    const auto type = settings.find("_type");
    if (color >= document.materials.size() || type == settings.end()) return;
    VoxMaterial& material = document.materials[color];
    if (type->second == "_glass" || type->second == "_blend")
        material.transparency = vox_share(vox_number(settings, {"_trans", "_alpha", "_weight"}));
    else if (type->second == "_media") material.transparency = 0.75f;
    else if (type->second == "_emit")
        material.emission =
            vox_share(vox_number(settings, {"_emit", "_weight"}) * (1 + vox_number(settings, {"_flux"})));
}

/// Reads a MATT chunk, as version 0.98 wrote them.
void read_old_vox_material(VoxBytes body, VoxDocument& document) {
    constexpr std::uint32_t glass = 2;
    constexpr std::uint32_t emissive = 3;
    const std::uint32_t color = body.number();
    const std::uint32_t type = body.number();
    const float weight = vox_share(std::bit_cast<float>(body.number()));
    if (color < document.materials.size())
        document.materials[color] = {type == glass ? weight : 0, type == emissive ? weight : 0};
}

/// The file's first entry is colour 1. MagicaVoxel ignores alpha.
void read_vox_palette(VoxBytes body, VoxDocument& document) {
    for (std::size_t index = 1; index < document.palette.size(); ++index) {
        const std::string_view rgba = body.bytes(4);
        const auto channel = [&](std::size_t at) { return static_cast<std::uint8_t>(rgba[at]); };
        document.palette[index] = {channel(0), channel(1), channel(2)};
    }
}

/// Reads the order in which the editor shows the colours. It changes no colour, so an invalid order is ignored.
void read_vox_order(VoxBytes body, VoxDocument& document) {
    if (body.size() < document.numbers.size()) return;
    std::array<std::uint8_t, 256> numbers{};
    for (std::size_t number = 1; const char color : body.bytes(numbers.size()))
        numbers[static_cast<std::uint8_t>(color)] = static_cast<std::uint8_t>(number++);
    if (std::ranges::is_permutation(numbers, document.numbers)) document.numbers = numbers;
}

void read_vox_chunks(VoxBytes chunks, VoxDocument& document) {
    std::optional<glm::i64vec3> size;
    while (chunks.size() > 0) {
        charge(Cost::steps, 4);
        const std::string_view kind = chunks.bytes(4);
        const std::uint32_t length = chunks.number();
        const std::uint32_t children = chunks.number();
        VoxBytes body{chunks.bytes(length), kind};
        chunks.bytes(children);
        if (kind == "SIZE") {
            size = glm::i64vec3{body.number(), body.number(), body.number()};
        } else if (kind == "XYZI") {
            if (!size) throw_damaged_vox("a model has no size");
            document.models.push_back({*size, body.bytes(std::uint64_t{4} * body.number())});
        } else if (kind == "PACK") {
            document.models_are_frames = true;
        } else if (kind == "RGBA") {
            read_vox_palette(body, document);
        } else if (kind == "MATL") {
            read_vox_material(body, document);
        } else if (kind == "MATT") {
            read_old_vox_material(body, document);
        } else if (kind == "IMAP") {
            read_vox_order(body, document);
        } else if (kind == "LAYR") {
            const std::uint32_t layer = body.number();
            if (vox_flag(body.dictionary(), "_hidden")) document.hidden_layers.insert(layer);
        } else if (kind == "nTRN" || kind == "nGRP" || kind == "nSHP") {
            read_vox_node(kind, body, document);
        }
    }
}

}  // namespace

bool is_vox(std::string_view head) {
    // The top byte of the version tells a model from text.
    return head.starts_with(vox_signature) && little_endian(head, 7, 1) == 0;
}

void throw_damaged_vox(const std::string& cause) {
    throw Error{{.message = "the model is damaged: " + cause, .remedy = "save it again from MagicaVoxel"}};
}

VoxDocument parse_vox(std::string_view bytes) {
    if (!is_vox(bytes) && !vox_signature.starts_with(bytes))
        throw Error{{.message = "this is not a MagicaVoxel model", .remedy = "export it as MagicaVoxel's .vox"}};
    VoxBytes file{bytes};
    file.bytes(8);  // Versions 150 and 200 differ only in chunks that are not read.
    if (file.bytes(4) != "MAIN") throw_damaged_vox("it has no MAIN chunk");
    const std::uint32_t length = file.number();
    const std::uint32_t children = file.number();
    file.bytes(length);

    VoxDocument document{.palette = default_vox_palette()};
    std::iota(document.numbers.begin(), document.numbers.end(), std::uint8_t{0});
    // Some exporters leave the length at zero.
    read_vox_chunks(VoxBytes{file.bytes(children == 0 ? file.size() : children)}, document);
    if (document.models.empty()) throw_damaged_vox("it has no XYZI chunk");
    return document;
}

}  // namespace skewfall::detail
