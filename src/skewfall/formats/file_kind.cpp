#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/formats/detail/notation.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/voxels/bare_world.hpp>
#include <skewfall/formats/detail/xml/xml_file.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/encoding.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall {

namespace {

constexpr std::size_t kind_head_size = 1 << 16;

FileKind kind_of_root(std::string_view root) {
    constexpr std::array<std::pair<std::string_view, FileKind>, 15> roots{{{"Scene", FileKind::scene},
                                                                           {"Picture", FileKind::scene},
                                                                           {"Theme", FileKind::theme},
                                                                           {"Game", FileKind::game},
                                                                           {"Animation", FileKind::animation},
                                                                           {"Material", FileKind::material},
                                                                           {"Figures", FileKind::figures},
                                                                           {"Figure", FileKind::figures},
                                                                           {"Special", FileKind::figures},
                                                                           {"Settings", FileKind::settings},
                                                                           {"Drill", FileKind::drill},
                                                                           {"TextureAtlas", FileKind::atlas},
                                                                           {"tileset", FileKind::atlas},
                                                                           {"plist", FileKind::atlas},
                                                                           {"svg", FileKind::image}}};
    for (const auto& [name, kind] : roots)
        if (same_word(root, name)) return kind;
    return FileKind::unknown;
}

bool holds_sound(std::string_view head) {
    const bool is_mp3_frame = (little_endian(head, 0, 2) & 0xE6FFU) == 0xE2FFU;
    const bool is_id3_tag = head.starts_with("ID3") && little_endian(head, 3, 1) < 5;
    return is_mp3_frame || is_id3_tag || head.starts_with("OggS") || head.starts_with("fLaC") ||
           (head.starts_with("RIFF") && head.find("WAVE") == 8);
}

Result<FileKind> kind_of_xml(std::string_view head, const std::filesystem::path& file) {
    if (const std::string_view root = detail::root_name_of(head); !root.empty()) return kind_of_root(root);
    detail::Problems problems;
    const std::unique_ptr<detail::XmlFile> whole = detail::XmlFile::read(file, problems);
    if (!whole) return problems.sorted();
    return kind_of_root(whole->root().name());
}

}  // namespace

Result<FileKind> kind_of(const std::filesystem::path& file) {
    note_file(file);
    if (is_folder(file)) return FileKind::atlas;
    const Result<std::string> head = read_file(file, kind_head_size);
    if (!head) return head.diagnostics();

    if (detail::world_kind_of_head(file, *head)) return FileKind::scene;
    if (holds_sound(*head)) return FileKind::sound;
    if (head->starts_with("\x89SKF")) return FileKind::replay;
    if (detail::holds_pixels(*head)) return FileKind::image;
    const std::string text = decode_text(*head);
    if (head->size() < kind_head_size && trimmed(text).empty())
        return Diagnostic{.file = file, .message = "the file is empty", .remedy = "save it again"};
    const detail::Notation notation = detail::notation_of(text);
    if (notation == detail::Notation::xml) return kind_of_xml(text, file);
    return notation == detail::Notation::other ? FileKind::unknown : FileKind::atlas;
}

std::optional<WorldKind> world_kind_of(const std::filesystem::path& file) {
    const Result<std::string> head = read_file(file, kind_head_size);
    return head ? detail::world_kind_of_head(file, *head) : std::nullopt;
}

}  // namespace skewfall
