#include "app/wording/sentences.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace flipwise {

QString joinedSentences(const QStringList &sentences)
{
    QString text;
    for (const QString &sentence : sentences) {
        if (text.isEmpty() || sentence.isEmpty())
            text += sentence;
        else
            //: Two whole sentences, one after the other.
            text = QCoreApplication::translate("Sentences", "%1 %2").arg(text, sentence);
    }
    return text;
}

QString joinedParts(QStringList parts, QStringView separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString withoutControls(QString text)
{
    static const QRegularExpression controls(
        QStringLiteral(R"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}])"));
    return text.replace(controls, QChar(QChar::ReplacementCharacter));
}

} // namespace flipwise
