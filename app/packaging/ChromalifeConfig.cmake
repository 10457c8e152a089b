# The library is static, so whatever it links must be found too.
include(CMakeFindDependencyMacro)
find_dependency(GIF 5)
find_dependency(hwy CONFIG)
find_dependency(ICU COMPONENTS uc)
find_dependency(PkgConfig)
pkg_check_modules(LibZip REQUIRED QUIET IMPORTED_TARGET libzip)
pkg_check_modules(Codecs REQUIRED QUIET IMPORTED_TARGET libturbojpeg spng stringencoders)
find_dependency(TBB)
find_dependency(tl-expected)
find_dependency(ZLIB)

include(${CMAKE_CURRENT_LIST_DIR}/ChromalifeTargets.cmake)
