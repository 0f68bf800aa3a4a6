// Mesa forgives some things that other drivers refuse, so the shaders also go through the reference compiler.

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include <skewfall/render/detail/gl/shader_files.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// The names of the shaders whose ending is `stage`.
std::vector<std::filesystem::path> shaders_of(std::string_view stage) {
    std::vector<std::filesystem::path> names;
    for (const auto& entry : std::filesystem::directory_iterator{source_path("shaders")})
        if (entry.path().extension() == stage) names.push_back(entry.path().filename());
    return names;
}

std::string shader_text(const std::filesystem::path& name) { return detail::ShaderFiles{}.expand(name.string()).text; }

/// None of the macros that `text` tests, each one, each pair, and all: as lines that define them.
std::vector<std::string> variants_of(const std::string& text) {
    std::set<std::string> switches;
    for (const std::string_view test : {"#ifdef ", "#ifndef ", "defined("}) {
        for (std::size_t at = text.find(test); at != std::string::npos; at = text.find(test, at)) {
            at += test.size();
            switches.insert(text.substr(at, text.find_first_of(" )\r\n", at) - at));
        }
    }
    std::vector<std::string> variants{"", ""};
    for (const std::string& name : switches) {
        variants[1] += fmt::format("#define {} 1\n", name);
        for (const std::string& other : switches)
            if (other <= name) variants.push_back(fmt::format("#define {} 1\n#define {} 1\n", name, other));
    }
    return variants;
}

/// One run of glslangValidator, on any number of shaders.
class Validation {
public:
    void add(const std::filesystem::path& name, const std::string& defines, const std::string& text) {
        arguments_.push_back(fmt::format("{}-{}", arguments_.size(), name.string()));
        folder_.write(arguments_.back(), fmt::format("#version 330 core\n{}{}", defines, text));
    }

    /// What it complains of.
    [[nodiscard]] std::string faults(std::vector<std::string> command = {}) const {
        command.insert(command.begin(), {"glslangValidator", "--quiet"});
        command.insert(command.end(), arguments_.begin(), arguments_.end());
        const Outcome outcome = Process{command, {.folder = folder_.path()}}.wait();
        return outcome.status == 0 ? "" : fmt::format("status {}\n{}{}", outcome.status, outcome.out, outcome.err);
    }

private:
    Scratch folder_;
    std::vector<std::string> arguments_;
};

}  // namespace

TEST_CASE("every shader is valid GLSL 3.30, with every pair of its switches", "[one driver]") {
    REQUIRE(variants_of(shader_text("grid.frag")).size() >= 64);
    Validation all;
    for (const char* stage : {".vert", ".frag"}) {
        for (const std::filesystem::path& name : shaders_of(stage)) {
            const std::string text = shader_text(name);
            for (const std::string& defines : variants_of(text)) all.add(name, defines, text);
        }
    }
    CHECK(all.faults().substr(0, 2000) == std::string{});
}

TEST_CASE("the two stages of each program agree, with every switch that the first has", "[one driver]") {
    for (const std::filesystem::path& fragment : shaders_of(".frag")) {
        std::filesystem::path vertex = std::filesystem::path{fragment}.replace_extension(".vert");
        if (!exists(source_path("shaders") / vertex)) vertex = "screen.vert";
        for (const std::string& defines : variants_of(shader_text(vertex))) {
            CAPTURE(fragment, defines);
            Validation program;
            for (const std::filesystem::path& name : {vertex, fragment}) program.add(name, defines, shader_text(name));
            CHECK(program.faults({"-l"}) == std::string{});
        }
    }
}

TEST_CASE("the reference compiler refuses what is newer than GLSL 3.30", "[one driver]") {
    Validation newer;
    newer.add("newer.frag", "", "out vec4 color; void main() { color = unpackUnorm4x8(1u); }");
    CHECK_THAT(newer.faults(), ContainsSubstring("unpackUnorm4x8"));
}

}  // namespace skewfall::test
