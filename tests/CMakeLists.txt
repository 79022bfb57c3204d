add_executable(gridproof_tests)
gridproof_add_sources(gridproof_tests ${CMAKE_CURRENT_SOURCE_DIR} BY_FOLDER)
target_sources(gridproof_tests PRIVATE ../bench/workloads.cpp)
gridproof_configure(gridproof_tests)
target_include_directories(gridproof_tests PRIVATE .)
gridproof_build_quickly(gridproof_tests)
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "GRIDPROOF_PROGRAM=\"$<TARGET_FILE:gridproof_cli>\";GRIDPROOF_CONTESTANT=\"$<TARGET_FILE:gridproof_contestant>\"")
if(GRIDPROOF_SANITIZERS)
  target_compile_definitions(gridproof_tests PRIVATE GRIDPROOF_SANITIZED)
endif()
target_link_libraries(gridproof_tests PRIVATE
  gridproof_api gridproof_fmt gridproof_json GTest::gmock GTest::gtest_main)

# Were the tests to depend on the programs that they run, they could not compile beside them.
add_custom_target(gridproof_test_suite)
add_dependencies(gridproof_test_suite gridproof_tests gridproof_cli)

# Programs for stress to find faults in. They are its subjects, so they need no sanitizer.
file(GLOB contestants CONFIGURE_DEPENDS contestants/*.cxx)
add_executable(gridproof_contestant ${contestants})
target_compile_features(gridproof_contestant PRIVATE cxx_std_20)
target_compile_options(gridproof_contestant PRIVATE -O1)
set_target_properties(gridproof_contestant PROPERTIES UNITY_BUILD ${GRIDPROOF_UNITY})
add_dependencies(gridproof_test_suite gridproof_contestant)

include(GoogleTest)
gtest_discover_tests(gridproof_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME LayerCheck
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_layers_test.py)

# These two are built by other means, and stand here for the linter to find.
add_library(gridproof_lint_only OBJECT EXCLUDE_FROM_ALL
  ../examples/own-puzzle/main.cpp consumer/main.cxx)
gridproof_configure(gridproof_lint_only)

if(NOT GRIDPROOF_SANITIZERS)
  # Only the search layer knows of threads, so only it is built again without them.
  add_executable(gridproof_threadless search/threadless.cxx)
  gridproof_add_sources(gridproof_threadless ${PROJECT_SOURCE_DIR}/src/gridproof/search)
  gridproof_configure(gridproof_threadless)
  target_compile_definitions(gridproof_threadless PRIVATE GRIDPROOF_NO_THREADS)
  target_link_libraries(gridproof_threadless PRIVATE gridproof_base)
  add_dependencies(gridproof_test_suite gridproof_threadless)
  add_test(NAME Threadless COMMAND gridproof_threadless)

  # It sees only the headers that users see.
  add_executable(gridproof_released_program released/203581a/program.cxx)
  target_link_libraries(gridproof_released_program PRIVATE gridproof::gridproof)
  target_compile_options(gridproof_released_program PRIVATE -O0 -Wno-deprecated-declarations)
  set_target_properties(gridproof_released_program PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(gridproof_test_suite gridproof_released_program)
  add_test(NAME ReleasedProgram COMMAND sh -c "\"$0\" | diff - released/203581a/program.out"
    $<TARGET_FILE:gridproof_released_program> WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

  add_test(NAME SpaceErrors
    COMMAND ${CMAKE_COMMAND} -DBUILD=${CMAKE_CURRENT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
            -DCOMPILER=${CMAKE_CXX_COMPILER}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/tools/space_errors_test.cmake)
  add_test(NAME Install
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/tools/install_test.cmake)
endif()
