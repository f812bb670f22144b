file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM PRIVATE ${SIMPLEINI_INCLUDE})
target_link_libraries(core
  PUBLIC Qt6::Core Qt6::Concurrent
  PRIVATE Qt6::Network KF6::Archive QuaZip::QuaZip OpenSSL::Crypto ${XXHASH_LIBRARY}
          $<$<BOOL:${SIMPLEINI_LIBRARY}>:${SIMPLEINI_LIBRARY}>)
target_precompile_headers(core PRIVATE base/pch.h)

# Uncompressed, so that start-up reads the tables in place.
file(GLOB resources CONFIGURE_DEPENDS ../resources/catalog/*.tsv ../resources/samples/* ../resources/scripts/*)
qt_add_resources(core resources PREFIX / BASE ../resources FILES ${resources} OPTIONS --no-compress)
