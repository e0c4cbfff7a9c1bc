#include "app/wording/sentences.h"

#include <QCoreApplication>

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

} // namespace flipwise
