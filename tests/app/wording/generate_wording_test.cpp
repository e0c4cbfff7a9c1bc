#include "app/wording/generate_wording.h"
#include "tests/support/suite.h"

using namespace flipwise;

class GenerateWordingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyErrorNamesTheParAndSize()
    {
        for (const GenerateError error : {GenerateError::Impossible, GenerateError::NotFound,
                                          GenerateError::OutOfReach, GenerateError::Stopped}) {
            const QString text =
                GenerateWording::error({blankPuzzle({Rule::Plus}, {5, 7}, Goal::On), 123}, error);
            QVERIFY2(text.contains(u"par 123") && text.contains(u"5 × 7") && !text.contains(u'%'),
                     qPrintable(text));
        }
    }

    void anImpossibleParComesWithTheCeiling()
    {
        QVERIFY(GenerateWording::error({blankPuzzle({Rule::Plus}, {5, 5}, Goal::On), 16},
                                       GenerateError::Impossible)
                    .endsWith(u" 15."));
    }
};

FLIPWISE_TEST(GenerateWordingTest)
#include "generate_wording_test.moc"
