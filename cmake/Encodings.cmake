# The libraries for text. compact_enc_det tells a file's encoding, iconv converts it, and utf8proc
# knows the cases and widths of letters.

# Where ./dev puts the libraries that Debian lacks.
set(dev_cache $ENV{HOME}/.cache/gridproof)
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(dev_cache $ENV{XDG_CACHE_HOME}/gridproof)
endif()

# compact_enc_det has neither releases nor install rules, so it is built from its sources.
find_path(GRIDPROOF_CED_SOURCES compact_enc_det/compact_enc_det.cc
  PATHS ${dev_cache}/compact_enc_det-37529e6 NO_CMAKE_FIND_ROOT_PATH)
set(ced ${GRIDPROOF_CED_SOURCES})
if(NOT ced)
  message(STATUS "compact_enc_det is not installed: fetching it")
  include(FetchContent)
  # Its own CMakeLists.txt would download a test framework, so name a folder that has none.
  FetchContent_Declare(gridproof_ced GIT_REPOSITORY https://github.com/google/compact_enc_det.git
    GIT_TAG 37529e628fbac2e4c0d4d8520be9db789f316c9e SOURCE_SUBDIR util)
  FetchContent_MakeAvailable(gridproof_ced)
  set(ced ${gridproof_ced_SOURCE_DIR})
endif()
add_library(gridproof_ced STATIC
  ${ced}/compact_enc_det/compact_enc_det.cc ${ced}/compact_enc_det/compact_enc_det_hint_code.cc
  ${ced}/util/encodings/encodings.cc ${ced}/util/languages/languages.cc)
target_include_directories(gridproof_ced SYSTEM PUBLIC $<BUILD_INTERFACE:${ced}>)
target_compile_options(gridproof_ced PRIVATE -w -Wno-narrowing -ffunction-sections -fdata-sections)
set_target_properties(gridproof_ced PROPERTIES CXX_STANDARD 14 EXPORT_COMPILE_COMMANDS OFF)
gridproof_build_quickly(gridproof_ced)

find_package(Iconv REQUIRED)
target_link_libraries(gridproof_base PRIVATE gridproof_ced ${Iconv_LIBRARIES})
target_include_directories(gridproof_base SYSTEM PRIVATE ${Iconv_INCLUDE_DIRS})

# glibc's iconv loads its tables at run time, which ties a static program to the glibc that it was
# built with. GNU libiconv holds its own, and stands in for it in all that is linked in this build.
if(GRIDPROOF_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GRIDPROOF_SANITIZERS)
  find_library(GRIDPROOF_LIBICONV libiconv.a PATHS ${dev_cache}/libiconv-1.18/lib)
  if(GRIDPROOF_LIBICONV)
    target_link_libraries(gridproof_base PRIVATE $<BUILD_INTERFACE:${GRIDPROOF_LIBICONV}>)
    foreach(function iconv_open iconv iconv_close)
      target_link_options(gridproof_base INTERFACE
        $<BUILD_INTERFACE:LINKER:--defsym=${function}=lib${function}>)
    endforeach()
  else()
    message(STATUS "GNU libiconv is not installed: on other systems the program may read only UTF-8")
  endif()
endif()

# utf8proc is linked statically, and installed with our libraries, so that users need not have it.
if(NOT CMAKE_CROSSCOMPILING)
  find_library(GRIDPROOF_UTF8PROC_LIBRARY libutf8proc.a)
endif()
if(GRIDPROOF_UTF8PROC_LIBRARY)
  find_path(GRIDPROOF_UTF8PROC_HEADERS utf8proc.h REQUIRED)
  add_library(gridproof_utf8proc INTERFACE)
  target_link_libraries(gridproof_utf8proc INTERFACE $<BUILD_INTERFACE:${GRIDPROOF_UTF8PROC_LIBRARY}>
    $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/libgridproof_utf8proc.a>)
  set(utf8proc ${GRIDPROOF_UTF8PROC_HEADERS})
else()
  find_path(GRIDPROOF_UTF8PROC_SOURCES utf8proc.c PATHS ${dev_cache}/utf8proc NO_CMAKE_FIND_ROOT_PATH)
  set(utf8proc ${GRIDPROOF_UTF8PROC_SOURCES})
  if(NOT utf8proc)
    gridproof_fetch(gridproof_utf8proc JuliaStrings/utf8proc v2.8.0 SOURCE_SUBDIR test)
    set(utf8proc ${gridproof_utf8proc_SOURCE_DIR})
  endif()
  enable_language(C)  # its source is not valid C++
  add_library(gridproof_utf8proc STATIC ${utf8proc}/utf8proc.c)
  target_compile_options(gridproof_utf8proc PRIVATE -w)
  set_target_properties(gridproof_utf8proc PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
target_link_libraries(gridproof_base PRIVATE gridproof_utf8proc)
target_include_directories(gridproof_base SYSTEM PRIVATE ${utf8proc})
