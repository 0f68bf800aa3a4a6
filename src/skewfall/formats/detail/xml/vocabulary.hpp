#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <skewfall/formats/detail/problems.hpp>

namespace skewfall::detail {

class XmlFile;

/// The names that each kind of element may hold. It learns them from what readers ask for, so there is no schema to
/// keep in step with the code.
class Vocabulary {
public:
    void learn_attribute(std::string_view element, std::string_view attribute);
    void learn_child(std::string_view element, std::string_view child);
    void learn_text(std::string_view element) { kind(element).holds_text = true; }

    /// Notes that the reading of a node failed, so the reader may not have asked for every valid name.
    void excuse(const void* node) { excused_.insert(node); }
    /// Notes that a node is not read at all.
    void skip(const void* node) { skipped_.insert(node); }
    /// Notes that a root's children of this name are read. Those that an including file overrides are not.
    void note_read(const XmlFile& file, std::string_view child);

    /// Warns of everything in `file` that no reader asked for.
    void report_unknown(const XmlFile& file, Problems& problems) const;

private:
    struct Kind {
        std::string name;
        std::vector<std::string> attributes;
        std::vector<std::string> children;
        bool holds_text = false;
    };
    class Audit;

    Kind& kind(std::string_view element);

    std::vector<Kind> kinds_;
    std::unordered_set<const void*> excused_;
    std::unordered_set<const void*> skipped_;
    std::map<const XmlFile*, std::vector<std::string>> read_children_;
};

}  // namespace skewfall::detail
