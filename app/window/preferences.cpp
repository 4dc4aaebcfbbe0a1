#include "app/window/preferences.h"

#include <QSettings>

namespace flamlab {
namespace {

constexpr qsizetype recentCount = 10;

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    return {settings.value("theme").toString() == "light" ? ThemeMode::Light : ThemeMode::Dark,
            settings.value("language").toString(), settings.value("soundDevice").toString()};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("theme", themeMode == ThemeMode::Light ? "light" : "dark");
    settings.setValue("language", language);
    settings.setValue("soundDevice", soundDeviceId);
}

QStringList recentPaths() {
    return QSettings().value("recent").toStringList();
}

void addRecentPath(const QString& path) {
    QStringList paths = QStringList{path} + recentPaths();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, recentCount));
}

} // namespace flamlab
