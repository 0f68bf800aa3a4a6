# The program. Each module may depend only on the library and on those above it.

skewfall_add_module(rules)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(skewfall_cli ${commands})
set_target_properties(skewfall_cli PROPERTIES OUTPUT_NAME skewfall)
target_compile_definitions(skewfall_cli PRIVATE SKEWFALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(skewfall_cli PRIVATE
    skewfall::core
    skewfall::rules
    CLI11::CLI11
    fmt::fmt
    nlohmann_json::nlohmann_json)
skewfall_set_warnings(skewfall_cli)
