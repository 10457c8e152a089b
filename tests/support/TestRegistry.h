#pragma once

#include <QCoreApplication>
#include <QTest>

// Many test classes share one program, which runs the one that its first argument names.
namespace chromalife::test {

using TestMain = int (*)(int argc, char** argv);

bool registerTest(const char* name, TestMain run);

template <typename Test, typename Application>
int runTest(int argc, char** argv) {
    const Application application{argc, argv};
    Application::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace chromalife::test

/// In place of QTEST_MAIN. `Application` is QApplication for a test with widgets, and otherwise QCoreApplication.
#define CHROMALIFE_TEST(Test, Application)                                                                             \
    [[maybe_unused]] static const bool isRegistered##Test =                                                            \
        ::chromalife::test::registerTest(#Test, ::chromalife::test::runTest<Test, Application>);
