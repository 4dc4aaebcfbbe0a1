#pragma once

#include "core/labels/drums.h"
#include "core/labels/onset.h"

#include <QByteArrayList>

namespace flamlab::testing {

/// "0.25 KD, 1.5 SD"
inline QString summary(const Onsets& onsets) {
    QStringList hits;
    for (const Onset& onset : onsets) {
        hits << QString::number(onset.seconds, 'g', 10) + ' ' + onset.drum;
    }
    return hits.join(", ");
}

/// "open, ride"
inline QString articulationsOf(const Onsets& onsets) {
    QStringList names;
    for (const Onset& onset : onsets) {
        names << articulationName(onset.articulation);
    }
    return names.join(", ");
}

/// A MIDI file, from its division and each track's events in hexadecimal.
inline QByteArray midi(int type, const QByteArray& division, const QByteArrayList& tracks) {
    QByteArray bytes = "MThd" + QByteArray::fromHex("00000006 00") + char(type) + '\0' + char(tracks.size()) +
                       QByteArray::fromHex(division);
    for (const QByteArray& track : tracks) {
        const QByteArray events = QByteArray::fromHex(track + "00ff2f00");
        bytes += "MTrk" + QByteArray(3, 0) + char(events.size()) + events;
    }
    return bytes;
}

} // namespace flamlab::testing
