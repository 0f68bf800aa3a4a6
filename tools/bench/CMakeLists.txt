# The renderers that tools/bench/compare times us against. They share only bench/recipes.hpp with Skewfall.

find_package(OpenGL REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

file(GLOB sources CONFIGURE_DEPENDS peers/*.cpp)
add_executable(skewfall_peers ${sources})
set_target_properties(skewfall_peers PROPERTIES OUTPUT_NAME peers)
target_include_directories(skewfall_peers PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(skewfall_peers PRIVATE OpenGL::GL PNG::PNG SDL2::SDL2 sfml-graphics glfw)
skewfall_set_warnings(skewfall_peers)
