# plumb_library(NAME KIND sources...) makes plumb_NAME, which is installed as MlirPlumb::NAME.
function(plumb_library name)
  add_library(plumb_${name} ${ARGN})
  add_library(MlirPlumb::${name} ALIAS plumb_${name})
  set_target_properties(plumb_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY PLUMB_LIBRARIES plumb_${name})
endfunction()

option(PLUMB_STATIC "Link MLIR and LLVM statically: faster, but no plugin can be loaded")

# Packages have one shared library each; a build tree usually has only parts.
if(TARGET LLVM AND TARGET MLIR AND NOT PLUMB_STATIC)
  set(PLUMB_LLVM_SUPPORT LLVM)
  set(PLUMB_LLVM_JIT LLVM)
  set(mlir_libraries MLIR LLVM)
else()
  llvm_map_components_to_libnames(PLUMB_LLVM_SUPPORT support)
  llvm_map_components_to_libnames(PLUMB_LLVM_JIT orcjit native passes irreader nativecodegen object)
  set(mlir_libraries MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRRegisterAllPasses
      MLIRToLLVMIRTranslationRegistration MLIRParser MLIRSPIRVSerialization MLIRPluginsLib)
  # A crash is named by its exported frames. LLVM's stay hidden, or a Vulkan driver would take them
  # for those of its own LLVM.
  list(APPEND mlir_libraries "-Wl,--export-dynamic-symbol=_ZN4mlir*,--export-dynamic-symbol=_ZNK4mlir*")
endif()
if(PLUMB_STATIC)
  # A package's static MLIR asks for the shared LLVM.
  llvm_map_components_to_libnames(llvm_parts AllTargetsCodeGens AllTargetsAsmParsers frontendopenmp)
  get_directory_property(imported IMPORTED_TARGETS)
  list(FILTER imported INCLUDE REGEX ^MLIR)
  foreach(library IN LISTS imported)
    get_property(needed TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
    list(REMOVE_ITEM needed LLVM $<LINK_ONLY:LLVM>)
    set_property(TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES ${needed})
  endforeach()
  list(APPEND mlir_libraries ${PLUMB_LLVM_JIT} ${llvm_parts})
endif()
# The MLIR that the harness runs. A user's compiler must link the same one.
plumb_library(MLIR INTERFACE)
target_link_libraries(plumb_MLIR INTERFACE ${mlir_libraries})
# Code that derives from LLVM's classes, or inlines its headers, must be built as LLVM was.
set(PLUMB_LLVM_FLAGS "")
if(NOT LLVM_ENABLE_RTTI)
  list(APPEND PLUMB_LLVM_FLAGS -fno-rtti -DRC_DONT_USE_RTTI)
endif()
if(LLVM_ENABLE_ASSERTIONS)
  list(APPEND PLUMB_LLVM_FLAGS -UNDEBUG)
endif()
target_compile_options(plumb_MLIR INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${PLUMB_LLVM_FLAGS}>")

# The build ID of the MLIR that the shipped known list is about: release 22, as the distribution
# packages it. It stays empty for any other.
set(PLUMB_PACKAGED_BUILD_ID "")
if(TARGET MLIR AND LLVM_VERSION_MAJOR EQUAL 22)
  get_target_property(library MLIR LOCATION)
  file(REAL_PATH ${library} library)
  execute_process(COMMAND dpkg-query --search ${library} RESULT_VARIABLE unowned OUTPUT_QUIET ERROR_QUIET)
  execute_process(COMMAND ${CMAKE_READELF} --notes ${library} OUTPUT_VARIABLE notes ERROR_QUIET)
  if(unowned EQUAL 0 AND notes MATCHES "Build ID: ([0-9a-f]+)")
    set(PLUMB_PACKAGED_BUILD_ID ${CMAKE_MATCH_1})
  endif()
endif()

# Sets `result` to a folder that holds nothing but links to the given ones. On an include path it
# shows their headers, and none that lie beside them.
function(plumb_view result name)
  set(view ${PROJECT_BINARY_DIR}/views/${name})
  file(MAKE_DIRECTORY ${view})
  foreach(folder IN LISTS ARGN)
    cmake_path(GET folder FILENAME last)
    file(CREATE_LINK ${folder} ${view}/${last} SYMBOLIC)
  endforeach()
  set(${result} ${view} PARENT_SCOPE)
endfunction()

# What every target of the project is compiled with. A user's targets get none of it.
add_library(plumb_options INTERFACE)
# A package has MLIR's headers beside LLVM's.
foreach(headers IN LISTS LLVM_INCLUDE_DIRS)
  string(MAKE_C_IDENTIFIER ${headers} name)
  plumb_view(view ${name} ${headers}/llvm ${headers}/llvm-c)
  target_include_directories(plumb_options SYSTEM INTERFACE ${view})
endforeach()
target_compile_options(plumb_options INTERFACE ${PLUMB_LLVM_FLAGS})
# A fused multiply-add would change the oracle's own arithmetic.
target_compile_options(plumb_options INTERFACE -Wall -Wextra -ffp-contract=off
                       -Wno-missing-field-initializers)
# Or ccache could not use a precompiled header again.
target_compile_options(plumb_options INTERFACE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

# Lets a target, and those that use it, include the headers of the current folder. So a folder can
# include only those that it names as used.
function(plumb_own_headers target)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  plumb_view(view ${name} ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${view}>)
endfunction()

# plumb_layer(NAME [USES targets...] [WITHOUT regex]) makes the library plumb_NAME
# from the source files under the current folder.
function(plumb_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" WITHOUT USES)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  if(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "^${arg_WITHOUT}")
  endif()
  plumb_library(${name} STATIC ${sources})
  plumb_own_headers(plumb_${name})
  if(name STREQUAL program)
    target_precompile_headers(plumb_program PRIVATE ${PROJECT_SOURCE_DIR}/cmake/Precompiled.h)
  else()
    target_precompile_headers(plumb_${name} REUSE_FROM plumb_program)
  endif()
  target_link_libraries(plumb_${name}
    PUBLIC $<BUILD_INTERFACE:plumb_options> ${PLUMB_LLVM_SUPPORT} ${arg_USES})
endfunction()
