#pragma once

#include "core/base/random.h"
#include "models/annotate/document_store.h"
#include "models/annotate/edits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QProcess>
#include <QTest>
#include <QTextStream>

// Kills a program in the middle of editing. The program is the caller's own: given `editForeverOption AUDIO SEED`, its
// main() must call editForever.

namespace flamlab::testing {

inline constexpr int patienceMs = 120'000;
inline constexpr const char* editForeverOption = "--edit-forever";

inline void openAndWait(DocumentStore& store, const QString& audioPath) {
    QEventLoop loop;
    QObject::connect(&store, &DocumentStore::loaded, &loop, &QEventLoop::quit);
    store.open(audioPath);
    loop.exec();
}

/// Edit n adds an onset at n seconds, and prints the time of day. Now and then it saves.
inline int editForever(const QString& audioPath, std::uint64_t seed) {
    Document document;
    DocumentStore store(document);
    openAndWait(store, audioPath);
    Random random(seed);
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        addOnset(document, static_cast<double>(document.hits().size()), "SD");
        QTextStream(stdout) << QDateTime::currentMSecsSinceEpoch() << '\n';
        if (random.chance(0.02)) {
            store.save();
        }
    });
    timer.start(20);
    return QCoreApplication::exec();
}

struct KillResult {
    /// Without complaint, and with the edits in an unbroken run.
    bool opened = false;
    qsizetype recoveredEdits = 0;
    /// From the first edit that was lost to the kill.
    double lostSeconds = 0;
};

/// Kills the editor once it has begun and `isTime` says so, then opens its recording.
inline KillResult killAndRecover(const QString& audioPath, std::uint64_t seed, const std::function<bool()>& isTime) {
    QProcess editor;
    editor.start(QCoreApplication::applicationFilePath(), {editForeverOption, audioPath, QString::number(seed)});
    if (!editor.waitForReadyRead(patienceMs) || !QTest::qWaitFor(isTime, patienceMs)) {
        return {};
    }
    editor.kill();
    const qint64 killedMs = QDateTime::currentMSecsSinceEpoch();
    editor.waitForFinished(patienceMs);
    const QList<QByteArray> editTimes = editor.readAllStandardOutput().trimmed().split('\n');

    Document document;
    DocumentStore store(document);
    KillResult result{true};
    QObject::connect(&store, &DocumentStore::failed, [&] { result.opened = false; });
    openAndWait(store, audioPath);
    for (const Hit& hit : document.hits()) {
        result.opened = result.opened && hit.seconds == static_cast<double>(result.recoveredEdits++);
    }
    if (result.recoveredEdits < editTimes.size()) {
        result.lostSeconds = static_cast<double>(killedMs - editTimes[result.recoveredEdits].toLongLong()) / 1000;
    }
    return result;
}

} // namespace flamlab::testing
