#include <cctype>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

namespace fs = std::filesystem;

/// The lines of a page, but for its blocks of code.
std::vector<std::string> prose_of(const fs::path& page) {
    std::vector<std::string> lines;
    std::ifstream stream{page};
    bool in_code = false;
    for (std::string line; std::getline(stream >> std::ws, line);) {
        if (line.starts_with("```")) in_code = !in_code;
        else if (!in_code) lines.push_back(line);
    }
    return lines;
}

/// Each run of a page's prose that lies between `open` and `close`.
std::vector<std::string> runs_between(const fs::path& page, const std::string& open, char close) {
    std::vector<std::string> runs;
    for (const std::string& line : prose_of(page)) {
        for (std::size_t start = line.find(open); start != std::string::npos;) {
            start += open.size();
            const std::size_t end = line.find(close, start);
            if (end == std::string::npos) break;
            runs.push_back(line.substr(start, end - start));
            start = line.find(open, end + 1);
        }
    }
    return runs;
}

/// As GitHub makes them from headings.
std::set<std::string> anchors_of(const fs::path& page) {
    std::set<std::string> anchors;
    for (const std::string& line : prose_of(page)) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const char letter : line.substr(line.find(' ') + 1)) {
            const int code = static_cast<unsigned char>(letter);
            if (letter == ' ') anchor += '-';
            else if (std::isalnum(code) != 0 || letter == '-' || letter == '_')
                anchor += static_cast<char>(std::tolower(code));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::vector<fs::path> manual_pages() {
    std::vector<fs::path> pages{source_path("README.md"), source_path("CONTRIBUTING.md"), source_path("CHANGELOG.md")};
    for (const auto& entry : fs::directory_iterator{source_path("docs")})
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    return pages;
}

struct Link {
    fs::path file;
    std::string anchor;
};

/// Those that lead into the source tree.
std::vector<Link> links_of(const fs::path& page) {
    std::vector<Link> links;
    for (const std::string& target : runs_between(page, "](", ')')) {
        if (target.starts_with("https://")) continue;
        const std::size_t mark = target.find('#');
        links.push_back({mark == 0 ? page : (page.parent_path() / target.substr(0, mark)).lexically_normal(),
                         mark == std::string::npos ? "" : target.substr(mark + 1)});
    }
    return links;
}

TEST_CASE("every link in the manual leads to a file, and to a heading that it has") {
    for (const fs::path& page : manual_pages()) {
        for (const auto& [file, anchor] : links_of(page)) {
            INFO(page.string() << " links to " << file.string() << '#' << anchor);
            CHECK(fs::exists(file));
            CHECK((anchor.empty() || anchors_of(file).contains(anchor)));
        }
    }
}

TEST_CASE("every path of the source tree that the manual names is there") {
    for (const fs::path& page : manual_pages()) {
        for (const std::string& code : runs_between(page, "`", '`')) {
            const std::string path = code.substr(0, code.find(' '));
            INFO(page.string() << " names " << path);
            for (const char* top : {"assets/", "data/", "docs/", "shaders/", "src/", "tests/", "tools/"})
                if (path.starts_with(top)) CHECK(fs::exists(source_path(path)));
        }
    }
}

TEST_CASE("the README links to every page, and some page shows every picture") {
    std::set<fs::path> from_readme;
    for (const Link& link : links_of(source_path("README.md"))) from_readme.insert(link.file);
    std::set<fs::path> from_any;
    for (const fs::path& page : manual_pages()) {
        CAPTURE(page);
        CHECK((page.filename() == "README.md" || from_readme.contains(page.lexically_normal())));
        for (const Link& link : links_of(page)) from_any.insert(link.file);
    }
    for (const auto& entry : fs::recursive_directory_iterator{source_path("docs/images")}) {
        CAPTURE(entry.path());
        CHECK((entry.is_directory() || from_any.contains(entry.path().lexically_normal())));
    }
}

TEST_CASE("skewfall.hpp includes every public header") {
    std::ifstream stream{source_path("src/skewfall/skewfall.hpp")};
    const std::string umbrella{std::istreambuf_iterator<char>{stream}, {}};
    for (const auto& folder : fs::directory_iterator{source_path("src/skewfall")}) {
        if (!folder.is_directory() || folder.path().filename() == "gui") continue;  // That one is not installed.
        for (const auto& entry : fs::directory_iterator{folder.path()}) {
            if (entry.path().extension() != ".hpp") continue;
            const std::string header = entry.path().lexically_relative(source_path("src")).generic_string();
            CAPTURE(header);
            CHECK(umbrella.find("#include <" + header + ">") != std::string::npos);
        }
    }
}

}  // namespace
}  // namespace skewfall::test
