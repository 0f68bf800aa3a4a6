# Writes OUTPUT, a C++ source in which FUNCTION returns the contents of any of FILES. See skewfall_embed.
set(cases "")
foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    file(SIZE "${file}" size)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND cases "    if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <string_view>
namespace skewfall::detail {
std::string_view ${FUNCTION}(std::string_view name) {
${cases}    return {};
}
}
")
