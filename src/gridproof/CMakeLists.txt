# Each layer is a folder and a target. tools/check_layers.py reads the order from the lines below.
function(gridproof_layer name)
  cmake_parse_arguments(LAYER "" "" "ABOVE;USES" ${ARGN})
  add_library(gridproof_${name} STATIC)
  gridproof_add_sources(gridproof_${name} ${name})
  gridproof_configure(gridproof_${name})
  target_include_directories(gridproof_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  list(TRANSFORM LAYER_ABOVE PREPEND gridproof_)
  target_link_libraries(gridproof_${name}
    PUBLIC ${LAYER_ABOVE}
    PRIVATE gridproof_fmt ${LAYER_USES})
endfunction()

gridproof_layer(base)
gridproof_layer(search ABOVE base)
gridproof_layer(scene ABOVE base)
gridproof_layer(puzzle ABOVE search scene)
gridproof_layer(kinds ABOVE puzzle)
gridproof_layer(api ABOVE kinds USES nlohmann_json::nlohmann_json)
gridproof_build_quickly(gridproof_api)

if(GRIDPROOF_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(gridproof_search PUBLIC Threads::Threads)
else()
  target_compile_definitions(gridproof_search PUBLIC GRIDPROOF_NO_THREADS)
endif()

# Debian's toml++ target is a shared library, and the program is static, so take only the headers.
target_include_directories(gridproof_puzzle SYSTEM PRIVATE
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(puzzle/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
