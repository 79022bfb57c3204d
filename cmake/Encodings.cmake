# The libraries for text. compact_enc_det tells a file's encoding, iconv converts it, and utf8proc
# knows the cases and widths of letters.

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

gridproof_static_library(utf8proc utf8proc.h utf8proc.c JuliaStrings/utf8proc v2.8.0)
target_link_libraries(gridproof_base PRIVATE gridproof_utf8proc)
