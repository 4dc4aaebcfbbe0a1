#include "core/augment/settings.h"

#include "core/base/error.h"
#include "core/base/units.h"

#include <QLocale>
#include <QStringList>

namespace flamlab {
namespace {

constexpr std::array members{&AugmentSettings::attackGain, &AugmentSettings::noiseGain,
                             &AugmentSettings::transposeCents, &AugmentSettings::envelopeCents};

} // namespace

QString titleOf(AugmentParameter parameter) {
    const std::array titles{Text::tr("Attacks"), Text::tr("Noise"), Text::tr("Transpose"), Text::tr("Envelope")};
    return titles[static_cast<std::size_t>(parameter)];
}

QString formatValue(AugmentParameter parameter, double value) {
    const QString number = QLocale().toString(value);
    if (limitsOf(parameter).isGain) {
        return u'×' + number;
    }
    //: A number of cents: hundredths of a semitone.
    return Text::tr("%1 ct").arg(value > 0 ? u'+' + number : number);
}

void requireInRange(AugmentParameter parameter, double value) {
    const ParameterLimits limits = limitsOf(parameter);
    if (std::isnan(value) || value < limits.minimum || value > limits.maximum) {
        throw Error(Text::tr("The setting “%1” must lie between %2 and %3, but is %4.")
                        .arg(QLatin1String(limits.key))
                        .arg(limits.minimum)
                        .arg(limits.maximum)
                        .arg(value));
    }
}

double AugmentSettings::value(AugmentParameter parameter) const {
    return this->*members[static_cast<std::size_t>(parameter)];
}

void AugmentSettings::setValue(AugmentParameter parameter, double value) {
    this->*members[static_cast<std::size_t>(parameter)] = value;
}

bool AugmentSettings::isNeutral() const {
    return *this == AugmentSettings{.timeCompensation = timeCompensation};
}

double AugmentSettings::durationRatio() const {
    return timeCompensation ? 1 : ratioFromCents(-transposeCents);
}

void AugmentSettings::validate() const {
    for (const AugmentParameter parameter : augmentParameters) {
        requireInRange(parameter, value(parameter));
    }
}

QString AugmentSettings::name() const {
    QStringList parts;
    for (const AugmentParameter parameter : augmentParameters) {
        const ParameterLimits limits = limitsOf(parameter);
        if (value(parameter) != limits.neutral) {
            const bool uncompensated = parameter == AugmentParameter::Transpose && !timeCompensation;
            parts << QLatin1String(limits.key) +
                         QString::number(value(parameter), 'f', QLocale::FloatingPointShortest) +
                         QLatin1String(uncompensated ? "nc" : "");
        }
    }
    return parts.isEmpty() ? QStringLiteral("original") : parts.join(u'_');
}

QString AugmentSettings::description() const {
    QStringList parts;
    for (const AugmentParameter parameter : augmentParameters) {
        if (value(parameter) != limitsOf(parameter).neutral) {
            const bool likeTape = parameter == AugmentParameter::Transpose && !timeCompensation;
            parts << (likeTape ? Text::tr("Tape") : titleOf(parameter)) + u' ' +
                         formatValue(parameter, value(parameter));
        }
    }
    return parts.isEmpty() ? Text::tr("Unchanged") : parts.join(u", ");
}

} // namespace flamlab
