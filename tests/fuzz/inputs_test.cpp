#include <filesystem>
#include <string>

#include <support/files.hpp>

#include "fuzz/targets.hpp"
#include "support/catch.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {

TEST_CASE("every parser accepts its seeds, and survives the inputs that once broke it") {
    for (const FuzzTarget& target : fuzz_targets()) {
        int seeds = 0;
        for (const auto& entry : std::filesystem::directory_iterator{source_path("tests/fuzz/inputs") / target.name}) {
            CAPTURE(entry.path());
            const bool accepted = survive(target, read_file(entry.path()).value());
            if (entry.path().filename().string().starts_with("found-")) continue;
            CHECK(accepted);
            ++seeds;
        }
        CAPTURE(target.name);
        CHECK(seeds > 0);
    }
}

}  // namespace skewfall::test
