#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/label_files.h"
#include "core/labels/midi_file.h"
#include "core/labels/rhythm.h"
#include "tests/support/testing.h"

#include <QStandardPaths>
#include <QXmlStreamReader>
#include <ranges>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

constexpr double startSeconds = 0.3;
constexpr double beatSeconds = 0.55;

BeatGrid steadyBeats(int count, std::vector<MetreChange> metres = {{}}) {
    BeatGrid grid{{}, std::move(metres)};
    for (int beat = 0; beat < count; ++beat) {
        grid.seconds.push_back(startSeconds + beat * beatSeconds);
    }
    return grid;
}

/// A part that is put together from lines of steps, as on a drum machine.
struct Part {
    Onsets onsets;

    /// Each character lasts a beat divided by `steps`: "x" is a hit, "g" a soft one, and "f" a flam.
    Part& play(const char* label, double firstBeat, int steps, const QString& line) {
        for (const auto [step, sign] : std::views::enumerate(line)) {
            const double seconds = startSeconds + (firstBeat + static_cast<double>(step) / steps) * beatSeconds;
            if (sign == u'f') {
                onsets.push_back({seconds - 0.04, {}, label, 50});
            }
            if (sign != u'.') {
                onsets.push_back({seconds, {}, label, sign == u'g' ? 35 : 105});
            }
        }
        ClassMap().classify(onsets);
        sortByTime(onsets);
        return *this;
    }

    Part& rock(double firstBeat, int bars) {
        return play("42", firstBeat, 2, QString("x").repeated(8 * bars))
            .play("38", firstBeat, 1, QString(".x").repeated(2 * bars))
            .play("36", firstBeat, 2, QString("x...xx..").repeated(bars));
    }
};

/// Each note's position in 48ths of a quarter, and its number.
using Places = std::vector<std::pair<double, int>>;

Places placesIn(const MidiSong& song, double originQuarters = 0) {
    Places places;
    for (const MidiNote& note : song.notes) {
        places.emplace_back(std::round(48'000 * (note.quarters - originQuarters)) / 1000, note.note);
    }
    std::ranges::sort(places);
    return places;
}

/// The chart as text, and as the notes that it stands for.
struct ReadChart {
    /// Such as "4/4 |: G5x+C5 8 … / F4 4 … :|2", one for each written bar.
    QStringList bars;
    /// With the repeats played out. A grace note has the place of its note.
    Places places;
    bool voicesFillTheirBars = true;

    explicit ReadChart(const QByteArray& bytes) {
        for (QXmlStreamReader xml(bytes); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                m_name = xml.name().toString();
                m_fields[m_name] = {};
                for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                    m_fields[m_name + u'@' + attribute.name().toString()] = attribute.value().toString();
                }
            } else if (xml.isCharacters() && !xml.isWhitespace()) {
                m_fields[m_name] = xml.text().toString();
            } else if (xml.isEndElement()) {
                close(xml.name());
            }
        }
    }

private:
    void close(QStringView name) {
        if (name == u"midi-instrument") {
            m_notes[m_fields["midi-instrument@id"]] = m_fields["midi-unpitched"].toInt() - 1;
        } else if (name == u"time") {
            m_words << m_fields["beats"] + u'/' + m_fields["beat-type"];
            m_barTicks = 192 * m_fields["beats"].toInt() / m_fields["beat-type"].toInt();
        } else if (name == u"note") {
            closeNote();
        } else if (name == u"repeat") {
            closeRepeat();
        } else if (name == u"backup") {
            voicesFillTheirBars = voicesFillTheirBars && m_tick == m_barStart + m_barTicks;
            m_tick -= m_fields.take("duration").toInt();
            m_words << "/";
        } else if (name == u"measure") {
            voicesFillTheirBars = voicesFillTheirBars && m_tick == m_barStart + m_barTicks;
            m_barStart = m_tick;
            bars << std::exchange(m_words, {}).join(u' ').replace(" +", "+");
            std::ranges::sort(places);
        }
    }

    void closeNote() {
        const auto has = [&](const char* field) { return m_fields.contains(field); };
        if (!has("chord")) {
            m_chordTick = std::exchange(m_tick, m_tick + m_fields.value("duration").toInt());
            m_words << (has("grace") ? "grace" : m_fields.value("type", "bar")) + (has("dot") ? "." : "") +
                           (has("actual-notes") ? u'*' + m_fields["actual-notes"] : QString());
        }
        if (has("unpitched")) {
            places.emplace_back(m_chordTick, m_notes[m_fields["instrument@id"]]);
            m_words << u'+' + m_fields["display-step"] + m_fields["display-octave"] +
                           (has("notehead@parentheses") ? "()" : m_fields.value("notehead")) +
                           (has("open-string") ? "o" : "");
        }
        m_fields.clear();
    }

    void closeRepeat() {
        if (m_fields["repeat@direction"] == u"forward") {
            m_words << "|:";
            m_repeatTick = m_tick;
            m_repeatNote = places.size();
            return;
        }
        m_words << ":|" + m_fields["repeat@times"];
        const Places passage(places.begin() + static_cast<std::ptrdiff_t>(m_repeatNote), places.end());
        const int length = m_tick - m_repeatTick;
        for (int play = 1; play < m_fields["repeat@times"].toInt(); ++play) {
            for (const auto& [tick, note] : passage) {
                places.emplace_back(tick + play * length, note);
            }
            m_tick += length;
            m_barStart += length;
        }
    }

    QString m_name;
    QHash<QString, QString> m_fields;
    QHash<QString, int> m_notes;
    QStringList m_words;
    int m_barTicks = 0;
    int m_barStart = 0;
    int m_tick = 0;
    int m_chordTick = 0;
    int m_repeatTick = 0;
    std::size_t m_repeatNote = 0;
};

ReadChart chartOf(const Onsets& onsets, const BeatGrid& grid) {
    return ReadChart(formatLabels("song.musicxml", onsets, {.beats = grid}));
}

/// Bars in changing metres, filled with runs and gaps of every division.
Onsets randomPart(Random& random, BeatGrid& grid, int beats, double loosenessSeconds) {
    const std::vector<Metre> metres{{4, 4}, {3, 4}, {7, 8}, {6, 8}, {2, 2}, {5, 16}};
    grid = steadyBeats(beats, {});
    for (int beat = 0; beat < beats; beat += 4 + static_cast<int>(random.index(12))) {
        grid.metres.push_back({beat, random.pick(metres)});
    }
    Part part;
    for (int beat = 0; beat < beats; ++beat) {
        const int steps = random.pick(std::array{1, 2, 2, 3, 4, 4, 6, 8});
        for (const char* label : {"36", "38", "46", "44", "43"}) {
            QString line;
            while (line.size() < steps) {
                line += random.chance(0.3) ? u'x' : u'.';
            }
            part.play(label, beat, steps, line);
        }
    }
    for (Onset& onset : part.onsets) {
        onset.seconds += random.normal(0, loosenessSeconds);
    }
    return part.onsets;
}

} // namespace

class TestChart : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// What MuseScore makes of the chart, in the format of this ending.
    QByteArray engrave(const QByteArray& chart, const QString& suffix) {
        writeFile(m_folder.filePath("chart.musicxml"), chart);
        const ProcessResult result = runProgram("env",
                                                {"QT_QPA_PLATFORM=offscreen", "HOME=" + m_folder.path(), "musescore3",
                                                 "-m", "-s", "-o", "chart." + suffix, "chart.musicxml"},
                                                m_folder.path());
        return result.status == 0 ? readFile(m_folder.filePath("chart." + suffix), 16 * mebibyte) : QByteArray();
    }

private slots:
    void aRockBeatHasHandsAndFeet() {
        Part part;
        part.play("49", 0, 1, "x").play("42", 0, 2, ".xxxxxx").play("46", 3, 2, ".x");
        part.play("38", 0, 4, "....x..g....f").play("36", 0, 4, "x.......x.x").play("44", 3, 1, "x");
        QCOMPARE(
            chartOf(part.onsets, steadyBeats(4)).bars,
            QStringList{"4/4 eighth+A5x eighth+G5x eighth+C5+G5x 16th+G5x 16th+C5() eighth+G5x eighth+G5x "
                        "grace+C5 eighth+C5+G5x eighth+G5xo / quarter+F4 quarter eighth+F4 eighth+F4 quarter+D4x"});
    }

    void tripletsAndThirtySecondsAreWrittenWherePlayed() {
        Part part;
        part.play("51", 0, 3, "x.x").play("50", 1, 6, "xxxxxx").play("47", 2, 8, "xxx.x").play("43", 3, 6, "x..xxx");
        QCOMPARE(chartOf(part.onsets, steadyBeats(4)).bars,
                 QStringList{"4/4 quarter*3+F5x eighth*3+F5x " + QString("16th*6+E5 ").repeated(6) +
                             "32nd+D5 32nd+D5 16th+D5 eighth+D5 eighth+A4 16th*3+A4 16th*3+A4 16th*3+A4 / bar"});
    }

    void aLooseShuffleStaysAShuffle() {
        Random random(5);
        Part part;
        part.play("51", 0, 3, QString("x.x").repeated(32));
        for (Onset& onset : part.onsets) {
            onset.seconds += 0.02 + random.normal(0, 0.012);
        }
        QCOMPARE(chartOf(part.onsets, steadyBeats(32)).bars,
                 QStringList{"|: 4/4 " + QString("quarter*3+F5x eighth*3+F5x ").repeated(4) + "/ bar :|8"});
    }

    void aLightSwingIsWrittenOneWayThroughout() {
        Random random(9);
        Part part;
        part.play("42", 0, 4, QString("x").repeated(256));
        for (auto [step, onset] : std::views::enumerate(part.onsets)) {
            onset.seconds += (step % 2 == 0 ? 0 : 0.035 * beatSeconds) + random.normal(0, 0.007);
        }
        QCOMPARE(chartOf(part.onsets, steadyBeats(64)).bars,
                 QStringList{"|: 4/4 " + QString("16th+G5x ").repeated(16) + "/ bar :|16"});
    }

    void barsFollowTheMetres() {
        Part part;
        part.play("38", 0, 1, "xx.").play("42", 3, 3, "x.xxxx").play("36", 5, 1, "x.x");
        QCOMPARE(chartOf(part.onsets, steadyBeats(8, {{1, {2, 4}}, {3, {6, 8}}, {5, {3, 8}}})).bars,
                 (QStringList{"2/4 quarter quarter+C5 / bar", "quarter+C5 quarter / bar",
                              "6/8 quarter+G5x eighth+G5x eighth+G5x eighth+G5x eighth+G5x / bar",
                              "3/8 bar / eighth+F4 eighth eighth+F4"}));
    }

    void aPassageThatRepeatsIsWrittenOnce() {
        Part part;
        part.rock(0, 11).play("49", 0, 1, "x").play("50", 20, 1, "...x.......x.......x");
        const ReadChart chart = chartOf(part.onsets, steadyBeats(44));
        QCOMPARE(chart.bars.size(), 4);
        QVERIFY(chart.bars[1].startsWith("|:") && chart.bars[1].endsWith(":|4"));
        QVERIFY(chart.bars[2].startsWith("|:") && chart.bars[3].endsWith(":|3"));
        QCOMPARE(chart.places.size(), part.onsets.size());
    }

    void theGridGoesOnWhereItHasNoBeats() {
        Part part;
        part.rock(0, 8);
        BeatGrid grid = steadyBeats(28);
        grid.seconds.erase(grid.seconds.begin() + 12, grid.seconds.begin() + 20);
        grid.seconds.erase(grid.seconds.begin(), grid.seconds.begin() + 4);
        QCOMPARE(chartOf(part.onsets, grid).bars, chartOf(part.onsets, steadyBeats(32)).bars);
    }

    void barsNeedABeatGrid() {
        const Onsets hits{{1, "KD"}};
        VERIFY_CONTAINS(errorOf([&] { formatLabels("a.musicxml", hits); }),
                        "a.musicxml: a chart or quantised hits need");
        VERIFY_CONTAINS(errorOf([&] { formatLabels("a.mid", hits, {.quantise = true}); }), "beat grid");
        VERIFY_CONTAINS(errorOf([&] { formatLabels("a.musicxml", {{300'000, "KD"}}, {.beats = steadyBeats(4)}); }),
                        "a.musicxml: the part has more than the limit");
        QCOMPARE(chartOf({}, steadyBeats(4)).bars, QStringList{"4/4 bar / bar"});
        QVERIFY(!hasLabelSuffix("a.musicxml"));
    }

    void everyHitIsKeptHoweverItWasPlayed() {
        Random random(6);
        for (int round = 0; round < 60; ++round) {
            BeatGrid grid;
            Onsets onsets = randomPart(random, grid, 24, random.uniform(0, 0.06));
            for (int stroke = 0; stroke < 40; ++stroke) { // A buzz, and hits that were labelled twice.
                onsets.push_back({2 + stroke * 0.001 * round, "SD"});
            }
            const ReadChart chart = chartOf(onsets, grid);
            QVERIFY(chart.voicesFillTheirBars);
            QCOMPARE(chart.places.size(), onsets.size());
            QCOMPARE(parseLabels(formatLabels("a.mid", onsets, {.beats = grid, .quantise = true}), {}).size(),
                     onsets.size());
        }
    }

    void quantisedMidiHasItsNotesExactlyOnTheGrid() {
        Random random(7);
        Part part;
        part.rock(0, 100).play("50", 400, 3, "xxxxxx").play("43", 402, 8, "xxxxxxxx");
        const Onsets exact = part.onsets;
        for (Onset& onset : part.onsets) {
            onset.seconds += random.uniform(-0.012, 0.012);
        }
        const LabelWriteOptions options{.beats = steadyBeats(404), .quantise = true};
        const MidiSong song = parseMidiFile(formatLabels("a.mid", part.onsets, options), {});
        Places expected;
        for (const Onset& onset : exact) {
            expected.emplace_back(std::round(48 * (onset.seconds - startSeconds) / beatSeconds), onset.label.toInt());
        }
        std::ranges::sort(expected);
        QCOMPARE(placesIn(song, 4), expected);
        QCOMPARE(song.tempo.size(), 2); // The lead-in's, and the song's.
        const Onsets table = parseLabels(formatLabels("a.txt", part.onsets, options), {});
        for (const auto& [note, row, onset] : std::views::zip(song.notes, table, exact)) {
            VERIFY_NEAR(note.seconds, onset.seconds, 0.001);
            VERIFY_NEAR(row.seconds, onset.seconds, 1e-6);
        }
    }

    void aRecordingMayStartWithinABeat() {
        Part part;
        part.play("42", -0.5, 4, "xxxxxx");
        const MidiSong song =
            parseMidiFile(formatLabels("a.mid", part.onsets, {.beats = steadyBeats(4), .quantise = true}), {});
        QCOMPARE(placesIn(song), (Places{{24, 42}, {36, 42}, {48, 42}, {60, 42}, {72, 42}, {84, 42}}));
        QCOMPARE(song.signatures.back().quarters, 1.0);
        VERIFY_NEAR(song.notes[0].seconds, 0.025, 0.015);
        VERIFY_NEAR(song.notes[2].seconds, startSeconds, 0.001);
    }

    void museScorePlaysTheSameNotesInTheSamePlaces() {
        if (QStandardPaths::findExecutable("musescore3").isEmpty()) {
            QSKIP("musescore3 is not installed");
        }
        Random random(8);
        BeatGrid grid;
        Part part{randomPart(random, grid, 300, 0)};
        grid = steadyBeats(360, grid.metres);
        grid.metres.push_back({300, {}});
        part.rock(300, 8);
        for (const auto [index, kind] : std::views::enumerate(drumKinds())) {
            part.play(QByteArray::number(kind.midiNotes.front()), 332.0 + static_cast<double>(index), 1, "g");
        }
        part.play("38", 356, 1, "f");
        const QByteArray chart = formatLabels("a.musicxml", part.onsets, {.beats = grid});
        QVERIFY(engrave(chart, "pdf").startsWith("%PDF"));

        const Places heard = placesIn(parseMidiFile(engrave(chart, "mid"), "chart.mid"));
        const Places written = ReadChart(chart).places;
        QCOMPARE(heard.size(), part.onsets.size());
        // MuseScore plays a grace note on the beat, and its note after it.
        const auto graceless = [](const Places& places) { return places | std::views::take(places.size() - 2); };
        for (const auto& [one, other] : std::views::zip(graceless(heard), graceless(written))) {
            QCOMPARE(one, other);
        }
        QCOMPARE(heard.back().second, 38);
        VERIFY_NEAR(heard.back().first, written.back().first, 8);
    }
};

QTEST_GUILESS_MAIN(TestChart)
#include "test_chart.moc"
