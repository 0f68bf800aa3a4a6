#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include <skewfall/formats/scene_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// The lines of `file` that are not blank, without their indentation.
std::vector<std::string> bare_lines(const std::filesystem::path& file) {
    std::vector<std::string> lines;
    std::ifstream stream{file};
    for (std::string line; std::getline(stream >> std::ws, line);) lines.push_back(line);
    return lines;
}

/// The page's blocks of code in `language`.
std::vector<std::string> quotes_in(const std::string& page, const std::string& language) {
    std::vector<std::string> quotes;
    bool inside = false;
    for (const std::string& line : bare_lines(source_path(page))) {
        if (line.starts_with("```")) {
            inside = line == "```" + language;
            if (inside) quotes.emplace_back();
        } else if (inside) {
            quotes.back() += line + '\n';
        }
    }
    return quotes;
}

std::vector<std::filesystem::path> files_in(const std::string& folder, const std::string& extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{source_path(folder)})
        if (entry.path().extension() == extension) files.push_back(entry.path());
    return files;
}

bool is_quoted_from(const std::string& quote, const std::vector<std::filesystem::path>& files) {
    return std::ranges::any_of(files, [&](const std::filesystem::path& file) {
        std::string text = "\n";
        for (const std::string& line : bare_lines(file)) text += line + '\n';
        return text.find('\n' + quote) != std::string::npos;
    });
}

TEST_CASE("all the C++ in the library's manual is from a compiled example") {
    const std::vector<std::string> quotes = quotes_in("docs/library.md", "cpp");
    REQUIRE(!quotes.empty());
    for (const std::string& quote : quotes) {
        CAPTURE(quote);
        CHECK(is_quoted_from(quote, files_in("docs/examples", ".cpp")));
    }
}

TEST_CASE("all the XML in the manual of scenes is from the gallery, or is a whole scene that loads") {
    const std::vector<std::string> quotes = quotes_in("docs/scenes.md", "xml");
    REQUIRE(!quotes.empty());
    const Scratch folder;
    for (const std::string& quote : quotes) {
        CAPTURE(quote);
        if (quote.starts_with("<Scene"))
            CHECK(load_scene(folder.write("scene.xml", quote)).diagnostics() == std::vector<Diagnostic>{});
        else CHECK(is_quoted_from(quote, files_in("data/scenes", ".xml")));
    }
}

TEST_CASE("every scene of the gallery loads with no warning, and is in the manual") {
    const std::vector<std::string> manual = bare_lines(source_path("docs/scenes.md"));
    for (const std::filesystem::path& file : files_in("data/scenes", ".xml")) {
        CAPTURE(file);
        CHECK(load_scene(file).diagnostics() == std::vector<Diagnostic>{});
        const std::string link = "(../data/scenes/" + file.filename().string() + ")";
        CHECK(std::ranges::any_of(manual, [&](const std::string& line) { return line.find(link) != line.npos; }));
    }
}

}  // namespace
}  // namespace skewfall::test
