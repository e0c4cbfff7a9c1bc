#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace flipwise::test {

namespace {

std::map<QString, Entry> &entries()
{
    static std::map<QString, Entry> all;
    return all;
}

} // namespace

bool enlist(const char *name, Entry entry)
{
    return entries().emplace(QString::fromUtf8(name), std::move(entry)).second;
}

bool enlistFile(const char *file, Entry entry)
{
    const QString name = QFileInfo(QString::fromUtf8(file)).fileName().remove(QLatin1String("_test.cpp"));
    return enlist(qPrintable(name), std::move(entry));
}

int runEnlisted(const QStringList &arguments)
{
    if (const auto entry = entries().find(arguments.value(1)); entry != entries().end())
        return entry->second(arguments.mid(2));
    qWarning("Name one of these:");
    for (const auto &[name, entry] : entries())
        qWarning("  %s", qPrintable(name));
    return 2;
}

} // namespace flipwise::test
