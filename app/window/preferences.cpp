#include "app/window/preferences.h"

#include "core/base/installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace flamlab {
namespace {

constexpr qsizetype recentCount = 10;

bool install(const QString& name, const QString& language, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(name + '_' + language, folder) && QCoreApplication::installTranslator(translator);
}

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

QStringList availableLanguages() {
    QStringList languages{"en"};
    for (const QFileInfo& file : QDir(dataPath("translations")).entryInfoList({"flamlab_*.qm"})) {
        languages.append(file.baseName().section('_', 1));
    }
    languages.removeDuplicates();
    return languages;
}

void installTranslations(const QString& language) {
    const QStringList available = availableLanguages();
    const QStringList wanted = QStringList{language} + QLocale::system().uiLanguages() + QStringList{"en"};
    for (const QString& name : wanted) {
        if (const QString code = name.section('-', 0, 0); available.contains(code)) {
            install("flamlab", code, dataPath("translations"));
            install("qtbase", code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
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
