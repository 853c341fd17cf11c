include(CMakePackageConfigHelpers)

# The program looks for the known list at ../share/mlir-plumb/known.
set(PLUMB_KNOWN_DESTINATION share/mlir-plumb/known)
set(package lib/cmake/MlirPlumb)

install(TARGETS mlir-plumb RUNTIME DESTINATION bin)
install(DIRECTORY corpus/known/ DESTINATION ${PLUMB_KNOWN_DESTINATION})
install(DIRECTORY include/mlir-plumb DESTINATION include)
install(DIRECTORY docs DESTINATION share/doc/mlir-plumb)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/mlir-plumb)

get_property(libraries GLOBAL PROPERTY PLUMB_LIBRARIES)
install(TARGETS ${libraries} EXPORT MlirPlumbTargets ARCHIVE DESTINATION lib/mlir-plumb)
install(EXPORT MlirPlumbTargets NAMESPACE MlirPlumb:: DESTINATION ${package})
configure_package_config_file(cmake/MlirPlumbConfig.cmake.in MlirPlumbConfig.cmake
  INSTALL_DESTINATION ${package} PATH_VARS PLUMB_KNOWN_DESTINATION)
# A program written against one release keeps working with every later one.
write_basic_package_version_file(MlirPlumbConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/MlirPlumbConfig.cmake
              ${PROJECT_BINARY_DIR}/MlirPlumbConfigVersion.cmake cmake/AddTests.cmake
        DESTINATION ${package})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Checks that an MLIR lowering is true")
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The mlir-plumb developers")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libmlir-${LLVM_VERSION_MAJOR}, libllvm${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the CMake package needs.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libmlir-${LLVM_VERSION_MAJOR}-dev, llvm-${LLVM_VERSION_MAJOR}-dev, \
mlir-${LLVM_VERSION_MAJOR}-tools, libgtest-dev, libgmock-dev, librapidcheck-dev, spirv-tools")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
include(CPack)
