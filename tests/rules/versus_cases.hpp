#pragma once

#include <fstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "support/corpus.hpp"

namespace skewfall::rules {

using Json = nlohmann::json;

/// The lines of a file of the outside corpus. None, and the test is reported as skipped, if that is absent.
inline std::vector<Json> versus_cases(const std::string& name) {
    std::vector<Json> cases;
    if (const auto path = test::corpus_path("versus/" + name)) {
        std::ifstream file{*path};
        for (std::string line; std::getline(file, line);) cases.push_back(Json::parse(line));
    }
    return cases;
}

}  // namespace skewfall::rules
