#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "atlas_folder.hpp"

namespace skewfall::test {
namespace {

using SheetNames = std::vector<std::string>;
using ClipsByName = std::map<std::string, Indices>;

struct SheetTag {
    std::string name;
    int from = 0;
    int to = 0;
    std::string direction = "forward";
    int repeat = 0;
};

/// Each name gains `.aseprite`.
std::string aseprite_sheet(SheetNames names, const std::vector<SheetTag>& tags) {
    for (std::string& name : names) name += ".aseprite";
    std::string list;
    for (const auto& [name, from, to, direction, repeat] : tags)
        list += fmt::format(R"({}{{"name": "{}", "from": {}, "to": {}, "direction": "{}", "repeat": "{}"}})",
                            list.empty() ? "" : ", ", name, from, to, direction, repeat);
    return json_sheet(names, true, "\"frameTags\": [" + list + "], ");
}

struct SheetFolder : AtlasFolder {
    [[nodiscard]] ClipsByName clips(const SheetNames& names, const std::vector<SheetTag>& tags) const {
        const Atlas atlas = open_clean(aseprite_sheet(names, tags));
        ClipsByName found;
        for (const AtlasClip& clip : atlas.clips) found[clip.name] = clip.frames;
        return found;
    }
};

TEST_CASE_METHOD(SheetFolder, "on a sheet of several sprites, a tag counts its own sprite's frames") {
    const SheetNames two{"coin 0", "coin 1", "gem 0", "gem 1", "gem 2"};
    CHECK(clips(two, {{"spin", 0, 1}, {"glint", 0, 2}}) == ClipsByName{{"spin", {0, 1}}, {"glint", {2, 3, 4}}});
    CHECK(clips(two, {{"glint", 0, 2}}) == ClipsByName{{"glint", {2, 3, 4}}});
    CHECK(clips(two, {{"idle", 0, 1}, {"idle", 0, 1}}) == ClipsByName{{"idle", {0, 1}}, {"idle (gem)", {2, 3}}});
    CHECK(clips(two, {{"gem idle", 0, 1}}) == ClipsByName{{"gem idle", {2, 3}}});
    CHECK(clips({"still", "lvl 2 0", "lvl 2 1"}, {{"go", 0, 1}}) == ClipsByName{{"go", {1, 2}}});
    check_one_problem(open(aseprite_sheet({"a 0", "a 1", "b 0", "b 1"}, {{"go", 0, 1}})), "warning", "which tag");
}

TEST_CASE_METHOD(SheetFolder, "a tag counts the frames that were left out of a sheet") {
    const std::vector<SheetTag> tags{{"pop", 0, 2}, {"idle", 3, 4}};
    CHECK(clips({"a 0", "a 1", "a 3", "a 4", "a 5"}, tags) == ClipsByName{{"pop", {0, 1}}, {"idle", {2, 3}}});
    CHECK(clips({"a 1", "a 2", "a 3", "a 4"}, tags) == ClipsByName{{"pop", {0, 1}}, {"idle", {2, 3}}});
    CHECK(clips({"a 1", "a 3", "a 4", "a 5"}, tags) == ClipsByName{{"pop", {0}}, {"idle", {1, 2}}});
    check_one_problem(open(aseprite_sheet({"a 3", "a 4"}, tags)), "warning", "\"pop\" is left out");
}

TEST_CASE_METHOD(SheetFolder, "tags fit a sheet that counts from 1, or whose layers or tags were split") {
    const std::vector<SheetTag> tags{{"pop", 0, 0}, {"idle", 1, 2}};
    const ClipsByName plain{{"pop", {0}}, {"idle", {1, 2}}};
    CHECK(clips({"a 1", "a 2", "a 3"}, tags) == plain);
    CHECK(clips({"a #pop", "a #idle 0", "a #idle 1"}, tags) == plain);
    CHECK(clips({"a (Body) 0", "a (Body) 1", "a (Hat) 0", "a (Hat) 1"}, {{"run", 0, 1}}) ==
          ClipsByName{{"run", {0, 1}}, {"run (Hat)", {2, 3}}});
}

TEST_CASE_METHOD(SheetFolder, "a tag inside a tag plays there with its own direction and repeats") {
    const auto outer = [&](const std::string& direction, const SheetTag& inner) {
        return clips({"a 0", "a 1", "a 2", "a 3"}, {{"all", 0, 3, direction}, inner}).at("all");
    };
    CHECK(outer("forward", {"part", 1, 2, "forward", 3}) == Indices{0, 1, 2, 1, 2, 1, 2, 3});
    CHECK(outer("reverse", {"part", 1, 2, "forward", 2}) == Indices{3, 2, 1, 2, 1, 0});
    CHECK(outer("forward", {"part", 0, 2, "pingpong"}) == Indices{0, 1, 2, 1, 0, 3});
    CHECK(outer("forward", {"part", 1, 2}) == Indices{0, 1, 2, 3});
}

}  // namespace
}  // namespace skewfall::test
