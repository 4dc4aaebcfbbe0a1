#include "core/augment/listening.h"

#include "core/audio/levels.h"
#include "core/augment/findings.h"
#include "core/augment/transform.h"
#include "core/base/error.h"
#include "core/labels/csv_writer.h"

#include <QJsonArray>
#include <QJsonObject>

namespace flamlab {
namespace {

using namespace Qt::StringLiterals;

constexpr FormatTag listeningFormat{"flamlab-listening", 1};

constexpr double togetherSeconds = 0.04;
constexpr double leadSeconds = 0.03;
constexpr double shortestSeconds = 0.15;
constexpr double longestSeconds = 0.7;

/// Calls `visit` for the tallies from the neutral value outwards, on each side until it returns false.
template <typename Visit>
void walkOutwards(const std::vector<Tally>& tallies, int list, Visit visit) {
    const auto neutral = std::ranges::find(tallies, limitsOf(rangeLists[list].parameter).neutral, &Tally::value);
    std::ignore = std::all_of(neutral + 1, tallies.end(), visit);
    std::ignore = std::all_of(std::reverse_iterator(neutral), tallies.rend(), visit);
}

Trial trialOn(const Onsets& onsets, const Onset& hit) {
    Trial trial{.seconds = hit.seconds, .drum = hit.drum};
    auto other = std::ranges::lower_bound(onsets, hit.seconds - togetherSeconds, {}, &Onset::seconds);
    for (; other != onsets.end() && other->seconds < hit.seconds + shortestSeconds; ++other) {
        if (other->drum != hit.drum && !trial.companions.contains(other->drum)) {
            trial.companions << other->drum;
        }
    }
    const double end = hit.seconds + longestSeconds;
    trial.span = {hit.seconds - leadSeconds, other == onsets.end() ? end : std::min(end, other->seconds - 0.01)};
    return trial;
}

} // namespace

std::vector<double> ListeningTest::values(int list) {
    if (limitsOf(rangeLists[list].parameter).isGain) {
        return {0.1, 0.3, 0.6, 1, 1.5, 2, 3, 5};
    }
    return {-800, -500, -300, -200, -100, 0, 100, 200, 300, 500, 800};
}

QStringList ListeningTest::drums(int list) const {
    QStringList names;
    for (const Answer& answer : m_answers) {
        if (answer.trial.list == list && !names.contains(answer.trial.drum)) {
            names << answer.trial.drum;
        }
    }
    return names;
}

std::vector<Tally> ListeningTest::tallies(const QString& drum, int list) const {
    std::vector<Tally> result;
    for (const double value : values(list)) {
        Tally& tally = result.emplace_back(Tally{value});
        for (const Answer& answer : m_answers) {
            if (answer.trial.list == list && answer.trial.value == value && answer.trial.drum == drum) {
                ++tally.answers;
                tally.recognised += answer.isRecognised() ? 1 : 0;
                tally.natural += answer.natural ? 1 : 0;
                tally.accepted += answer.isRecognised() && answer.natural ? 1 : 0;
            }
        }
    }
    return result;
}

std::vector<std::pair<QString, Tally>> ListeningTest::openQuestions(const QStringList& drumNames, int list) const {
    std::vector<std::pair<QString, Tally>> questions;
    for (const QString& drum : drumNames) {
        const auto ask = [&](const Tally& tally) {
            if (!tally.passes() && !tally.fails()) {
                questions.emplace_back(drum, tally);
            }
            return !tally.fails();
        };
        const std::vector<Tally> all = tallies(drum, list);
        ask(*std::ranges::find(all, limitsOf(rangeLists[list].parameter).neutral, &Tally::value));
        walkOutwards(all, list, ask);
    }
    return questions;
}

std::optional<Trial> ListeningTest::nextTrial(const Onsets& onsets, const QStringList& drumNames, int list,
                                              Random& random) const {
    QStringList present = drumNames;
    present.removeIf(
        [&](const QString& drum) { return std::ranges::find(onsets, drum, &Onset::drum) == onsets.end(); });
    const auto questions = openQuestions(present, list);
    if (questions.empty()) {
        return std::nullopt;
    }
    const auto& [drum, tally] = random.pick(questions);
    std::vector<Trial> loneliest;
    for (const Onset& onset : onsets) {
        if (onset.drum != drum) {
            continue;
        }
        const Trial trial = trialOn(onsets, onset);
        if (!loneliest.empty() && trial.companions.size() < loneliest.front().companions.size()) {
            loneliest.clear();
        }
        if (loneliest.empty() || trial.companions.size() == loneliest.front().companions.size()) {
            loneliest.push_back(trial);
        }
    }
    Trial trial = random.pick(loneliest);
    trial.list = list;
    trial.value = tally.value;
    return trial;
}

std::vector<double> ListeningTest::proposal(const QString& drum, int list) const {
    std::vector<double> passed;
    walkOutwards(tallies(drum, list), list, [&](const Tally& tally) {
        if (tally.passes()) {
            passed.push_back(tally.value);
        }
        return tally.passes();
    });
    std::ranges::sort(passed);
    return passed;
}

bool ListeningTest::isDecided(const QString& drum, int list) const {
    const std::vector<Tally> all = tallies(drum, list);
    return std::ranges::find(all, limitsOf(rangeLists[list].parameter).neutral, &Tally::value)->passes() &&
           openQuestions({drum}, list).empty();
}

Augmentation ListeningTest::applied(Augmentation augmentation, int list) const {
    for (const QString& drum : drums(list)) {
        if (isDecided(drum, list)) {
            augmentation.ownRanges(drum).*rangeLists[list].values = proposal(drum, list);
        }
    }
    return augmentation;
}

QByteArray ListeningTest::toCsv() const {
    CsvWriter csv;
    csv.row(u"recording seconds drum parameter value heard recognised natural"_s.split(u' '));
    for (const Answer& answer : m_answers) {
        const Trial& trial = answer.trial;
        csv.text(trial.recording)
            .number(trial.seconds)
            .text(trial.drum)
            .text(QLatin1String(rangeLists[trial.list].key));
        csv.number(trial.value, 1)
            .text(answer.heardDrum)
            .integer(answer.isRecognised() ? 1 : 0)
            .integer(answer.natural ? 1 : 0);
        csv.endRow();
    }
    return csv.bytes();
}

void ListeningTest::save(const QString& path) const {
    QJsonArray rows;
    for (const auto& [trial, heardDrum, natural] : m_answers) {
        rows.append(QJsonObject{{u"recording"_s, trial.recording},
                                {u"seconds"_s, trial.seconds},
                                {u"drum"_s, trial.drum},
                                {u"parameter"_s, QLatin1String(rangeLists[trial.list].key)},
                                {u"value"_s, trial.value},
                                {u"heard"_s, heardDrum},
                                {u"natural"_s, natural}});
    }
    writeJsonFile(path, {{u"answers"_s, rows}}, listeningFormat);
}

ListeningTest ListeningTest::load(const QString& path) {
    const QJsonObject file = readJsonFile(path, listeningFormat);
    ListeningTest test;
    for (const QJsonValue row : file[u"answers"].toArray()) {
        const auto list = std::ranges::find_if(rangeLists, [&](const RangeList& known) {
            return row[u"parameter"].toString() == QLatin1String(known.key);
        });
        if (list == rangeLists.end() || !row[u"value"].isDouble()) {
            throw Error(path, Text::tr("Answer %1 names no setting.").arg(test.m_answers.size() + 1));
        }
        test.add({{row[u"recording"].toString(), row[u"seconds"].toDouble(), row[u"drum"].toString(),
                   static_cast<int>(list - rangeLists.begin()), row[u"value"].toDouble()},
                  row[u"heard"].toString(),
                  row[u"natural"].toBool()});
    }
    return test;
}

AudioBuffer trialSound(const Trial& trial, const AudioBuffer& mono, double startSeconds) {
    const TimeSpan span{trial.span.startSeconds - startSeconds, trial.span.endSeconds - startSeconds};
    AudioBuffer sound = augmentSpan(mono, span, trial.settings());
    amplify(sound.samples, matchingGain(augmentSpan(mono, span, {}), sound));
    amplify(sound.samples, 1 / std::max(1.0F, peakOf(sound.samples)));
    const auto rateHz = static_cast<float>(sound.rateHz);
    for (SampleCount index = 0; index < sound.length(); ++index) {
        const float rising = static_cast<float>(index) / (0.005F * rateHz);
        const float falling = static_cast<float>(sound.length() - index) / (0.03F * rateHz);
        sound.samples[index] *= std::min({1.0F, rising, falling});
    }
    return sound;
}

} // namespace flamlab
