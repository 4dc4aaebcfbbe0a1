#include "core/base/files.h"
#include "core/base/language.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

struct Message {
    QString context;
    QString source;
    bool unfinished = false;
    /// The translation, or each of its plural forms.
    QStringList forms;
};

QByteArray catalogue(const QString& language) {
    return readFile(QFINDTESTDATA("../../../translations") + "/flamlab_" + language + ".ts", 16 * mebibyte);
}

std::vector<Message> messagesOf(const QString& language) {
    std::vector<Message> messages;
    QString context;
    bool plural = false;
    QXmlStreamReader xml(catalogue(language));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.push_back({context, xml.readElementText()});
        } else if (xml.name() == u"translation" || xml.name() == u"numerusform") {
            messages.back().unfinished |= xml.attributes().hasAttribute("type");
            if (!plural || xml.name() == u"numerusform") {
                messages.back().forms.append(xml.readElementText());
            }
        }
    }
    return messages;
}

/// What a translation must leave as it is: placeholders, command-line options and file patterns.
QStringList fixedParts(const QString& text) {
    static const QRegularExpression pattern(R"(%L?(\d+|n)|--[a-z-]*[a-z]|\*\.[a-z0-9]+|;;)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        parts.append(match.captured());
    }
    parts.sort();
    return parts;
}

QString doubtfulPlaces(int count) {
    return Text::tr("%n doubtful place(s), worst first", nullptr, count);
}

} // namespace

class TestTranslations : public QObject {
    Q_OBJECT

private slots:
    void cataloguesAreFinished_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "fr", "de", "ja"}) {
            QTest::newRow(language) << language;
        }
    }

    void cataloguesAreFinished() {
        const QFETCH(QString, language);
        QVERIFY(installedLanguages().contains(language));
        QVERIFY(language == "en" || catalogue(language).contains("machine-translated"));
        const std::vector<Message> messages = messagesOf(language);
        QVERIFY(messages.size() > (language == "en" ? 40U : 1000U));
        for (const Message& message : messages) {
            const QByteArray place = (message.context + ": " + message.source).toUtf8();
            // Without the namespace, lupdate has misread the call, and the program would not find the text.
            QVERIFY2(message.context.startsWith("flamlab::"), place);
            QVERIFY2(!message.unfinished && !message.forms.isEmpty(), place);
            for (const QString& form : message.forms) {
                QVERIFY2(!form.isEmpty() && fixedParts(form) == fixedParts(message.source), place);
            }
        }
    }

    void textsFollowTheLanguage() {
        useLanguage("en");
        QCOMPARE(doubtfulPlaces(1), "1 doubtful place");
        QCOMPARE(doubtfulPlaces(2), "2 doubtful places, worst first");

        useLanguage("de");
        QCOMPARE(doubtfulPlaces(1), "1 zweifelhafte Stelle");
        QCOMPARE(doubtfulPlaces(2), "2 zweifelhafte Stellen, die schlimmsten zuerst");
        const QString folderInsideAFile = QCoreApplication::applicationFilePath() + "/folder";
        VERIFY_CONTAINS(errorOf([&] { makeFolder(folderInsideAFile); }), "der Ordner kann nicht angelegt werden");
    }
};

QTEST_GUILESS_MAIN(TestTranslations)
#include "test_translations.moc"
