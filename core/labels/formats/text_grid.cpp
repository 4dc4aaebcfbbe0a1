#include "core/labels/formats/formats.h"
#include "core/labels/formats/time_text.h"

#include <cmath>
#include <map>

namespace flamlab::formats {
namespace {

/// Both forms of a TextGrid are the same run of numbers and quoted strings; the long one has other words between them.
class Tokens {
public:
    Tokens(QStringView text, const QString& path) : m_rest(text), m_path(path) {}

    [[nodiscard]] int line() const { return m_line; }
    [[nodiscard]] bool atEnd() {
        skipWords();
        return m_rest.isEmpty();
    }

    double number() {
        const std::optional<double> value = atEnd() ? std::nullopt : parseNumber(word());
        if (!value) {
            throw lineError(m_path, m_line, Text::tr("expected a number; the TextGrid is damaged or cut short"));
        }
        advance(word().size());
        return *value;
    }

    /// Every item takes some text, which bounds any honest count.
    qsizetype count() { return static_cast<qsizetype>(std::clamp<double>(number(), 0, m_rest.size() + 1)); }

    QString string() {
        const qsizetype close = atEnd() ? -1 : closingQuote(m_rest);
        if (close < 0) {
            throw lineError(m_path, m_line, Text::tr("expected quoted text; the TextGrid is damaged or cut short"));
        }
        const QString text = m_rest.sliced(1, close - 1).toString().replace("\"\"", "\"");
        advance(close + 1);
        return text.trimmed();
    }

private:
    [[nodiscard]] QStringView word() const {
        const auto* end = std::ranges::find_if(m_rest, [](QChar each) { return each.isSpace() || each == u'='; });
        return m_rest.first(end - m_rest.begin());
    }

    void advance(qsizetype length) {
        m_line += static_cast<int>(m_rest.first(length).count(u'\n'));
        m_rest = m_rest.sliced(length);
    }

    void skipWords() {
        while (!m_rest.isEmpty() && !m_rest[0].isDigit() && !QStringView(u"\"-.").contains(m_rest[0])) {
            const bool startsRemark = m_rest[0] == u'!' || m_rest[0] == u'[';
            const qsizetype length = startsRemark ? m_rest.indexOf(m_rest[0] == u'!' ? u'\n' : u']') : word().size();
            advance(length < 0 ? m_rest.size() : std::max<qsizetype>(length, 1));
        }
    }

    QStringView m_rest;
    QString m_path;
    int m_line = 1;
};

QString quoted(QString text) {
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

/// Each has the name of its tier in `drum`.
Onsets marksOfTiers(const Content& content, const Source& source) {
    const QString& text = content.text;
    Tokens tokens(text, source.path);
    tokens.string();
    if (tokens.string() != u"TextGrid") {
        throw Error(source.path, Text::tr("this Praat file is not a TextGrid"));
    }
    tokens.number();
    tokens.number();
    Onsets onsets;
    for (qsizetype tiers = text.contains(u"<absent>") && tokens.atEnd() ? 0 : tokens.count(); tiers > 0; --tiers) {
        const bool hasIntervals = tokens.string() == u"IntervalTier";
        const QString tierName = tokens.string();
        tokens.number();
        tokens.number();
        for (qsizetype items = tokens.count(); items > 0; --items) {
            const double start = tokens.number();
            const int line = tokens.line();
            if (hasIntervals) {
                tokens.number();
            }
            // Empty intervals are only the gaps between the others.
            if (const QString mark = tokens.string(); !hasIntervals || !mark.isEmpty()) {
                onsets.push_back({checkedSeconds(start, source.path, line), tierName, mark});
            }
        }
    }
    if (!tokens.atEnd()) {
        throw lineError(source.path, tokens.line(), Text::tr("the TextGrid holds more than its sizes say"));
    }
    return onsets;
}

bool isBeatMark(const Onset& mark) {
    return namesBeats(mark.drum) && (mark.label.isEmpty() || mark.label[0].isDigit());
}

} // namespace

Onsets parseTextGrid(const Content& content, const Source& source) {
    Onsets marks = marksOfTiers(content, source);
    std::erase_if(marks, isBeatMark);
    return marks;
}

BeatGrid parseTextGridBeats(const Content& content, const Source& source) {
    Onsets marks = marksOfTiers(content, source);
    std::erase_if(marks, std::not_fn(isBeatMark));
    return gridOfBeats(std::move(marks));
}

QByteArray formatTextGrid(const Onsets& onsets, const LabelWriteOptions& options) {
    // A tier cannot hold two points at one time, so each drum has one, and more where it coincides with itself.
    std::map<std::pair<QString, int>, QStringList> tiers;
    QHash<QString, std::pair<QString, int>> lastPoint;
    const auto number = [](double seconds) { return QString::number(seconds, 'f', 6); };
    Onsets marks = onsets;
    for (const Onset& beat : labelsOfBeats(options.beats)) {
        marks.push_back({beat.seconds, "beats", beat.label});
    }
    for (const Onset& onset : marks) {
        auto& [time, copy] = lastPoint[onset.drum];
        copy = std::exchange(time, number(onset.seconds)) == number(onset.seconds) ? copy + 1 : 0;
        QStringList& points = tiers[{onset.drum, copy}];
        points << QString("        points [%1]:\n            number = %2\n            mark = %3\n")
                      .arg(QString::number(points.size() + 1), time, quoted(onset.label));
    }
    if (tiers.empty()) {
        tiers[{standardDrums().first(), 0}] = {}; // Praat wants at least one.
    }
    const QString end = number(durationOf(onsets, options));
    QString text = QString("File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n"
                           "xmin = 0\nxmax = %1\ntiers? <exists>\nsize = %2\nitem []:\n")
                       .arg(end, QString::number(tiers.size()));
    int item = 0;
    for (const auto& [key, points] : tiers) {
        text += QString("    item [%1]:\n        class = \"TextTier\"\n        name = %2\n"
                        "        xmin = 0\n        xmax = %3\n        points: size = %4\n")
                    .arg(QString::number(++item), quoted(key.first), end, QString::number(points.size())) +
                points.join(QString());
    }
    return text.toUtf8();
}

} // namespace flamlab::formats
