#include "core/base/language.h"

#include "core/base/installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace flamlab {
namespace {

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

QString chooseLanguage(const QString& wantedCode) {
    const QStringList installed = installedLanguages();
    for (const QString& name : QStringList{wantedCode} + QLocale::system().uiLanguages()) {
        if (QString code = name.section('-', 0, 0); installed.contains(code)) {
            return code;
        }
    }
    return "en";
}

} // namespace

QStringList installedLanguages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(dataPath("translations")).entryInfoList({"flamlab_*.qm"})) {
        codes.append(file.baseName().section('_', 1));
    }
    return codes;
}

void useLanguage(const QString& code) {
    // English lies beneath every language, so that a text still untranslated has its plural forms.
    installCatalogue("flamlab_en", dataPath("translations"));
    if (const QString chosen = chooseLanguage(code); chosen != "en") {
        installCatalogue("flamlab_" + chosen, dataPath("translations"));
        installCatalogue("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace flamlab
