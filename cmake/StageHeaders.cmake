# Lays out in STAGE the headers that users see, whether they install the library or fetch it:
#   gridproof/*.hpp          the public headers, from include/
#   gridproof/detail/        the headers of src/gridproof, which those need
#   gridproof/FOLDER/*.hpp   a forwarding header at each path that was released
cmake_minimum_required(VERSION 3.25)

# A file that stays the same keeps its time, so that nothing is compiled again for it.
function(stage name text)
  set(before)
  if(EXISTS ${STAGE}/gridproof/${name})
    file(READ ${STAGE}/gridproof/${name} before)
  endif()
  if(NOT before STREQUAL text)
    file(WRITE ${STAGE}/gridproof/${name} "${text}")
  endif()
  set(stale_without ${stale})
  list(REMOVE_ITEM stale_without ${STAGE}/gridproof/${name})
  set(stale ${stale_without} PARENT_SCOPE)
endfunction()

macro(stage_folder folder prefix)
  file(GLOB_RECURSE headers RELATIVE ${folder} ${folder}/*.hpp)
  # These include other libraries' headers, which our users are not to need.
  list(FILTER headers EXCLUDE REGEX "^(api/(json_parts|request|scene_json)|formats/toml_library)")
  if(NOT KINDS)
    list(FILTER headers INCLUDE REGEX "^(base/|search|compat/(limits|search|analysis|encoding)_)")
  endif()
  foreach(header IN LISTS headers)
    file(READ ${folder}/${header} text)
    string(REPLACE "#include \"gridproof/" "#include \"gridproof/detail/" text "${text}")
    stage(${prefix}${header} "${text}")
  endforeach()
endmacro()

file(GLOB_RECURSE stale ${STAGE}/*.hpp)
stage_folder(${SOURCE}/include/gridproof "")
stage_folder(${SOURCE}/src/gridproof detail/)

file(STRINGS ${SOURCE}/src/gridproof/compat/forwarding.txt rows REGEX "^[a-z].*:")
if(NOT KINDS)
  list(FILTER rows INCLUDE REGEX "^(base|search)/")
endif()
foreach(row IN LISTS rows)
  string(REGEX MATCHALL "[^: ]+" targets ${row})
  list(POP_FRONT targets released)
  list(TRANSFORM targets REPLACE ".+" "#include \"gridproof/\\0.hpp\"\n")
  string(CONCAT text "#pragma once\n\n// This path is kept for released programs.\n" ${targets})
  stage(${released}.hpp "${text}")
endforeach()
if(stale)
  file(REMOVE ${stale})
endif()
