# The library, the manual and the packages. The program installs itself from src/cli.
include(CMakePackageConfigHelpers)

get_target_property(libraries gridproof_all INTERFACE_LINK_LIBRARIES)
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/gridproof TYPE INCLUDE)
if(TARGET gridproof_fmt)
  list(APPEND libraries gridproof_fmt gridproof_ced)
  foreach(name utf8proc pugixml)
    list(APPEND libraries gridproof_${name})
    string(TOUPPER GRIDPROOF_${name}_LIBRARY archive)
    if(${archive})
      install(FILES ${${archive}} TYPE LIB RENAME libgridproof_${name}.a)
    endif()
  endforeach()
endif()
install(TARGETS gridproof_all ${libraries} EXPORT gridproofTargets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridproof)
install(EXPORT gridproofTargets NAMESPACE gridproof:: DESTINATION ${package_folder})
configure_package_config_file(cmake/gridproofConfig.cmake.in gridproofConfig.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(gridproofConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/gridproofConfig.cmake
  ${PROJECT_BINARY_DIR}/gridproofConfigVersion.cmake DESTINATION ${package_folder})

install(FILES README.md LICENSE NOTICE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN build EXCLUDE PATTERN *.baseline.json EXCLUDE)

if(PROJECT_IS_TOP_LEVEL AND GRIDPROOF_PROGRAM)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The gridproof authors")
  set(CPACK_PACKAGE_DESCRIPTION "Given a level, it finds a shortest solution or proves that there is none.
This package has the program, the C++ library and the manual.")
  string(TOLOWER gridproof-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
    CPACK_PACKAGE_FILE_NAME)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
