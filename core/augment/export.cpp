#include "core/augment/export.h"

#include "core/audio/audio_reader.h"
#include "core/audio/levels.h"
#include "core/augment/engine.h"
#include "core/augment/transform.h"
#include "core/base/checked_file.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/units.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"

#include <QDir>
#include <QTemporaryFile>

namespace flamlab {
namespace {

using namespace Qt::StringLiterals;

constexpr SampleCount exportBlockLength = 1 << 14;

/// Hands the transformed recording to `sink` and returns its length. The length that a file declares may be wrong, so
/// the output ends where the samples did.
SampleCount streamAugmented(AudioReader& reader, const AugmentSettings& settings, const SampleSink& sink,
                            const Task& task) {
    const AudioInfo& info = reader.info();
    std::optional<SampleCount> length;
    const auto source = [&](SampleCount position, std::span<float> block) {
        std::ranges::fill(block, 0.0F);
        const SampleCount count = std::ssize(block) / info.channels;
        const SampleCount early = std::clamp<SampleCount>(-position, 0, count);
        if (!length && early < count) {
            const SampleCount read = reader.read(block.subspan(early * info.channels));
            if (early + read < count) {
                length = augmentedLength(position + early + read, settings);
            }
        }
    };
    AugmentEngine engine(info.rateHz, info.channels, source, Pace::Batch);
    engine.configure(settings);

    std::vector<float> block(exportBlockLength * info.channels);
    SampleCount done = 0;
    while (!length || done < *length) {
        task.report(std::min(1.0, engine.sourcePosition() / std::max(1.0, static_cast<double>(info.length))));
        engine.render(block);
        const SampleCount count =
            length ? std::clamp<SampleCount>(*length - done, 0, exportBlockLength) : exportBlockLength;
        sink(std::span(block).first(count * info.channels));
        done += count;
    }
    reader.warnOfFlaws(task);
    return done;
}

/// The highest sample of an integer format; none for a format that does not clip.
std::optional<double> ceilingOf(SampleFormat format) {
    switch (format) {
    case SampleFormat::Int8:
        return 1 - 0x1p-7;
    case SampleFormat::Int16:
        return 1 - 0x1p-15;
    case SampleFormat::Int24:
        return 1 - 0x1p-23;
    case SampleFormat::Int32:
        return 1;
    default:
        return std::nullopt;
    }
}

/// The gain is known only at the end, so the sound waits on disk as floats; transforming twice would take far longer.
ExportResult writeWithoutClipping(AudioReader& reader, const ExportRequest& request, AudioInfo info, double ceiling,
                                  const Task& task) {
    CheckedFile<QTemporaryFile> spool(QFileInfo(request.outputPath).dir().filePath(u".flamlab-XXXXXX"_s),
                                      request.outputPath);
    spool.create();
    double overload = 1;
    const SampleSink keep = [&](std::span<const float> samples) {
        if (!samples.empty()) {
            const auto [lowest, highest] = std::ranges::minmax(samples);
            overload = std::max({overload, -static_cast<double>(lowest), highest / ceiling});
        }
        spool.writeAll(samples.data(), static_cast<qint64>(samples.size_bytes()));
    };
    info.length = streamAugmented(reader, request.settings, keep, task.slice(0, 0.95));
    spool.seek(0);

    const auto gain = static_cast<float>(1 / overload);
    writeAudio(request.outputPath, info, [&](const SampleSink& sink) {
        std::vector<float> block(exportBlockLength * info.channels);
        while (!spool.atEnd()) {
            task.report(0.95 + 0.05 * static_cast<double>(spool.pos()) / static_cast<double>(spool.size()));
            const qint64 bytes =
                spool.read(reinterpret_cast<char*>(block.data()), std::ssize(block) * qint64{sizeof(float)});
            if (bytes <= 0) {
                throw writeError(request.outputPath, spool.errorString());
            }
            amplify(block, gain);
            sink(std::span(block).first(bytes / sizeof(float)));
        }
    });
    return {info.seconds(), dbFromGain(gain)};
}

QString textBeside(const QString& audioPath) {
    const QFileInfo file(audioPath);
    return QDir::cleanPath(file.dir().filePath(file.completeBaseName() + u".txt"_s));
}

/// A document would hide the new labels, and another recording of the output's stem would take them for its own.
void refuseMixedUpLabels(const ExportRequest& request, const QString& labelPath, const QByteArray& labels) {
    const QString present = findLabelPath(request.outputPath);
    const QFileInfo output(request.outputPath);
    const auto changesAnotherRecordings = [&] {
        return namesRecording(output.dir().filePath(output.completeBaseName()), output.suffix()) &&
               !(QFileInfo::exists(labelPath) && (request.outputs.isAgreed(labelPath) ||
                                                  readFile(labelPath, maximumLabelFileMiB * mebibyte) == labels));
    };
    if (!present.isEmpty() && (isAnnotationPath(present) || changesAnotherRecordings())) {
        throw Error(present,
                    Text::tr("these labels would be replaced or mixed up with those of %1; choose another name")
                        .arg(output.fileName()));
    }
}

ExportResult writeSound(const ExportRequest& request, const Task& task) {
    AudioReader reader(request.audioPath);
    AudioInfo info = reader.info();
    info.format = storedFormat(request.outputPath, info.format);
    info.length = augmentedLength(info.length, request.settings);
    requireWritableAs(request.outputPath, info);
    makeFolder(QFileInfo(request.outputPath).absolutePath());
    if (const auto ceiling = ceilingOf(info.format)) {
        return writeWithoutClipping(reader, request, info, *ceiling, task);
    }
    ExportResult result;
    writeAudio(request.outputPath, info, [&](const SampleSink& sink) {
        result.seconds = static_cast<double>(streamAugmented(reader, request.settings, sink, task)) / info.rateHz;
    });
    return result;
}

} // namespace

ExportResult exportAugmented(const ExportRequest& request, const Task& task) {
    request.settings.validate();
    const QString labelPath = request.onsets ? textBeside(request.outputPath) : QString();
    requireDifferentFiles(request.audioPath, request.outputPath);
    request.outputs.require(request.outputPath);
    QByteArray labels;
    if (request.onsets) {
        requireDifferentFiles(request.audioPath, labelPath);
        requireDifferentFiles(textBeside(request.audioPath), labelPath);
        request.outputs.require(labelPath, request.content);
        labels = formatLabels(labelPath, augmentOnsets(*request.onsets, request.settings));
        refuseMixedUpLabels(request, labelPath, labels);
    } else if (const QString present = findLabelPath(request.outputPath);
               !present.isEmpty() && request.settings.durationRatio() != 1) {
        throw Error(present,
                    Text::tr("these labels would not fit the new tempo of %1; give the labels, or choose another name")
                        .arg(QFileInfo(request.outputPath).fileName()));
    }

    ExportResult result;
    request.outputs.write(request.outputPath, [&] { result = writeSound(request, task); });
    if (request.onsets) {
        request.outputs.write(labelPath, labels, {request.content});
        result.labelPath = labelPath;
    }
    return result;
}

} // namespace flamlab
