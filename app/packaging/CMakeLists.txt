include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CHROMALIFE_MAINTAINER "Chromalife" CACHE STRING "The Maintainer field of the Debian packages")

# The programs. Icons, patterns and translations are compiled into them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)
install(TARGETS chromalife chromalife-cli)
install(FILES chromalife.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../resources/chromalife.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES chromalife.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES chromalife.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES chromalife.1 chromalife-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/chromalife)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/chromalife)

# The library. An installed header is a promise, so these are only what it takes to read, build, run and write a
# pattern, and what those include.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Development)
set(public_headers
    base/Color.h base/Error.h base/Hash.h base/Job.h base/Quantities.h base/Random.h
    board/Board.h board/BoardBuilder.h board/Cell.h board/Color.h board/Combine.h board/Geometry.h
    board/Label.h board/Transform.h
    engine/Engine.h
    formats/Formats.h formats/Pattern.h
    rules/Grid.h rules/Mutation.h rules/Rule.h rules/RuleText.h rules/World.h)
# Other programs get them as <chromalife/...>, since a folder called core may well be their own.
foreach(header IN LISTS public_headers)
    set(source ${PROJECT_SOURCE_DIR}/core/${header})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} text)
    string(REPLACE "#include \"core/" "#include \"chromalife/" text "${text}")
    set(copy ${PROJECT_BINARY_DIR}/include/chromalife/${header})
    file(CONFIGURE OUTPUT ${copy} CONTENT "@text@" @ONLY)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${copy} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chromalife/${folder})
endforeach()

set(config_directory ${CMAKE_INSTALL_LIBDIR}/cmake/Chromalife)
set_target_properties(chromalife_core PROPERTIES EXPORT_NAME core)
install(TARGETS chromalife_core EXPORT ChromalifeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT ChromalifeTargets NAMESPACE Chromalife:: DESTINATION ${config_directory})
write_basic_package_version_file(ChromalifeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ChromalifeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ChromalifeConfigVersion.cmake
        DESTINATION ${config_directory})

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT ${CHROMALIFE_MAINTAINER})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/CompressManPages.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME chromalife)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them: the X11 and SVG plugins, and Qt's own translations.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, qt6-translations-l10n")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "ffmpeg, hicolor-icon-theme, qt6-image-formats-plugins, qt6-wayland")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
    "Paint cells in any color, run them forward and backward, identify what they
become, and export pictures and animations. It opens the pattern files of
Golly and LifeWiki. The package holds the editor and the command-line program.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libchromalife-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
    "libexpected-dev, libgif-dev, libhwy-dev, libicu-dev, libmodpbase64-dev, libspng-dev, libtbb-dev, \
libturbojpeg0-dev, libunistring-dev, libzip-dev, pkgconf, zlib1g-dev")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "The static C++20 library, its headers and its CMake package, for programs that
read, build, run and write patterns.")
include(CPack)
