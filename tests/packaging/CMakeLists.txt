# The consumer must be compiled as the library was.
set(flags "${CMAKE_CXX_FLAGS}")
if(CHROMALIFE_SANITIZE)
    string(APPEND flags " -fsanitize=${CHROMALIFE_SANITIZE}")
endif()
add_test(NAME InstallTest COMMAND ${CMAKE_COMMAND}
    -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch -DGENERATOR=${CMAKE_GENERATOR}
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${flags} -P ${CMAKE_CURRENT_SOURCE_DIR}/InstallTest.cmake)

add_test(NAME ManPagesTest COMMAND ${CMAKE_COMMAND}
    -DPROGRAMS=${PROJECT_BINARY_DIR}/bin -DPAGES=${PROJECT_SOURCE_DIR}/app/packaging
    -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPagesTest.cmake)
set_tests_properties(ManPagesTest PROPERTIES ENVIRONMENT "${in_english}")

# Never built here; it gives clang-tidy a command for the file.
add_library(consumer_lint OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
target_include_directories(consumer_lint SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
target_link_libraries(consumer_lint PRIVATE chromalife_core)

add_test(NAME LayersTest COMMAND ${CMAKE_COMMAND} -DCHECK=${PROJECT_SOURCE_DIR}/.ci/check-layers
    -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers -P ${CMAKE_CURRENT_SOURCE_DIR}/LayersTest.cmake)
