#pragma once

#include <QVariant>
#include <optional>
#include <variant>

/// Everything that the window remembers from run to run. Users' files hold these keys and types, so neither may change.
namespace flamlab::settings {

namespace store {

/// Invalid if nothing is stored that converts to `type`.
QVariant read(const QString& key, QMetaType type);
void write(const QString& key, const QVariant& value);
/// With all the keys beneath it.
void remove(const QString& key);

template <typename Value>
std::optional<Value> find(const QString& key) {
    const QVariant stored = read(key, QMetaType::fromType<Value>());
    return stored.isValid() ? std::optional(stored.value<Value>()) : std::nullopt;
}

} // namespace store

template <typename Value>
struct Setting {
    const char* key;
    /// Until one is stored. Texts and lists start empty.
    std::conditional_t<std::is_arithmetic_v<Value>, Value, std::monostate> usual{};

    [[nodiscard]] std::optional<Value> find() const { return store::find<Value>(key); }
    [[nodiscard]] Value get() const {
        if constexpr (std::is_arithmetic_v<Value>) {
            return find().value_or(usual);
        } else {
            return find().value_or(Value());
        }
    }
    void set(const Value& value) const { store::write(key, QVariant::fromValue(value)); }
};

/// Settings of one type, whose names are known only at run time.
template <typename Value>
struct Group {
    const char* prefix;

    [[nodiscard]] std::optional<Value> find(const QString& name) const { return store::find<Value>(keyOf(name)); }
    void set(const QString& name, const Value& value) const { store::write(keyOf(name), QVariant::fromValue(value)); }
    void remove(const QString& name) const { store::remove(keyOf(name)); }
    void clear() const { store::remove(prefix); }
    [[nodiscard]] QString keyOf(const QString& name) const { return QString(prefix) + u'/' + name; }
};

/// "light" or "dark".
inline constexpr Setting<QString> theme{"theme"};
/// Such as "fr"; empty for the system's.
inline constexpr Setting<QString> language{"language"};
/// Empty for the system's default.
inline constexpr Setting<QString> soundDeviceId{"soundDevice"};
/// Newest first.
inline constexpr Setting<QStringList> recentPaths{"recent"};
/// By the command's id, in the form of ActionSpec::keys.
inline constexpr Group<QString> keys{"keys"};

inline constexpr Setting<QByteArray> windowGeometry{"layout/window"};
/// By the splitter's object name.
inline constexpr Group<QByteArray> splitterStates{"layout"};
inline constexpr Setting<bool> followsPlayhead{"view/follow", true};
inline constexpr Setting<double> waveformGainDb{"view/gain"};
/// An McmsView.
inline constexpr Setting<unsigned> mcmsView{"view/mcms"};
inline constexpr Setting<double> mcmsContrast{"view/contrast"};

/// Each is a list of a name and a path.
inline constexpr Setting<QVariantList> knownNetworks{"networks/known"};
/// Empty for none. Until one is stored, the bundled network is chosen.
inline constexpr Setting<QString> currentNetworkPath{"networks/current"};

/// By the id of the command that switches it.
inline constexpr Group<bool> annotateSwitches{"annotate"};
/// A row of the list of ways to snap.
inline constexpr Setting<int> snapIndex{"annotate/snap"};
inline constexpr Setting<int> compareToleranceMs{"annotate/compareToleranceMs", 50};
/// A LabelFormat's id.
inline constexpr Setting<QString> exportFormatId{"annotate/exportFormat"};
/// From drums to thresholds, by a hash of the document's and the network's paths.
inline constexpr Group<QVariantMap> thresholds{"thresholds"};

/// The Augmentation that was kept by ear.
inline constexpr Setting<QString> keptRangesJson{"augment/ranges"};

inline constexpr Setting<QStringList> trainDataFolders{"train/data"};
inline constexpr Setting<QStringList> trainHitFolders{"train/hits"};
inline constexpr Setting<QString> trainClassMapPath{"train/classMap"};
inline constexpr Setting<QByteArray> trainRecipeJson{"train/recipe"};
/// 0 for the recipe's own budget.
inline constexpr Setting<double> trainSeconds{"train/seconds"};
inline constexpr Setting<int> trainSeed{"train/seed"};
inline constexpr Setting<bool> trainWantsBaseline{"train/baseline", true};
inline constexpr Setting<QString> trainRunsFolder{"train/runs"};
inline constexpr Setting<bool> trainFollowsAugment{"train/followsAugment"};
/// A map for each run.
inline constexpr Setting<QVariantList> trainQueue{"train/queue"};
/// By the render dialog's field: "midi", "hits", "backing" and "out".
inline constexpr Group<QString> renderFolders{"render"};

} // namespace flamlab::settings
