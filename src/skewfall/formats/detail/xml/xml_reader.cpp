#include <algorithm>

#include <fmt/core.h>

#include <skewfall/formats/detail/xml/xml_file.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/encoding.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// Whether `element` is an `<Animation>` whose `Filename`, which is `name`, is a picture or an atlas.
bool is_animation_of_art(const XmlElement& element, const std::string& name) {
    if (!element.is("Animation") || lower_case(name).ends_with(".xml")) return false;
    const std::optional<std::filesystem::path> file = XmlReader::locate(element, name);
    if (!file) return false;
    const Result<FileKind> kind = kind_of(*file);
    return kind && (*kind == FileKind::image || *kind == FileKind::atlas);
}

}  // namespace

XmlReader::XmlReader(std::vector<std::filesystem::path> libraries) : libraries_{std::move(libraries)} {}
XmlReader::~XmlReader() = default;

std::optional<XmlElement> XmlReader::open(const std::filesystem::path& file,
                                          std::initializer_list<std::string_view> roots) {
    std::optional<XmlElement> root = open_foreign(file);
    if (!root) return std::nullopt;
    if (std::ranges::any_of(roots, [&](std::string_view name) { return root->is(name); }))
        return accept_root(*root) ? root : std::nullopt;
    std::vector<std::string> tags;
    for (const std::string_view name : roots) tags.push_back(fmt::format("<{}>", name));
    root->error(fmt::format("the file's root is <{}>", root->name()),
                "name a file whose root is " + alternatives(tags));
    return std::nullopt;
}

std::optional<XmlElement> XmlReader::open_foreign(const std::filesystem::path& file) {
    top_folder_ = file.parent_path();
    const XmlFile* const top = parsed(file);
    if (top == nullptr) return std::nullopt;
    return XmlElement{*this, *top, top->root().internal_object()};
}

std::optional<std::filesystem::path> XmlReader::locate(const XmlElement& element, std::string_view name) {
    return element.reader_->look_up(*element.file_, name).file;
}

std::vector<std::pair<int, std::string_view>> XmlReader::text_of(const XmlElement& element) {
    element.reader_->vocabulary_.learn(element.node_, element.name(), Vocabulary::Part::text);
    std::vector<std::pair<int, std::string_view>> runs;
    for (const pugi::xml_node child : node_of(element.node_).children()) {
        charge(Cost::steps, 1);
        if (child.type() == pugi::node_element) continue;
        // The parser steps over the first line's indentation, but leaves it in place, after the tag.
        const char* start = child.value();
        if (*start == '\0') continue;
        while (start[-1] == ' ' || start[-1] == '\t') --start;
        const auto& [line, run] = runs.emplace_back(element.file_->line_of_value(child), start);
        if (const auto undecoded = find_undecoded(run, element.file(), line)) element.report({&*undecoded, 1});
    }
    return runs;
}

const XmlElement& XmlReader::holder_of(const XmlElement& element, std::string_view name) {
    const auto is_named = [name](const pugi::xml_node& child) {
        charge(Cost::steps, 1);
        return same_word(child.name(), name);
    };
    const XmlElement* holder = &element;
    while (holder->included_ && !node_of(holder->node_).find_child(is_named)) holder = &*holder->included_;
    return *holder;
}

void XmlReader::learn_attribute(const XmlElement& element, std::string_view attribute) {
    for (const XmlElement* link = &element; link != nullptr; link = link->included_.get()) {
        charge(Cost::steps, 4);
        vocabulary_.learn(link->node_, link->name(), Vocabulary::Part::attribute, attribute);
    }
}

const XmlReader::Located& XmlReader::look_up(const XmlFile& holder, std::string_view name) {
    const auto [entry, fresh] = located_.try_emplace({&holder, std::string{name}});
    Located& located = entry->second;
    if (!fresh || name.size() > longest_name) return located;

    std::vector folders{holder.path().parent_path(), top_folder_};
    if (std::error_code ignored; std::filesystem::is_symlink(holder.path(), ignored))
        folders.push_back(identity_of(holder.path()).parent_path());
    if (!name.empty()) folders.insert(folders.end(), libraries_.begin(), libraries_.end());
    for (const std::filesystem::path& folder : folders) {
        const std::filesystem::path wanted = folder / path_as_written(name);
        if (std::optional<ReadRefusal> outside = refusal_to_leave_zip(holder.path(), wanted)) {
            if (folder == folders.front()) located.outside = std::move(outside);
            continue;
        }
        const std::optional<std::filesystem::path> found = find_ignoring_case(wanted, !name.empty());
        if (!found) continue;
        if (std::optional<ReadRefusal> outside = refusal_to_read(*found)) {
            if (!located.outside) located.outside = std::move(outside);
            continue;
        }
        located = {found, *found != wanted};
        // A file that names itself means the library's file of that name, if there is one.
        if (std::error_code ignored; !std::filesystem::equivalent(*found, holder.path(), ignored)) break;
    }
    return located;
}

const XmlFile* XmlReader::parsed(const std::filesystem::path& file) {
    const auto [known, new_path] = by_path_.try_emplace(file);
    if (new_path) {
        const auto [entry, new_file] = by_identity_.try_emplace(identity_of(file));
        if (new_file) entry->second = XmlFile::read(file, problems_);
        known->second = entry->second.get();
    }
    return known->second;
}

bool XmlReader::accept_root(const XmlElement& root) {
    if (root.number("Version", {.low = 1}).value_or(1) > xml_version) {
        root.reject("Version", fmt::format("is newer than this program, which reads version {}", xml_version),
                    "update Skewfall");
        return false;
    }
    in_use_.push_back(root.file_);
    return true;
}

std::optional<XmlElement> XmlReader::include(const XmlElement& element, std::vector<const XmlFile*>& chain) {
    const std::optional<std::string> name = element.text("Filename");
    if (!name || has_image_extension(*name) || is_animation_of_art(element, *name)) return element;
    XmlElement joined = element;
    joined.included_ = included_root(element, chain);
    if (joined.included_) return joined;
    vocabulary_.skip(element.node_);
    return std::nullopt;
}

std::shared_ptr<const XmlElement> XmlReader::included_root(const XmlElement& element,
                                                           std::vector<const XmlFile*>& chain) {
    const std::optional<std::filesystem::path> path = element.path("Filename");
    const XmlFile* const file = path ? parsed(*path) : nullptr;
    if (file == nullptr) return nullptr;

    chain.push_back(element.file_);
    if (auto link = std::ranges::find(chain, file); link != chain.end()) {
        std::string cycle;
        for (; link != chain.end(); ++link) cycle += utf8_of((*link)->path().filename()) + " -> ";
        element.reject("Filename", "makes an include cycle: " + cycle + utf8_of(file->path().filename()),
                       "remove one of these includes");
        return nullptr;
    }
    // A file that was included before brings its own includes with it.
    std::size_t depth = chain.size();
    if (const auto known = includes_.find(file); known != includes_.end() && known->second)
        for (const XmlElement* link = known->second->included_.get(); link != nullptr; link = link->included_.get())
            ++depth;
    if (depth > deepest_include) {
        element.reject("Filename", fmt::format("is more than {} includes deep", deepest_include), "shorten the chain");
        return nullptr;
    }
    const XmlElement root{*this, *file, file->root().internal_object()};
    if (!root.is(element.name())) {
        element.reject("Filename", fmt::format("has the root <{}>", root.name()),
                       fmt::format("name a file whose root is <{}>", element.name()));
        return nullptr;
    }

    vocabulary_.note_inherited(root.node_);
    const auto [entry, fresh] = includes_.try_emplace(file);
    if (fresh && accept_root(root))
        if (std::optional<XmlElement> whole = include(root, chain))
            entry->second = std::make_shared<const XmlElement>(std::move(*whole));
    return entry->second;
}

std::vector<Diagnostic> XmlReader::diagnostics() {
    for (const XmlFile* const file : in_use_) vocabulary_.report_unknown(*file, problems_);
    return problems_.sorted();
}

}  // namespace skewfall::detail
