add_executable(gridproof_bench)
gridproof_add_sources(gridproof_bench ${CMAKE_CURRENT_SOURCE_DIR})
gridproof_configure(gridproof_bench)
set_target_properties(gridproof_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(gridproof_bench PRIVATE
  GRIDPROOF_PROGRAM="$<TARGET_FILE:gridproof_cli>" GRIDPROOF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gridproof_bench PRIVATE
  gridproof_api gridproof_fmt gridproof_json benchmark::benchmark)
add_dependencies(gridproof_bench gridproof_cli)
