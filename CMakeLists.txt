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
add_compile_options($<IF:$<CXX_COMPILER_ID:MSVC>,/W4,-Wall$<SEMICOLON>-Wextra>)
# At -O1, GCC reports uninitialised reads inside Qt's containers that cannot happen.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Concurrent)
find_package(KF6Archive REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(SIMPLEINI_INCLUDE SimpleIni.h REQUIRED)
# Header-only upstream, but Debian moves its code into a library.
find_library(SIMPLEINI_LIBRARY simpleini)

add_subdirectory(core)
add_subdirectory(app)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
