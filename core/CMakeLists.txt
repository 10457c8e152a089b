find_package(GIF 5 REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
# The CMake package of Debian's libzip fails unless its command-line tools are installed too.
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET libturbojpeg spng stringencoders)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_path(STB_INCLUDE_DIR stb/stb_image.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

set(CHROMALIFE_CORE_FILES "." CACHE STRING "Build only the sources of core whose paths match this regular expression")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources INCLUDE REGEX "${CHROMALIFE_CORE_FILES}")
add_library(chromalife_core STATIC ${sources})
# Highway includes a file named *Kernel.cpp again for each instruction set, so it must stand alone.
list(FILTER sources EXCLUDE REGEX "Kernel.cpp$")
compile_by_folder(chromalife_core ${sources})
target_compile_features(chromalife_core PUBLIC cxx_std_20)
target_include_directories(chromalife_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(chromalife_core SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(chromalife_core PUBLIC tl::expected
    PRIVATE GIF::GIF hwy::hwy $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ICU::uc PkgConfig::Codecs
    PkgConfig::LibZip TBB::tbb unistring ZLIB::ZLIB)
# No installed header leads to scripts or the solver, so the installed library needs neither of these.
target_link_libraries(chromalife_core PRIVATE $<BUILD_INTERFACE:PkgConfig::Lua> $<BUILD_INTERFACE:${CADICAL_LIBRARY}>)
target_precompile_headers(chromalife_core PRIVATE ${everyday_headers})
precompile_for_folders(chromalife_core base/Error.h base/Job.h board/Combine.h board/Node.h rules/World.h)
