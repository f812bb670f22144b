cmake_minimum_required(VERSION 3.25)

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # The base folder lets another checkout share the cache; the sloppiness lets precompiled headers use it.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

project(cudawizard VERSION 0.1.0 LANGUAGES CXX)

option(CUDAWIZARD_WERROR "Treat compiler warnings as errors" OFF)
option(CUDAWIZARD_GUI "Build the wizard and the tray" ON)
option(CUDAWIZARD_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  # The hot loops are in the libraries, so more optimisation here would only slow the build.
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  if(NOT MSVC)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG" CACHE STRING "" FORCE)
  endif()
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CUDAWIZARD_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:$<IF:$<CXX_COMPILER_ID:MSVC>,/W4,-Wall;-Wextra>>")
# At -O1, GCC reports uninitialised reads inside Qt's containers that cannot happen.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-maybe-uninitialized>)

if(CUDAWIZARD_SANITIZE)
  # The stand-in libraries also load into other programs, and stay plain.
  # Linked statically, ASan does not mind LD_PRELOAD.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_compile_options("$<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>>:${sanitizers}>")
  # Relocating the sanitizers' tables takes a third of the start-up, so the programs have fixed addresses.
  string(APPEND CMAKE_EXE_LINKER_FLAGS " -fsanitize=address,undefined -static-libasan -static-libubsan -no-pie")
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Concurrent)
find_package(KF6Archive REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
if(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 XXH_STATIC_LINKING_ONLY XXH_IMPLEMENTATION)
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/utf-8>)
  find_path(XXHASH_INCLUDE xxhash.h REQUIRED)
  find_package(ZLIB REQUIRED)
  set(platform_libraries bcrypt setupapi psapi ZLIB::ZLIB)
  set(other_platform linux)
else()
  find_package(OpenSSL REQUIRED COMPONENTS Crypto)
  find_library(XXHASH_LIBRARY xxhash REQUIRED)
  find_library(DEFLATE_LIBRARY deflate REQUIRED)
  set(platform_libraries OpenSSL::Crypto ${XXHASH_LIBRARY} ${DEFLATE_LIBRARY})
  set(other_platform windows)
endif()
find_path(SIMPLEINI_INCLUDE SimpleIni.h REQUIRED)

# The .cpp files in these folders and below, less those of the other platform.
function(glob_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  list(FILTER files EXCLUDE REGEX "_${other_platform}(_test)?\\.cpp$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Compiles each folder of a target as one unit: most of a file's time goes into templates that its neighbours use too.
# The files for Windows are a unit of their own, because its headers define common words as macros.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(file ${ARGN})
    string(REGEX REPLACE ".*/(.*)/.*" "\\1" folder ${file})
    if(file MATCHES "_windows\\.cpp$")
      set(folder windows)
    endif()
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(app)
if(NOT WIN32)
  add_subdirectory(packaging/linux)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
