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
    # A libstdc++ that was built for glibc before 2.34 refers to these only weakly. A static link
    # would leave them out, and the program would crash at the first call.
    foreach(function create join detach once key_create key_delete getspecific setspecific
        mutex_lock mutex_unlock cond_wait cond_signal cond_broadcast cond_destroy
        rwlock_rdlock rwlock_wrlock rwlock_unlock)
      target_link_options(gridproof_cli PRIVATE LINKER:--undefined=pthread_${function})
    endforeach()
  endif()
endif()

# Judges call a checker with no subcommand, so each contest gets a link that carries its name.
file(GLOB contests CONFIGURE_DEPENDS ../gridproof/kinds/*/contest.cpp)
foreach(contest IN LISTS contests)
  string(REGEX REPLACE ".*/(.*)/contest.cpp" "\\1" kind ${contest})
  string(REPLACE _ - kind ${kind})
  list(APPEND judge_links ${PROJECT_BINARY_DIR}/gridproof-judge-${kind})
  add_custom_command(TARGET gridproof_cli POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E create_symlink gridproof ${PROJECT_BINARY_DIR}/gridproof-judge-${kind})
endforeach()

if(NOT GRIDPROOF_INSTALL)
  return()
endif()
install(TARGETS gridproof_cli)
install(FILES ${judge_links} TYPE BIN)

# Installs what the program prints when given the remaining arguments.
function(gridproof_install_output folder name)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(TARGET gridproof_cli POST_BUILD COMMAND gridproof_cli ${ARGN} > ${file})
  install(FILES ${file} DESTINATION ${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING AND NOT GRIDPROOF_SANITIZERS)
  set(share ${CMAKE_INSTALL_DATADIR})
  gridproof_install_output(${CMAKE_INSTALL_MANDIR}/man1 gridproof.1 --man)
  gridproof_install_output(${share}/bash-completion/completions gridproof --completions bash)
  gridproof_install_output(${share}/fish/vendor_completions.d gridproof.fish --completions fish)
  gridproof_install_output(${share}/zsh/vendor-completions _gridproof --completions zsh)
endif()
