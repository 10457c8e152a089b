find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# A program that reuses a library's precompiled header must be compiled just like it, so not with -fPIE.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

# The work is done in core and in Qt, so more optimization here would only cost build time.
add_compile_options($<IF:$<CONFIG:Debug>,-O0,-O1>)

# The linker keeps the first copy of each inline function, so the better optimized copies of core must come first.
add_link_options(LINKER:--whole-archive,$<TARGET_FILE:chromalife_core>,--no-whole-archive)

# What every target that uses Qt is compiled with.
add_library(chromalife_qt INTERFACE)
target_link_libraries(chromalife_qt INTERFACE chromalife_core Qt6::Core)
target_compile_definitions(chromalife_qt INTERFACE
    QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_KEYWORDS
    CHROMALIFE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE common_sources CONFIGURE_DEPENDS common/*.cpp)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM editor_sources ${common_sources} ${cli_sources} ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)

# Shared by both programs. It needs only QtCore, so that the command line starts quickly and without a display.
add_library(chromalife_common STATIC ${common_sources})
target_link_libraries(chromalife_common PUBLIC chromalife_qt)
compile_by_folder(chromalife_common ${common_sources})

# English is a translation too: it holds the singular and plural forms of the source texts.
file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogs ${catalogs} OPTIONS -silent)
qt_add_resources(chromalife_common translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogs})

add_executable(chromalife-cli ${cli_sources})
target_link_libraries(chromalife-cli PRIVATE chromalife_common CLI11::CLI11 nlohmann_json::nlohmann_json)
list(FILTER cli_sources EXCLUDE REGEX "/Parser.cpp$")
compile_by_folder(chromalife-cli ${cli_sources})
# CLI11 runs once, and optimizing it takes longer than compiling any folder.
set_source_files_properties(cli/Parser.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_library(chromalife_editor STATIC ${editor_sources})
compile_by_folder(chromalife_editor ${editor_sources})
file(GLOB_RECURSE editor_headers CONFIGURE_DEPENDS *.h)
file(GLOB_RECURSE plain_headers cli/*.h common/*.h)
list(REMOVE_ITEM editor_headers ${plain_headers})
add_mocs(chromalife_editor ${editor_headers})
target_link_libraries(chromalife_editor PUBLIC chromalife_common Qt6::Widgets Qt6::Svg)
target_precompile_headers(chromalife_editor PRIVATE
    ${everyday_headers} <QCoreApplication> <QTimer> <QUndoStack> <QWidget>)
precompile_for_folders(chromalife_editor <QApplication> <QDir> <QFormLayout> <QLabel> <QLineEdit> <QMenu> <QMessageBox>
    <QMouseEvent> <QPushButton> <QSettings> <QToolButton> canvas/BoardView.h document/SimulationController.h
    ui/actions/ActionRegistry.h ui/dialogs/FormDialog.h workspace/Workspace.h)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS resources/*)
qt_add_resources(chromalife_editor resources PREFIX / BASE resources FILES ${resources})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(chromalife_editor manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(chromalife main.cpp)
target_link_libraries(chromalife PRIVATE chromalife_editor)
target_precompile_headers(chromalife REUSE_FROM chromalife_editor)
