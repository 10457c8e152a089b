option(CHROMALIFE_FUZZ "Build a libFuzzer program for each parser; needs clang" OFF)

add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL FuzzTargets.cpp)
target_link_libraries(fuzz_targets PUBLIC chromalife_core ZLIB::ZLIB)
if(NOT CHROMALIFE_FUZZ)
    return()
endif()

# Core is instrumented for coverage, and gets smaller limits.
target_compile_definitions(chromalife_core PUBLIC FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
target_compile_options(chromalife_core PUBLIC -fsanitize=fuzzer-no-link)

# One program under many names: a format's key, or one of the further targets in FuzzTargets.cpp.
add_executable(fuzzers EXCLUDE_FROM_ALL)
target_link_libraries(fuzzers PRIVATE fuzz_targets)
target_link_options(fuzzers PRIVATE -fsanitize=fuzzer)
foreach(parser IN ITEMS any apgcode bmp cells colors coordinates dblife gif jpg json labels lif log mc mcl pbm png ppm
        project rle rule symbols table txt zip)
    file(CREATE_LINK fuzzers ${CMAKE_CURRENT_BINARY_DIR}/fuzz-${parser} SYMBOLIC)
endforeach()
set_target_properties(fuzzers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
