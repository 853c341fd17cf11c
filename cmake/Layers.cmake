# What every target of the project is compiled with.
add_library(plumb_options INTERFACE)
target_include_directories(plumb_options INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(plumb_options SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
# A fused multiply-add would change the oracle's own arithmetic.
target_compile_options(plumb_options INTERFACE -Wall -Wextra -ffp-contract=off
                       -Wno-missing-field-initializers)

# Packages have one shared library each; a build tree usually has only parts.
if(TARGET LLVM AND TARGET MLIR)
  set(PLUMB_LLVM_SUPPORT LLVM)
  set(PLUMB_LLVM_JIT LLVM)
  set(PLUMB_MLIR MLIR LLVM)
else()
  llvm_map_components_to_libnames(PLUMB_LLVM_SUPPORT support)
  llvm_map_components_to_libnames(PLUMB_LLVM_JIT orcjit native passes irreader)
  set(PLUMB_MLIR MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRRegisterAllPasses
      MLIRToLLVMIRTranslationRegistration MLIRParser)
endif()
target_link_libraries(plumb_options INTERFACE ${PLUMB_LLVM_SUPPORT})

# plumb_layer(NAME [USES targets...]) makes the library plumb_NAME from every
# source file under the current folder.
function(plumb_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(plumb_${name} STATIC ${sources})
  target_link_libraries(plumb_${name} PUBLIC plumb_options ${arg_USES})
endfunction()
