#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

struct Include
{
    /// From the root of the project.
    QString file;
    /// One of our headers from the root, or the name of one of Qt's.
    QString header;
};

QString folderOf(const QString &path)
{
    return path.section(u'/', 0, -2);
}

QList<Include> includesUnder(const QString &folder)
{
    static const QRegularExpression directive(u"^#\\s*include\\s*(?:\"(?!\\w+\\.moc)|<(?=Q))([^\">]+)"_s,
                                              QRegularExpression::MultilineOption);
    const QDir root(QStringLiteral(FLIPWISE_SOURCE));
    QList<Include> includes;
    QDirIterator files(root.filePath(folder), {u"*.h"_s, u"*.cpp"_s}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        QFile file(files.next());
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Cannot read %s", qPrintable(file.fileName()));
        for (const QRegularExpressionMatch &match : directive.globalMatch(QString::fromUtf8(file.readAll())))
            includes << Include{root.relativeFilePath(file.fileName()), match.captured(1)};
    }
    return includes;
}

/// The includes that lead to another folder, from which includes lead back.
QStringList cyclesAmong(const QList<Include> &includes)
{
    QMap<QString, QSet<QString>> reached;
    for (const Include &include : includes)
        reached[folderOf(include.file)] << folderOf(include.header);
    for (const QString &via : reached.keys()) {
        const QSet<QString> beyond = reached.value(via);
        for (QSet<QString> &folders : reached) {
            if (folders.contains(via))
                folders += beyond;
        }
    }
    QStringList lines;
    for (const Include &include : includes) {
        const QString from = folderOf(include.file);
        const QString to = folderOf(include.header);
        if (from != to && reached.value(to).contains(from))
            lines << include.file + u" includes "_s + include.header;
    }
    return lines;
}

} // namespace

class IncludesTest : public QObject
{
    Q_OBJECT

private slots:
    void stayWithinTheirLayer_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("allowed");
        const auto add = [](const char *folder, const char *allowed) {
            QTest::newRow(folder) << QString::fromUtf8(folder) << QString::fromUtf8(allowed);
        };
        // Anything in angle brackets is allowed too, unless it is Qt's.
        add("solver/model", "solver/model/");
        add("solver", "solver/");
        add("ui", "Q|ui/|solver/model/");
        add("app", "Q|app/|ui/|solver/");
        add("app/system", "Q|app/system/");
        add("app/jobs", "Q|app/(jobs|system)/|solver/");
        add("app/wording", "Q|app/wording/|solver/");
        add("app/formats", "Q|app/(formats|system|wording)/|solver/");
        add("app/terminal", "Q|app/(terminal|formats|system|wording)/|solver/");
        add("app/levels", "Q|app/(levels|formats)/|solver/");
        add("app/game", "Q|app/(game|formats|jobs|levels)/|solver/");
        add("app/storage", "Q|app/(storage|formats|game|system|wording)/|solver/");
        add("app/session", "Q|app/(session|formats|game|jobs|levels|storage|system|wording)/|solver/");
        add("app/hints", "Q|app/(hints|game|jobs|session|wording)/|solver/|ui/board/mark.h");
        add("app/lessons", "Q|app/(lessons|hints|wording)/|solver/");
        add("app/cli", "Q|app/(cli|formats|system|terminal|wording)/|solver/");
    }

    void stayWithinTheirLayer()
    {
        QFETCH(QString, folder);
        QFETCH(QString, allowed);
        const QRegularExpression isAllowed(u"^(%1)"_s.arg(allowed));
        const QList<Include> includes = includesUnder(folder);
        QVERIFY(!includes.isEmpty());
        for (const Include &include : includes) {
            QVERIFY2(include.header.contains(isAllowed),
                     qPrintable(include.file + u" includes "_s + include.header));
        }
    }

    void formNoCycleOfFolders()
    {
        const QStringList cycles =
            cyclesAmong(includesUnder(u"app"_s) + includesUnder(u"ui"_s) + includesUnder(u"solver"_s));
        QVERIFY2(cycles.isEmpty(), qPrintable(u'\n' + cycles.join(u'\n')));
    }

    void aCycleOfAnyLengthIsSeen()
    {
        QList<Include> includes{
            {u"a/a.h"_s, u"b/b.h"_s}, {u"b/b.cpp"_s, u"c/c.h"_s}, {u"d/d.h"_s, u"a/a.h"_s}};
        QVERIFY(cyclesAmong(includes).isEmpty());
        includes << Include{u"c/c.cpp"_s, u"a/a.h"_s};
        QCOMPARE(cyclesAmong(includes).size(), 3);
    }
};

FLIPWISE_TEST(IncludesTest)
#include "includes_test.moc"
