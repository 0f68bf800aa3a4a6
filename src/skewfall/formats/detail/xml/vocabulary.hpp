#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <skewfall/formats/detail/problems.hpp>

namespace skewfall::detail {

class XmlFile;

/// The names that each element may hold. It learns them from what readers ask that element for, so there is no schema
/// to keep in step with the code, and two elements of one name may accept different attributes.
class Vocabulary {
public:
    enum class Part : std::uint8_t { attribute, child, text };

    /// Notes that a reader asked `node`, whose name is `element`, for a part. Text has no `name`.
    void learn(const void* node, std::string_view element, Part part, std::string_view name = {});

    /// Notes that the reading of a node failed, so the reader may not have asked for every valid name.
    void excuse(const void* node) { excused_.insert(node); }
    /// Notes that a node is not read at all.
    void skip(const void* node) { skipped_.insert(node); }
    /// Notes that another element starts from `node`, and so may override its children.
    void note_inherited(const void* node) { inherited_.insert(node); }

    /// Warns of everything in `file` that no reader asked for.
    void report_unknown(const XmlFile& file, Problems& problems) const;

private:
    struct Word {
        Part part;
        std::string name;
    };
    /// All that was asked of the elements of one name.
    struct Kind {
        std::string name{};
        std::vector<Word> words{};

        /// The number of words if there is no such word.
        [[nodiscard]] std::size_t index_of(Part part, std::string_view word) const;
    };
    /// Readers ask one node many things in a row, so its records are looked up once.
    struct Latest {
        const void* node = nullptr;
        Kind* kind = nullptr;
        std::vector<bool>* asked = nullptr;
    };
    class Audit;

    Kind& kind(std::string_view element);

    std::vector<Kind> kinds_;
    std::unordered_map<const void*, std::vector<bool>> asked_;  ///< For each node, a flag for each word of its kind.
    std::unordered_set<const void*> excused_;
    std::unordered_set<const void*> skipped_;
    std::unordered_set<const void*> inherited_;
    Latest latest_;
};

}  // namespace skewfall::detail
