#pragma once

// First, as moc cannot parse some standard headers unless a Qt header comes before them.
#include <QTest>

#include <functional>

/// Many test classes share one program, as each program costs a build more than a class does.
namespace flipwise::test {

using Entry = std::function<int(const QStringList &arguments)>;

/// Has the program call `entry` when its first argument is `name`.
bool enlist(const char *name, Entry entry);
/// The name is that of the file, without its folder and "_test.cpp".
bool enlistFile(const char *file, Entry entry);

/// Runs what the first argument names, with the remaining arguments.
int runEnlisted(const QStringList &arguments);

template <typename TestClass>
int runClass(const QStringList &arguments)
{
    TestClass object;
    return QTest::qExec(&object, QStringList{QCoreApplication::applicationFilePath()} + arguments);
}

} // namespace flipwise::test

/// In place of QTEST_MAIN. Run one class with `PROGRAM NAME [Qt Test's options]`, or with `ctest -R NAME`.
#define FLIPWISE_TEST(Class)                                                                                 \
    static const bool isEnlisted##Class =                                                                    \
        flipwise::test::enlistFile(__FILE__, flipwise::test::runClass<Class>);

/// For a class that also runs under ThreadSanitizer. The build looks for this word.
#define FLIPWISE_THREADED_TEST(Class) FLIPWISE_TEST(Class)

/// What a test runs in a process of its own: start QCoreApplication::applicationFilePath() with `name` first.
#define FLIPWISE_CHILD(name, ...)                                                                            \
    static const bool isEnlistedChild##name = flipwise::test::enlist(#name, __VA_ARGS__);
