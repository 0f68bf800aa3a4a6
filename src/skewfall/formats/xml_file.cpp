#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

std::vector<Diagnostic> read_xml(const std::filesystem::path& file, std::initializer_list<std::string_view> roots,
                                 const std::function<void(const XmlElement&)>& read, const XmlOptions& options) {
    return within_limits(file, [&] {
        detail::XmlReader reader{options.libraries};
        if (const std::optional<XmlElement> root = reader.open(file, roots)) read(*root);
        return reader.diagnostics();
    });
}

}  // namespace skewfall
