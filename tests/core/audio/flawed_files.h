#pragma once

#include "core/audio/audio_writer.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "tests/support/testing.h"

#include <QStandardPaths>
#include <cmath>

#define SKIP_WITHOUT_FFMPEG()                                                                                          \
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty())                                                            \
    QSKIP("ffmpeg is not installed")

namespace flamlab::testing {

/// A beep at 0.5 s, 1.5 s and so on. Quiet noise between them keeps an encoder's bit rate even.
inline AudioBuffer beeps(int seconds, int rateHz = 44100) {
    Random random(1);
    AudioBuffer audio{rateHz, 1, {}};
    for (int index = 0; index < seconds * rateHz; ++index) {
        const int sinceBeep = index % rateHz - rateHz / 2;
        const double beep = sinceBeep >= 0 && sinceBeep < rateHz / 50 ? std::cos(6000.0 * sinceBeep / rateHz) : 0;
        audio.samples.push_back(static_cast<float>(0.8 * beep + random.uniform(-0.02, 0.02)));
    }
    return audio;
}

inline std::vector<double> beepTimes(const AudioBuffer& mono) {
    std::vector<double> times;
    for (SampleCount index = 0; index < mono.length(); ++index) {
        const double seconds = static_cast<double>(index) / mono.rateHz;
        if (std::abs(mono.samples[index]) > 0.4F && (times.empty() || seconds > times.back() + 0.1)) {
            times.push_back(seconds);
        }
    }
    return times;
}

/// The arguments hold no spaces.
inline void runFfmpeg(const QString& arguments, const QString& folder) {
    const ProcessResult result =
        runProgram("ffmpeg", ("-v error -y " + arguments).split(' ', Qt::SkipEmptyParts), folder);
    QVERIFY2(result.status == 0, qPrintable(result.err));
}

/// Drops the sound from 1.8 s to 2.2 s or so, and keeps the timestamps of the rest.
inline const QString dropout = "-af asetnsamples=441,aselect='not(between(t,1.795,2.195))'";

/// Overwrites the part of a file between two fractions of its size with zeros.
inline void zeroOut(const QString& path, double from, double to) {
    QByteArray bytes = readFile(path, 64 * mebibyte);
    std::fill(bytes.begin() + qsizetype(from * bytes.size()), bytes.begin() + qsizetype(to * bytes.size()), '\0');
    writeFile(path, bytes);
}

} // namespace flamlab::testing
