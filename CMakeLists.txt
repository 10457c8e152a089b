cmake_minimum_required(VERSION 3.25)
project(Chromalife VERSION 1.0.0 DESCRIPTION "Editor and workbench for the Game of Life in color" LANGUAGES CXX)

option(CHROMALIFE_STRICT "Treat warnings as errors" OFF)
option(CHROMALIFE_TESTS "Build the tests and benchmarks" ON)
option(CHROMALIFE_UNITY "Compile the sources of each folder as one unit" ON)
set(CHROMALIFE_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                        -Wno-missing-field-initializers -fno-semantic-interposition)
    # GCC 12 reports overlaps in std::string concatenation that are not there (GCC bug 105329).
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    # GCC otherwise spends a tenth of its time collecting garbage.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
    # Clang blames the caller for what std::stable_sort uses inside libstdc++ 12. GCC still checks our own calls.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    add_compile_options($<$<BOOL:${CHROMALIFE_STRICT}>:-Werror>)
endif()
if(CHROMALIFE_SANITIZE)
    add_compile_options(-fsanitize=${CHROMALIFE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CHROMALIFE_SANITIZE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)

# Precompile only what most files include: clang-tidy walks all of a precompiled header again for each file.
set(everyday_headers <algorithm> <array> <bitset> <functional> <map> <memory> <optional> <span> <stop_token> <string>
    <vector> <tl/expected.hpp>)

# Precompiles further headers that most folders include. Builds that go file by file, as for clang-tidy, parse them.
function(precompile_for_folders target)
    if(CHROMALIFE_UNITY)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Compiling a folder as one unit instantiates the templates of Qt and the standard library once, not once a file. So
# the private names of a folder's files must differ.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} OUTPUT_VARIABLE folder)
        cmake_path(GET folder PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Runs moc on each file and adds what it makes to the file's folder's unit. AUTOMOC would follow every include, which
# takes a hundred times as long, and fails on <compare>.
function(add_mocs target)
    # As part of a target without dependencies, moc does not wait for the libraries below to be linked.
    add_custom_target(${target}_mocs)
    foreach(header IN LISTS ARGN)
        cmake_path(RELATIVE_PATH header BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} OUTPUT_VARIABLE name)
        cmake_path(GET name PARENT_PATH folder)
        cmake_path(RELATIVE_PATH header BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE include)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        string(MAKE_C_IDENTIFIER "${name}" name)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc_${name}.cpp)
        add_custom_command(OUTPUT ${moc} DEPENDS ${header} COMMAND Qt6::moc --no-notes -f${include} ${header} -o ${moc})
        set_source_files_properties(${moc} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${moc})
        target_sources(${target}_mocs PRIVATE ${moc})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(patterns)
add_subdirectory(app/packaging)

if(CHROMALIFE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
