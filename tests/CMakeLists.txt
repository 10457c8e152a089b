find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy CONFIG REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

if(CHROMALIFE_SANITIZE STREQUAL "thread")
    include(app/document/RaceTestAlone.cmake)
    return()
endif()

# A program that reuses a library's precompiled header must be compiled just like it, so not with -fPIE.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

# Qt Test would put the source and build folders in every command, which keeps ccache from sharing objects.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(test_settings INTERFACE)
target_link_libraries(test_settings INTERFACE chromalife_common Qt6::Test hwy::hwy rapidcheck ZLIB::ZLIB)

# Two kinds of test, each with its helpers and one precompiled header: those that need widgets, and the rest.
file(GLOB plain_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(plain_support STATIC ${plain_sources})
target_link_libraries(plain_support PUBLIC test_settings)
target_precompile_headers(plain_support PRIVATE ${everyday_headers} <QTest> <rapidcheck.h>)

set_source_files_properties(support/Paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "SOURCE_DIRECTORY=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIRECTORY=\"${PROJECT_BINARY_DIR}/bin\"")

file(GLOB widget_sources CONFIGURE_DEPENDS app/support/*.cpp)
add_library(widget_support STATIC ${widget_sources})
target_link_libraries(widget_support PUBLIC plain_support chromalife_editor)
target_precompile_headers(widget_support PRIVATE ${everyday_headers} <QDialog> <QMainWindow> <QTest> <QUndoStack>)

# A program made from one source file, named after it.
function(add_test_program name source)
    add_executable(${name} ${ARGN} ${source})
    set(support widget_support)
    if(source MATCHES "/tests/(core|app/cli|app/common|bench/core)/")
        set(support plain_support)
    else()
        add_dependencies(${name} chromalife)
    endif()
    if(NOT source MATCHES "/tests/core/")
        add_dependencies(${name} chromalife-cli)
    endif()
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
endfunction()

set(in_english LC_ALL=C.UTF-8 LANGUAGE=)

add_custom_target(test_mocs)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *Test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
    add_custom_command(OUTPUT ${moc} DEPENDS ${source} COMMAND Qt6::moc -i ${source} -o ${moc})
    add_test_program(${name} ${source})
    target_sources(${name} PRIVATE ${moc})
    target_sources(test_mocs PRIVATE ${moc})
    target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;${in_english}")
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(packaging)
