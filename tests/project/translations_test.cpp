#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace {

/// %1, %L1 and %n, each once, sorted.
QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(uR"(%L?(\d|n))"_s);
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured(1);
    found.removeDuplicates();
    found.sort();
    return found;
}

/// The source texts that lack a finished translation with the same placeholders.
QStringList faultsIn(QIODevice &file, int &messages)
{
    QStringList faults;
    QString source;
    bool isPlural = false;
    QXmlStreamReader reader(&file);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"message") {
            isPlural = reader.attributes().hasAttribute(u"numerus"_s);
            ++messages;
        } else if (reader.name() == u"source") {
            source = reader.readElementText();
        } else if (reader.attributes().value(u"type"_s) == u"unfinished") {
            faults << source;
        } else if (reader.name() == (isPlural ? u"numerusform"_s : u"translation"_s)) {
            const QString text = reader.readElementText();
            // A singular may spell out its number.
            const QString count = isPlural ? u"%n"_s : QString();
            if (text.isEmpty() || placeholdersOf(text + count) != placeholdersOf(source + count))
                faults << source;
        }
    }
    return faults;
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStringOfTheSourceIsTranslated_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file :
             QDir(QStringLiteral(FLIPWISE_SOURCE "/translations")).entryInfoList({u"*.ts"_s}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void everyStringOfTheSourceIsTranslated()
    {
        QFETCH(QString, path);
        const QTemporaryDir folder;
        QFile copy(folder.filePath(QFileInfo(path).fileName()));
        QVERIFY(QFile::copy(path, copy.fileName()));
        copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner);

        const QString root = QStringLiteral(FLIPWISE_SOURCE "/");
        QStringList arguments{u"-silent"_s, u"-no-obsolete"_s, u"-I"_s,
                              root,         root + u"app"_s,   root + u"ui"_s};
        arguments << QStringLiteral(FLIPWISE_LEVEL_WORDS);
        if (path.endsWith(u"_en.ts"))
            arguments << u"-pluralonly"_s;
        QProcess lupdate;
        lupdate.start(QStringLiteral(FLIPWISE_LUPDATE), arguments << u"-ts"_s << copy.fileName());
        QVERIFY(lupdate.waitForFinished(-1));
        QCOMPARE(lupdate.exitCode(), 0);
        // A warning means that it filed some strings where the program will not look for them.
        QCOMPARE(lupdate.readAllStandardError(), QByteArray());

        QVERIFY(copy.open(QIODevice::ReadOnly));
        int messages = 0;
        QCOMPARE(faultsIn(copy, messages).join(u'\n'), QString());
        QVERIFY(messages > 0);
    }
};

FLIPWISE_TEST(TranslationsTest)
#include "translations_test.moc"
