#include <algorithm>
#include <cstddef>
#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include <skewfall/formats/detail/json.hpp>
#include <skewfall/formats/detail/xml/xml_syntax.hpp>
#include <support/encoding.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Builds a tree from the parser's events. Events carry no position, so lines come from the stream's read position.
class JsonTreeBuilder {
public:
    JsonTreeBuilder(const std::string& text, const std::filesystem::path& file)
        : text_{text}, stream_{text}, problem_{.file = file} {}

    Result<Json> build() {
        if (!nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true))
            return std::move(problem_);
        return std::move(open_.front().items.front());
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add({.kind = Json::Kind::boolean, .number = value ? 1.0 : 0.0}); }
    bool number_integer(std::int64_t value) { return number_float(static_cast<double>(value), {}); }
    bool number_unsigned(std::uint64_t value) { return number_float(static_cast<double>(value), {}); }
    bool number_float(double value, const std::string& /*text*/) {
        return add({.kind = Json::Kind::number, .number = value});
    }
    bool string(const std::string& value) {
        return is_decoded(value) && add({.kind = Json::Kind::string, .text = value});
    }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        return is_decoded(name);
    }

    bool parse_error(std::size_t read, const std::string& token, const std::exception& error) {
        if (read > text_.size()) return fail("the JSON is cut short", "save or export it again");
        const std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string_view cause = what.substr(dash == std::string_view::npos ? what.find(']') + 2 : dash + 3);
        const bool curly = has_curly_quote(token + text_.substr(read, 2));
        return fail("malformed JSON: " + std::string{cause.substr(0, cause.find_first_of(";:"))},
                    curly ? "replace its curly quotes with straight ones"
                          : "check the commas, quotes, brackets and backslashes on this line and the one before");
    }

private:
    /// The line of the last character read. A line feed belongs to the line that it ends.
    int line() {
        const auto read = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    Json placed(Json value) {
        charge(Cost::parts, 1);
        value.line = line();
        value.key = std::exchange(key_, {});
        return value;
    }

    bool add(Json value) {
        open_.back().items.push_back(placed(std::move(value)));
        return true;
    }

    bool open(Json::Kind kind) {
        if (std::ssize(open_) > deepest_nesting)
            return fail("the JSON is nested too deeply: the limit is " + std::to_string(deepest_nesting),
                        "check its brackets");
        open_.push_back(placed({.kind = kind}));
        return true;
    }

    bool close() {
        Json closed = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(closed));
        return true;
    }

    bool is_decoded(const std::string& text) {
        const std::optional<Diagnostic> undecoded = find_undecoded(text, {});
        return !undecoded || fail(undecoded->message, undecoded->remedy);
    }

    bool fail(std::string message, std::string remedy) {
        problem_ = {Severity::error, problem_.file, line(), std::move(message), std::move(remedy)};
        return false;
    }

    const std::string& text_;
    std::istringstream stream_;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::string key_;
    std::vector<Json> open_ = std::vector<Json>(1);  ///< The first entry only holds the root.
    Diagnostic problem_;
};

}  // namespace

const Json& Json::operator[](std::string_view name) const {
    static const Json absent;
    const auto found = std::ranges::find(items, name, &Json::key);
    return found == items.end() ? absent : *found;
}

Result<Json> parse_json(const std::string& text, const std::filesystem::path& file) {
    // Each value but the root follows one of these, and counting them is far quicker than parsing.
    const auto leads_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    check_room(Cost::parts, static_cast<std::size_t>(std::ranges::count_if(text, leads_value)));
    return JsonTreeBuilder{text, file}.build();
}

}  // namespace skewfall::detail
