add_executable(gridproof_cli)
gridproof_add_sources(gridproof_cli ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # slow to compile
gridproof_configure(gridproof_cli)
gridproof_build_quickly(gridproof_cli)
set_target_properties(gridproof_cli PROPERTIES
  OUTPUT_NAME gridproof RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(gridproof_cli PRIVATE GRIDPROOF_VERSION="${PROJECT_VERSION}")
find_package(Threads REQUIRED)  # play gives its hints from one, even if searches use none
target_link_libraries(gridproof_cli PRIVATE
  gridproof_api CLI11::CLI11 gridproof_fmt Threads::Threads)

# Loading shared libraries would take longer than most contest inputs do.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GRIDPROOF_SANITIZERS)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static GRIDPROOF_STATIC)
  if(GRIDPROOF_STATIC)
    target_link_options(gridproof_cli PRIVATE -static LINKER:--gc-sections)
  endif()
endif()

install(TARGETS gridproof_cli)

# Judges call a checker with no subcommand.
foreach(kind three-pieces road-to-1600 mayan escape abbott)
  set(link ${PROJECT_BINARY_DIR}/gridproof-judge-${kind})
  add_custom_command(TARGET gridproof_cli POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E create_symlink gridproof ${link})
  install(FILES ${link} TYPE BIN)
endforeach()
