#include "core/augment/ranges.h"

#include "core/base/error.h"
#include "core/labels/class_map.h"

#include <QJsonArray>
#include <QJsonObject>
#include <algorithm>

namespace flamlab {
namespace {

using namespace Qt::StringLiterals;

constexpr int maximumValues = 100;

void requireKnownKeys(const QJsonObject& object, const QStringList& others) {
    QStringList known = others;
    for (const RangeList& list : rangeLists) {
        known << QLatin1String(list.key);
    }
    for (const QString& key : object.keys()) {
        if (!known.contains(key)) {
            throw Error(
                Text::tr("The augmentation has an unknown key “%1”. Known keys: %2.").arg(key, known.join(u", ")));
        }
    }
}

QJsonObject objectAt(const QJsonObject& parent, const QString& key) {
    if (parent.contains(key) && !parent[key].isObject()) {
        throw Error(Text::tr("“%1” must be an object, in braces.").arg(key));
    }
    return parent[key].toObject();
}

AugmentRanges readRanges(const QJsonObject& object, AugmentRanges ranges) {
    for (const RangeList& list : rangeLists) {
        const QJsonValue value = object[QLatin1String(list.key)];
        if (value.isUndefined()) {
            continue;
        }
        const QJsonArray array = value.isArray() ? value.toArray() : QJsonArray{value};
        if (array.size() > maximumValues ||
            !std::all_of(array.begin(), array.end(), [](auto item) { return item.isDouble(); })) {
            throw Error(
                Text::tr("“%1” must be a list of at most %2 numbers.").arg(QLatin1String(list.key)).arg(maximumValues));
        }
        (ranges.*list.values).clear();
        for (const QJsonValue item : array) {
            ranges.keep(list, item.toDouble());
        }
    }
    return ranges;
}

/// The lists that differ from `inherited`, or all of them.
QJsonObject writeRanges(const AugmentRanges& ranges, const AugmentRanges* inherited) {
    QJsonObject object;
    for (const RangeList& list : rangeLists) {
        if (inherited == nullptr || ranges.*list.values != inherited->*list.values) {
            QJsonArray array;
            std::ranges::for_each(ranges.*list.values, [&](double value) { array.append(value); });
            object[QLatin1String(list.key)] = array;
        }
    }
    return object;
}

} // namespace

AugmentSettings RangeList::settingsAt(double value) const {
    AugmentSettings settings{.timeCompensation = values != &AugmentRanges::uncompensatedCents};
    settings.setValue(parameter, value);
    return settings;
}

QString RangeList::title() const {
    return values == &AugmentRanges::uncompensatedCents ? Text::tr("Transpose like tape") : titleOf(parameter);
}

void AugmentRanges::keep(const AugmentSettings& settings) {
    for (const RangeList& list : rangeLists) {
        if (list.parameter != AugmentParameter::Transpose ||
            list.settingsAt(0).timeCompensation == settings.timeCompensation) {
            keep(list, settings.value(list.parameter));
        }
    }
}

AugmentRanges AugmentRanges::paper() {
    const std::vector<double> cents{-300, -200, -100, 100, 200, 300};
    return {{0.1, 0.3, 0.6, 1.5, 2, 3}, {0.6, 1.5, 2, 3}, cents, cents, cents};
}

void AugmentRanges::keep(const RangeList& list, double value) {
    requireInRange(list.parameter, value);
    std::vector<double>& values = this->*list.values;
    if (value != limitsOf(list.parameter).neutral && !std::ranges::binary_search(values, value)) {
        values.insert(std::ranges::lower_bound(values, value), value);
    }
}

std::vector<AugmentSettings> AugmentRanges::settings(AugmentStrategy strategy) const {
    const RangeList& list = rangeLists[static_cast<std::size_t>(strategy)];
    std::vector<AugmentSettings> result;
    const auto addShifted = [&](AugmentSettings settings) {
        for (const double cents : envelopeCents) {
            settings.envelopeCents = cents;
            result.push_back(settings);
        }
    };
    for (const double value : this->*list.values) {
        result.push_back(list.settingsAt(value));
        if (list.parameter == AugmentParameter::Transpose) {
            addShifted(result.back());
        }
    }
    if (strategy == AugmentStrategy::Transpose && transposeCents.empty() && uncompensatedCents.empty()) {
        addShifted({});
    }
    return result;
}

std::vector<AugmentSettings> AugmentRanges::settings() const {
    std::vector<AugmentSettings> result;
    for (const AugmentStrategy strategy : augmentStrategies) {
        std::ranges::copy(settings(strategy), std::back_inserter(result));
    }
    return result;
}

const AugmentRanges& Augmentation::rangesFor(const QString& drum) const {
    const auto own = drums.find(drum);
    return own == drums.end() ? common : own->second;
}

AugmentRanges Augmentation::sharedBy(const QStringList& drumNames) const {
    AugmentRanges shared = drumNames.isEmpty() ? common : rangesFor(drumNames.first());
    for (const QString& drum : drumNames) {
        for (const RangeList& list : rangeLists) {
            std::erase_if(shared.*list.values, [&](double value) {
                return !std::ranges::binary_search(rangesFor(drum).*list.values, value);
            });
        }
    }
    return shared;
}

std::vector<AugmentSettings> Augmentation::everySetting() const {
    std::vector<AugmentSettings> result = common.settings();
    QSet<QString> names;
    for (const auto& [drum, ranges] : drums) {
        std::ranges::copy(ranges.settings(), std::back_inserter(result));
    }
    std::erase_if(result, [&](const AugmentSettings& settings) {
        const qsizetype before = names.size();
        names.insert(settings.name());
        return names.size() == before;
    });
    return result;
}

QJsonObject Augmentation::toJson() const {
    QJsonObject section = writeRanges(common, nullptr);
    QJsonObject byDrum;
    for (const auto& [drum, ranges] : drums) {
        byDrum[drum] = writeRanges(ranges, &common);
    }
    if (!byDrum.isEmpty()) {
        section[u"drums"] = byDrum;
    }
    return section;
}

Augmentation Augmentation::fromJson(const QJsonObject& section) {
    requireKnownKeys(section, {u"preset"_s, u"drums"_s});
    const bool hasPreset = section.contains(u"preset");
    if (hasPreset && section[u"preset"].toString() != u"paper") {
        throw Error(Text::tr("The only augmentation “preset” is “paper”."));
    }
    Augmentation augmentation{.common = readRanges(section, hasPreset ? AugmentRanges::paper() : AugmentRanges{})};
    const QJsonObject byDrum = objectAt(section, u"drums"_s);
    for (const QString& drum : byDrum.keys()) {
        const QJsonObject own = objectAt(byDrum, drum);
        requireKnownKeys(own, {});
        const bool isBuiltIn = ClassMap().drums().contains(drum, Qt::CaseInsensitive);
        augmentation.drums[isBuiltIn ? drum.toUpper() : drum] = readRanges(own, augmentation.common);
    }
    return augmentation;
}

} // namespace flamlab
