#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/problems.hpp>
#include <skewfall/formats/detail/xml/vocabulary.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <support/read_rule.hpp>

namespace skewfall::detail {

/// The newest `Version` of the vocabulary that a root element may state.
inline constexpr int xml_version = 1;

/// One load: a top file, the files that it names, and every problem in them. It must outlive its elements.
class XmlReader {
public:
    /// A file that is not found beside the files that name it is looked for in each of `libraries`.
    explicit XmlReader(std::vector<std::filesystem::path> libraries = {});
    XmlReader(const XmlReader&) = delete;
    XmlReader& operator=(const XmlReader&) = delete;
    ~XmlReader();

    /// The root of the top file, which must have one of the names in `roots`. Empty after an error.
    [[nodiscard]] std::optional<XmlElement> open(const std::filesystem::path& file,
                                                 std::initializer_list<std::string_view> roots);

    /// The root of a file in another program's vocabulary: its version and unknown names are not checked.
    [[nodiscard]] std::optional<XmlElement> open_foreign(const std::filesystem::path& file);

    /// Ends the load.
    [[nodiscard]] std::vector<Diagnostic> diagnostics();

    /// The file or folder that `name` would mean in an attribute of `element`, if there is one. Reports nothing.
    [[nodiscard]] static std::optional<std::filesystem::path> locate(const XmlElement& element, std::string_view name);

    /// The runs of text between the tags of `element`, as written, each with the line that it starts on.
    [[nodiscard]] static std::vector<std::pair<int, std::string_view>> text_of(const XmlElement& element);

    /// A key that identifies an element, however it was reached.
    [[nodiscard]] static const void* identity(const XmlElement& element) { return element.node_; }

    /// The element that supplies `element.children(name)`: `element` itself, or the root of a file that it includes.
    [[nodiscard]] static const XmlElement& holder_of(const XmlElement& element, std::string_view name);

private:
    friend class skewfall::XmlElement;

    struct Located {
        std::optional<std::filesystem::path> file;
        bool case_differs = false;
        std::optional<ReadRefusal> outside;  ///< Why there is no `file`, if one was found that may not be read.
    };

    /// Notes that a reader asked for an attribute of `element`, which also settles it for all that `element` inherits.
    void learn_attribute(const XmlElement& element, std::string_view attribute);
    const Located& look_up(const XmlFile& holder, std::string_view name);
    const XmlFile* parsed(const std::filesystem::path& file);
    bool accept_root(const XmlElement& root);
    std::optional<XmlElement> include(const XmlElement& element, std::vector<const XmlFile*>& chain);
    std::shared_ptr<const XmlElement> included_root(const XmlElement& element, std::vector<const XmlFile*>& chain);

    std::filesystem::path top_folder_;
    std::vector<std::filesystem::path> libraries_;
    std::map<std::filesystem::path, std::unique_ptr<XmlFile>> by_identity_;  ///< Null if it could not be parsed.
    std::map<std::filesystem::path, const XmlFile*> by_path_;
    std::map<std::pair<const XmlFile*, std::string>, Located> located_;
    std::map<const XmlFile*, std::shared_ptr<const XmlElement>> includes_;  ///< Roots, with their own includes.
    std::vector<const XmlFile*> in_use_;
    Vocabulary vocabulary_;
    Problems problems_;
};

}  // namespace skewfall::detail
