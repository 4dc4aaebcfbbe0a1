#include "core/corpus/performances.h"

#include <QCryptographicHash>
#include <QFile>
#include <QHash>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace flamlab {
namespace {

constexpr std::size_t phraseIntervals = 6;
constexpr double intervalStepSeconds = 0.004;
/// Keeps the edges between steps away from round numbers, where label times gather.
constexpr double intervalStepPhase = 0.37;
constexpr std::size_t fewestSharedPhrases = 4;
constexpr double leastSharedPart = 0.25;
/// Sequenced music repeats phrases across many songs. Comparing with their first holders only keeps the work linear.
constexpr std::size_t holdersPerPhrase = 8;
constexpr double sameLengthSeconds = 0.1;

class Groups {
public:
    explicit Groups(std::size_t count) : m_parent(count) { std::iota(m_parent.begin(), m_parent.end(), 0); }

    std::size_t first(std::size_t member) {
        while (m_parent[member] != member) {
            member = m_parent[member] = m_parent[m_parent[member]];
        }
        return member;
    }

    void join(std::size_t one, std::size_t other) {
        const auto [low, high] = std::minmax({first(one), first(other)});
        m_parent[high] = low;
    }

private:
    std::vector<std::size_t> m_parent;
};

/// The distinct hashes of each drum's runs of consecutive intervals.
std::vector<std::size_t> phrasesOf(const Onsets& onsets) {
    std::map<QString, std::vector<double>> timesByDrum;
    for (const Onset& onset : onsets) {
        timesByDrum[onset.drum].push_back(onset.seconds);
    }
    std::vector<std::size_t> phrases;
    for (const auto& [drum, times] : timesByDrum) {
        std::vector<qint64> intervals;
        for (std::size_t index = 1; index < times.size(); ++index) {
            intervals.push_back(qint64((times[index] - times[index - 1]) / intervalStepSeconds + intervalStepPhase));
        }
        for (std::size_t first = 0; first + phraseIntervals <= intervals.size(); ++first) {
            phrases.push_back(qHashBits(&intervals[first], phraseIntervals * sizeof(qint64), qHash(drum)));
        }
    }
    std::ranges::sort(phrases);
    phrases.erase(std::unique(phrases.begin(), phrases.end()), phrases.end());
    return phrases;
}

void joinByRhythm(const std::vector<Track>& tracks, Groups& groups, const Task& task) {
    std::unordered_map<std::size_t, std::vector<std::size_t>> holders;
    std::vector<std::size_t> phraseCounts;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        task.throwIfStopped();
        const std::vector<std::size_t> phrases = phrasesOf(tracks[index].onsets);
        phraseCounts.push_back(phrases.size());
        std::map<std::size_t, std::size_t> sharedWith;
        for (const std::size_t phrase : phrases) {
            std::vector<std::size_t>& earlier = holders[phrase];
            for (const std::size_t other : earlier) {
                ++sharedWith[other];
            }
            if (earlier.size() < holdersPerPhrase) {
                earlier.push_back(index);
            }
        }
        for (const auto& [other, shared] : sharedWith) {
            const auto fewer = static_cast<double>(std::min(phrases.size(), phraseCounts[other]));
            if (shared >= fewestSharedPhrases && static_cast<double>(shared) >= leastSharedPart * fewer) {
                groups.join(index, other);
            }
        }
    }
}

/// The size, and a digest of a sample from the middle, where a recording is least likely to be silent.
QByteArray audioSignature(const QString& path) {
    constexpr qint64 sampleBytes = 1 << 17;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return path.toUtf8();
    }
    file.seek(std::max<qint64>(0, (file.size() - sampleBytes) / 2));
    return QByteArray::number(file.size()) + QCryptographicHash::hash(file.read(sampleBytes), QCryptographicHash::Md5);
}

void joinByFile(const std::vector<Track>& tracks, Groups& groups, const Task& task) {
    std::map<QByteArray, std::size_t> bySignature;
    std::map<QString, std::vector<std::size_t>> byName;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        task.throwIfStopped();
        const Track& track = tracks[index];
        groups.join(index, bySignature.emplace(audioSignature(track.audioPath), index).first->second);
        std::vector<std::size_t>& namesakes = byName[track.name.toCaseFolded()];
        for (const std::size_t other : namesakes) {
            // Rendered tracks are numbered and equally long, so the names of unrelated ones often coincide.
            if (std::abs(tracks[other].seconds - track.seconds) < sameLengthSeconds &&
                tracks[other].onsets.size() == track.onsets.size()) {
                groups.join(index, other);
            }
        }
        namesakes.push_back(index);
    }
}

} // namespace

void identifyPerformances(std::vector<Track>& tracks, const Task& task) {
    Groups groups(tracks.size());
    joinByRhythm(tracks, groups, task);
    joinByFile(tracks, groups, task);
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        tracks[index].performance = groups.first(index);
    }
}

} // namespace flamlab
