find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)

set(CHROMALIFE_TEST_FILES "." CACHE STRING "Build only the tests whose paths match this regular expression")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

if(CHROMALIFE_SANITIZE STREQUAL "thread")
    include(app/document/RaceTestAlone.cmake)
    return()
endif()

# Qt Test would put the source and build folders in every command, which keeps ccache from sharing objects.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(test_settings INTERFACE)
target_link_libraries(test_settings INTERFACE chromalife_common Qt6::Test hwy::hwy rapidcheck ZLIB::ZLIB PkgConfig::LibZip)

# Helpers are optimized, since the reference stepper is among them.
file(GLOB plain_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(plain_support STATIC ${plain_sources})
target_link_libraries(plain_support PUBLIC test_settings)
list(FILTER plain_sources EXCLUDE REGEX "/Paths.cpp$")
compile_by_folder(plain_support ${plain_sources})
set_source_files_properties(support/Paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIRECTORY=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIRECTORY=\"${PROJECT_BINARY_DIR}/bin\"")

file(GLOB widget_sources CONFIGURE_DEPENDS app/support/*.cpp)
add_library(widget_support STATIC ${widget_sources})
target_link_libraries(widget_support PUBLIC plain_support chromalife_editor)
compile_by_folder(widget_support ${widget_sources})

set(in_english LC_ALL=C.UTF-8 LANGUAGE=)
add_custom_target(test_mocs)

# One program for every *Test.cpp below `folder`. The tests themselves compile in half the time unoptimized.
function(add_tests program folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    list(FILTER sources INCLUDE REGEX "${CHROMALIFE_TEST_FILES}")
    # Apart from the program, so that compiling waits for none of what running needs.
    add_library(${program}-objects OBJECT TestMain.cpp ${sources})
    compile_by_folder(${program}-objects ${sources})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE ${program}-objects)
    # GCC takes the files of a unit for headers, whose classes must not hold private types.
    target_compile_options(${program}-objects PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    target_include_directories(${program}-objects SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
        add_custom_command(OUTPUT ${moc} DEPENDS ${source} COMMAND Qt6::moc -i ${source} -o ${moc})
        target_sources(${program}-objects PRIVATE ${moc})
        target_sources(test_mocs PRIVATE ${moc})
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;${in_english}")
    endforeach()
endfunction()

add_tests(core-tests core)
target_link_libraries(core-tests-objects PUBLIC plain_support)
target_precompile_headers(core-tests-objects PRIVATE ${everyday_headers} <QTest> <rapidcheck.h>)
precompile_for_folders(core-tests-objects support/Boards.h support/Reference.h support/Rules.h support/Worlds.h)

add_tests(app-tests app)
target_link_libraries(app-tests-objects PUBLIC widget_support)
target_precompile_headers(app-tests-objects PRIVATE
    ${everyday_headers} <QApplication> <QDialog> <QMainWindow> <QTest> <QUndoStack>)
precompile_for_folders(app-tests-objects <QLineEdit> app/support/EditorWindow.h ../app/document/SimulationController.h)
add_dependencies(app-tests chromalife chromalife-cli)

if(TEST MenusTest)
    file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
    list(TRANSFORM languages REPLACE "^chromalife_(.*)\\.ts$" "\\1")
    list(REMOVE_ITEM languages en)
    foreach(language IN LISTS languages)
        add_test(NAME MenusTest-${language} COMMAND app-tests MenusTest noMnemonicIsUsedTwice)
        set_tests_properties(MenusTest-${language} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;${in_english};MENU_LANGUAGE=${language}")
    endforeach()
endif()

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(packaging)
