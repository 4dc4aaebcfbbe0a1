#pragma once

#include "core/audio/audio_buffer.h"
#include "core/augment/ranges.h"
#include "core/base/random.h"
#include "core/labels/onset.h"

#include <optional>

namespace flamlab {

/// One hit to be heard at one setting.
struct Trial {
    QString recording;
    double seconds = 0;
    QString drum;
    /// An index into rangeLists, and that parameter's value.
    int list = 0;
    double value = 0;
    /// From just before the hit to the next one.
    TimeSpan span;
    /// Other drums struck at the same moment, which the listener is told to ignore.
    QStringList companions;

    [[nodiscard]] AugmentSettings settings() const { return rangeLists[list].settingsAt(value); }
};

struct Answer {
    Trial trial;
    /// Empty if the listener could not tell.
    QString heardDrum;
    bool natural = false;

    [[nodiscard]] bool isRecognised() const { return heardDrum == trial.drum; }
};

/// The answers for one drum at one value. A value passes once two answers, and most of them, name the drum and find it
/// natural; it fails once two, and most, do not.
struct Tally {
    double value = 0;
    int answers = 0;
    int recognised = 0;
    int natural = 0;
    int accepted = 0;

    [[nodiscard]] bool passes() const { return accepted >= 2 && 2 * accepted > answers; }
    [[nodiscard]] bool fails() const { return answers - accepted >= 2 && !passes(); }
};

/// A blind test of which settings leave a drum recognisable and natural. It asks about Table I's values, some beyond
/// them, and the unchanged sound as a control.
class ListeningTest {
public:
    [[nodiscard]] const std::vector<Answer>& answers() const { return m_answers; }
    void add(Answer answer) { m_answers.push_back(std::move(answer)); }
    void removeLast() { m_answers.pop_back(); }

    /// The values asked about, in order, the neutral one included.
    static std::vector<double> values(int list);
    /// The drums that have answers, in the order of their first one.
    [[nodiscard]] QStringList drums(int list) const;
    /// One for each of values().
    [[nodiscard]] std::vector<Tally> tallies(const QString& drum, int list) const;

    /// The drums and values that still need answers. Those beyond a value that failed need none.
    [[nodiscard]] std::vector<std::pair<QString, Tally>> openQuestions(const QStringList& drumNames, int list) const;
    /// One of the open questions, on a hit that is as alone as its drum gets. None if all are settled.
    [[nodiscard]] std::optional<Trial> nextTrial(const Onsets& onsets, const QStringList& drumNames, int list,
                                                 Random& random) const;

    /// The widest run of values around the neutral one that all passed, without the neutral one.
    [[nodiscard]] std::vector<double> proposal(const QString& drum, int list) const;
    /// Whether no question about the drum is open, and its unchanged sound passed, without which the answers say
    /// nothing.
    [[nodiscard]] bool isDecided(const QString& drum, int list) const;
    /// Puts each decided drum's proposal in place of its list. The others keep theirs.
    [[nodiscard]] Augmentation applied(Augmentation augmentation, int list) const;

    [[nodiscard]] QByteArray toCsv() const;
    /// Both throw Error.
    void save(const QString& path) const;
    static ListeningTest load(const QString& path);

private:
    std::vector<Answer> m_answers;
};

/// What the listener hears: the trial's span of `audio`, which starts at `startSeconds` of the recording, transformed,
/// faded at its ends and as loud as the original, so that loudness gives nothing away.
AudioBuffer trialSound(const Trial& trial, const AudioBuffer& mono, double startSeconds);

} // namespace flamlab
