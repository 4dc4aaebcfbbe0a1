#include "app/window/preferences.h"

#include "models/settings.h"

namespace flamlab {
namespace {

constexpr qsizetype recentCount = 10;

} // namespace

Preferences Preferences::load() {
    return {settings::theme.get() == "light" ? ThemeMode::Light : ThemeMode::Dark, settings::language.get(),
            settings::soundDeviceId.get()};
}

void Preferences::save() const {
    settings::theme.set(themeMode == ThemeMode::Light ? "light" : "dark");
    settings::language.set(language);
    settings::soundDeviceId.set(soundDeviceId);
}

void addRecentPath(const QString& path) {
    QStringList paths = QStringList{path} + settings::recentPaths.get();
    paths.removeDuplicates();
    settings::recentPaths.set(paths.mid(0, recentCount));
}

} // namespace flamlab
