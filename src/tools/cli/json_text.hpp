#pragma once

#include <string>

#include <skewfall/core/utf8.hpp>

namespace skewfall::cli {

/// A value of nlohmann/json on one line, safe to print whatever a stranger's file put in its strings.
template <class Json> [[nodiscard]] std::string json_text(const Json& value) {
    return printable(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace skewfall::cli
