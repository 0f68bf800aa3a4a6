#pragma once

#include <optional>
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

    /// Notes that the reading of a node failed, and so may not have asked for all that it knows.
    void excuse(const void* node) { excused_.insert(node); }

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
};

}  // namespace skewfall::detail
