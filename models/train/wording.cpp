#include "models/train/wording.h"

#include "core/augment/ranges.h"
#include "core/base/error.h"
#include "core/labels/class_map.h"

#include <QLocale>
#include <ranges>

namespace flamlab {
namespace {

QString describeRange(const AugmentRanges& ranges, std::size_t list) {
    const std::vector<double>& values = ranges.*rangeLists[list].values;
    if (values.empty()) {
        return Text::tr("%1: none").arg(rangeListTitle(list));
    }
    const QString range = values.size() == 1 ? QLocale().toString(values.front())
                                             : Text::tr("%L1 to %L2").arg(values.front()).arg(values.back());
    return (limitsOf(rangeLists[list].parameter).isGain ? Text::tr("%1: × %2") : Text::tr("%1: %2 cents"))
        .arg(rangeListTitle(list), range);
}

} // namespace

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

QStringList describeOwnRanges(const Augmentation& augmentation) {
    QStringList lines;
    for (const auto& [drum, ranges] : augmentation.drums) {
        for (const auto [index, list] : std::views::enumerate(rangeLists)) {
            if (ranges.*list.values != augmentation.common.*list.values) {
                lines << drumDisplayName(drum) + " › " + describeRange(ranges, index);
            }
        }
    }
    return lines;
}

QString describeAugmentation(const Augmentation& augmentation) {
    QStringList lines;
    for (const auto [index, list] : std::views::enumerate(rangeLists)) {
        if (!(augmentation.common.*list.values).empty()) {
            lines << describeRange(augmentation.common, index);
        }
    }
    return (lines + describeOwnRanges(augmentation)).join('\n');
}

} // namespace flamlab
