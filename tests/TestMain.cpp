#include "tests/support/TestRegistry.h"

#include <iostream>
#include <map>

namespace chromalife::test {
namespace {

std::map<std::string, TestMain>& registeredTests() {
    static std::map<std::string, TestMain> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, TestMain run) {
    return registeredTests().emplace(name, run).second;
}

} // namespace chromalife::test

int main(int argc, char** argv) {
    const auto& tests = chromalife::test::registeredTests();
    const auto named = argc > 1 ? tests.find(argv[1]) : tests.end();
    if (named == tests.end()) {
        std::cerr << "Name one of these tests, and then any arguments of Qt Test:\n";
        for (const auto& [name, run] : tests) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    argv[1] = argv[0];
    return named->second(argc - 1, argv + 1);
}
