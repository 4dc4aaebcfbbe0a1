#include "models/train/wording.h"

#include "core/augment/ranges.h"
#include "core/base/error.h"
#include "core/labels/class_map.h"

#include <QLocale>

namespace flamlab {

QString roughDuration(double seconds) {
    if (seconds < 90) {
        return Text::tr("%L1 s").arg(std::max(1, qRound(seconds)));
    }
    return seconds < 90 * 60 ? Text::tr("%L1 min").arg(qRound(seconds / 60))
                             : Text::tr("%L1 h").arg(seconds / 3600, 0, 'f', 1);
}

QString rangeListTitle(std::size_t list) {
    const std::array titles{Text::tr("Attacks"), Text::tr("Noise"), Text::tr("Transposition"),
                            Text::tr("Uncompensated transposition"), Text::tr("Envelope")};
    static_assert(titles.size() == rangeLists.size());
    return titles.at(list);
}

QString describeAugmentation(const Augmentation& augmentation) {
    QStringList lines;
    for (std::size_t list = 0; list < rangeLists.size(); ++list) {
        if (const std::vector<double>& values = augmentation.common.*rangeLists[list].values; !values.empty()) {
            const QString range = values.size() == 1 ? QLocale().toString(values.front())
                                                     : Text::tr("%L1 to %L2").arg(values.front()).arg(values.back());
            lines << (limitsOf(rangeLists[list].parameter).isGain ? Text::tr("%1: × %2") : Text::tr("%1: %2 cents"))
                         .arg(rangeListTitle(list), range);
        }
    }
    for (const auto& entry : augmentation.drums) {
        lines << Text::tr("%1: ranges of its own").arg(drumDisplayName(entry.first));
    }
    return lines.join('\n');
}

} // namespace flamlab
