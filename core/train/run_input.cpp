#include "core/train/run_input.h"

#include "core/base/parallel.h"
#include "core/corpus/hit_library.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <QFileInfo>

namespace flamlab {
namespace {

/// Files are read whole up to this much in all. Of more, evenly spaced blocks are read, so that a run starts at once.
constexpr qint64 mostDigestedBytes = 512 * mebibyte;
constexpr qint64 digestBlockBytes = 1 << 15;

/// A file that cannot be read counts as empty; loading it gives the message.
std::vector<QByteArray> fileDigests(const QStringList& paths, const Task& task) {
    qint64 allBytes = 0;
    for (const QString& path : paths) {
        allBytes += QFileInfo(path).size();
    }
    const qint64 strideBytes = digestBlockBytes * (1 + allBytes / mostDigestedBytes);
    std::vector<QByteArray> digests(paths.size());
    parallelFor(digests.size(), [&](std::size_t index) {
        QCryptographicHash hash(QCryptographicHash::Md5);
        if (QFile file(paths[qsizetype(index)]); file.open(QIODevice::ReadOnly)) {
            hash.addData(QByteArray::number(file.size()));
            // The middle of a short file says more than its header and the silence after it.
            const qint64 first = std::max<qint64>(0, std::min(strideBytes, file.size()) - digestBlockBytes) / 2;
            for (qint64 position = first; position < file.size() && file.seek(position); position += strideBytes) {
                task.throwIfStopped();
                hash.addData(file.read(digestBlockBytes));
            }
        }
        digests[index] = hash.result();
    });
    return digests;
}

QString digestOfTracks(const TrackChoice& choice, const std::function<void(QDataStream&, std::size_t)>& describe) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::vector<std::size_t>& side : {choice.candidates, choice.test}) {
        for (const std::size_t track : side) {
            QByteArray bytes;
            QDataStream stream(&bytes, QIODevice::WriteOnly);
            describe(stream, track);
            hash.addData(bytes);
        }
        hash.addData("|");
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

RunInput::RunInput(const TrainingRequest& request, const TrainingObserver& observer, const Task& task) {
    const ClassMap classMap = readClassMap(request.classMapPath);
    m_corpus = scanCorpus(request.dataFolders, classMap, task.silent());
    for (const QString& warning : m_corpus.warnings()) {
        observer.notice(warning);
    }
    using std::views::transform;
    m_audioDigests = fileDigests(std::ranges::to<QStringList>(m_corpus.tracks | transform(&Track::audioPath)), task);
    if (request.recipe.method->player != nullptr && !request.hitFolders.isEmpty()) {
        const std::vector<OneShot> shots = scanHits(request.hitFolders, classMap, task);
        m_oneShotDigests = fileDigests(std::ranges::to<QStringList>(shots | transform(&OneShot::path)), task);
    }
}

QString RunInput::labelDigest(const TrackChoice& choice) const {
    return digestOfTracks(choice, [this](QDataStream& stream, std::size_t index) {
        const Track& track = m_corpus.tracks[index];
        stream << m_corpus.idOf(track) << totalSeconds(track.labelledSpans) << totalSeconds(track.checkedSpans);
        for (const Onset& onset : track.onsets) {
            stream << onset.seconds << onset.drum;
        }
    });
}

QString RunInput::contentDigest(const TrackChoice& choice, const Recipe& recipe) const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(digestOfTracks(choice, [&](QDataStream& stream, std::size_t index) {
                     const Track& track = m_corpus.tracks[index];
                     stream << m_audioDigests[index];
                     for (const TimeSpan& span : recipe.checkedSpansOnly ? track.checkedSpans : track.labelledSpans) {
                         stream << span.startSeconds << span.endSeconds;
                     }
                 }).toLatin1());
    for (const QByteArray& digest : m_oneShotDigests) {
        hash.addData(digest);
    }
    if (!recipe.startFrom.isEmpty()) {
        hash.addData(fileDigests({recipe.startingModelPath()}, {}).front());
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace flamlab
