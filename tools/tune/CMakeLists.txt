# Trains the versus bot's network. It is built with the tests, and is not installed.

add_executable(skewfall_tune main.cpp learner.cpp self_play.cpp)
set_target_properties(skewfall_tune PROPERTIES OUTPUT_NAME tune)
target_link_libraries(skewfall_tune PRIVATE skewfall::bot)
skewfall_set_warnings(skewfall_tune)

add_test(NAME tune COMMAND skewfall_tune resume 1 100 0.001)
set_tests_properties(tune PROPERTIES PASS_REGULAR_EXPRESSION "the members of Network")
