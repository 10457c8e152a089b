# Compiles the pattern files into the core library as text.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.rle)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

set(rows "")
foreach(path IN LISTS files)
    file(READ ${path} text)
    string(REPLACE "\r" "" text "${text}")
    string(APPEND rows "    {\"${path}\"sv, R\"rle(${text})rle\"sv},\n")
endforeach()

configure_file(LibraryFiles.cpp.in LibraryFiles.cpp @ONLY)
target_sources(chromalife_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/LibraryFiles.cpp)

# The example scripts are compiled into the editor, and installed for the command line and to be read.
include(GNUInstallDirs)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} scripts/*.lua)
qt_add_resources(chromalife_editor example_scripts PREFIX / FILES ${scripts})
install(FILES ${scripts} DESTINATION ${CMAKE_INSTALL_DATADIR}/chromalife/scripts COMPONENT Programs)
