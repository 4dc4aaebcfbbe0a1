#include "core/audio/flaws.h"

#include "core/base/error.h"

#include <QStringList>
#include <algorithm>

namespace flamlab {
namespace {

constexpr int mostFlawsNamed = 5;
/// Damage often comes as a burst, which is one place to the user.
constexpr double burstSeconds = 0.25;

QString sentenceOf(SoundFlaw::Kind kind) {
    switch (kind) {
    case SoundFlaw::Kind::Gap:
        return Text::tr("at %1 s its timestamps skip %2 s, which are read as silence");
    case SoundFlaw::Kind::Damage:
        return Text::tr("at %1 s it is damaged; %2 s of sound are missing, and are read as silence");
    case SoundFlaw::Kind::EstimatedDamage:
        return Text::tr("at %1 s it is damaged; about %2 s of sound are missing, and are read as silence, so later "
                        "times may be off");
    case SoundFlaw::Kind::Splice:
        return Text::tr("at %1 s its timestamps skip %2 s; the sound is read as going straight on");
    case SoundFlaw::Kind::CutShort:
        return Text::tr("it is damaged or cut short: the sound ends at %1 s, and about %2 s are missing");
    case SoundFlaw::Kind::OverstatedSize:
        return Text::tr("the sound ends at %1 s, which is %2 s before its header says; it may have been cut short");
    case SoundFlaw::Kind::UnderstatedSize:
        return Text::tr("its header was not finished and ends at %1 s; the %2 s after that are read too");
    case SoundFlaw::Kind::Chain:
        break;
    }
    return {};
}

bool losesSound(const SoundFlaw& flaw) {
    return flaw.kind == SoundFlaw::Kind::Damage || flaw.kind == SoundFlaw::Kind::EstimatedDamage ||
           flaw.kind == SoundFlaw::Kind::CutShort;
}

} // namespace

void warnOfFlaws(const QString& path, std::span<const SoundFlaw> flaws, const Task& task) {
    SoundFlaws places;
    for (const SoundFlaw& flaw : flaws) {
        if (!places.empty() && places.back().kind == flaw.kind &&
            flaw.startSeconds < places.back().startSeconds + places.back().seconds + burstSeconds) {
            places.back().seconds += flaw.seconds;
        } else if (flaw.kind != SoundFlaw::Kind::Chain) {
            places.push_back(flaw);
        }
    }
    const auto number = [](double seconds) { return QString::number(seconds, 'f', 2); };
    QStringList lines;
    double unnamedSeconds = 0;
    for (const SoundFlaw& place : places) {
        if (lines.size() < mostFlawsNamed || &place == &places.back()) {
            lines << path + ": " + sentenceOf(place.kind).arg(number(place.startSeconds), number(place.seconds));
        } else {
            unnamedSeconds += place.seconds;
        }
    }
    if (const auto unnamed = static_cast<int>(std::ssize(places) - lines.size()); unnamed > 0) {
        lines << path + ": " +
                     Text::tr("%1 s are missing in %n other place(s)", nullptr, unnamed).arg(number(unnamedSeconds));
    }
    if (!lines.isEmpty()) {
        task.onWarning({lines.join(u'\n'), std::ranges::any_of(places, losesSound)});
    }
}

double reopenGaps(double closedSeconds, std::span<const SoundFlaw> flaws) {
    double seconds = closedSeconds;
    for (const SoundFlaw& flaw : flaws) {
        if (flaw.isFilled() && seconds >= flaw.startSeconds) {
            seconds += flaw.seconds;
        }
    }
    return seconds;
}

} // namespace flamlab
