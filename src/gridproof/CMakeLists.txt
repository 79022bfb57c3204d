# Each layer is a folder and a target. tools/check_layers.py reads the order from the lines below.
function(gridproof_layer name)
  cmake_parse_arguments(LAYER "" "" "ABOVE;USES" ${ARGN})
  if(NOT GRIDPROOF_KINDS AND LAYER_USES)
    return()
  endif()
  add_library(gridproof_${name} STATIC)
  add_library(gridproof::${name} ALIAS gridproof_${name})
  set_target_properties(gridproof_${name} PROPERTIES EXPORT_NAME ${name})
  gridproof_add_sources(gridproof_${name} ${name})
  gridproof_configure(gridproof_${name})
  target_include_directories(gridproof_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  list(TRANSFORM LAYER_ABOVE PREPEND gridproof_)
  list(TRANSFORM LAYER_USES PREPEND gridproof_)
  list(TRANSFORM LAYER_USES REPLACE "gridproof_(json|toml)" "$<BUILD_INTERFACE:\\0>")  # just headers
  target_link_libraries(gridproof_${name} PUBLIC ${LAYER_ABOVE} PRIVATE ${LAYER_USES})
  target_link_libraries(gridproof_all INTERFACE gridproof_${name})
endfunction()

add_library(gridproof_all INTERFACE)
add_library(gridproof::gridproof ALIAS gridproof_all)
set_target_properties(gridproof_all PROPERTIES EXPORT_NAME gridproof)

gridproof_layer(base)
gridproof_layer(search ABOVE base)
gridproof_layer(scene ABOVE base USES fmt)
gridproof_layer(puzzle ABOVE search scene USES fmt toml)
gridproof_layer(kinds ABOVE puzzle USES fmt)
gridproof_layer(api ABOVE kinds USES fmt json)

if(GRIDPROOF_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(gridproof_search PUBLIC Threads::Threads)
else()
  target_compile_definitions(gridproof_search PUBLIC GRIDPROOF_NO_THREADS)
endif()

if(GRIDPROOF_KINDS)
  gridproof_build_quickly(gridproof_api)
  set_source_files_properties(puzzle/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  include(${PROJECT_SOURCE_DIR}/cmake/Encodings.cmake)
  # compact_enc_det's headers put many short names into the global namespace.
  set_source_files_properties(base/encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  # The search engine reads no files, and so needs no library.
  set_source_files_properties(base/encoding.cpp base/scanner.cpp base/text_stream.cpp
    PROPERTIES HEADER_FILE_ONLY ON)
endif()
