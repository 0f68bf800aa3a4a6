# Generates the OpenGL loader into OUTPUT with the command GLAD. Its symbols get our prefix, so that a host can link
# a glad of its own beside it.
execute_process(
    COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug --out-path "${OUTPUT}" c
    OUTPUT_QUIET ERROR_VARIABLE log RESULT_VARIABLE failure)
if(failure)
    message(FATAL_ERROR "glad 2 could not generate the OpenGL loader:\n${log}")
endif()
foreach(file IN ITEMS include/glad/gl.h src/gl.c)
    file(READ "${OUTPUT}/${file}" text)
    string(REGEX REPLACE "(glad_gl[A-Z]|gladLoadGL|GLAD_GL_VERSION_|GLAD_GL_KHR_)" "skewfall_\\1" text "${text}")
    file(WRITE "${OUTPUT}/${file}" "${text}")
endforeach()
