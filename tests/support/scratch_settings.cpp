#include "tests/support/scratch_settings.h"

#include <QCoreApplication>
#include <QFile>
#include <QSettings>
#include <QStandardPaths>

namespace flamlab::testing {

void useScratchSettings(const QString& folder) {
    QCoreApplication::setOrganizationName("Flamlab");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, QFile::encodeName(folder));
    }
    if (!QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).startsWith(folder)) {
        QStandardPaths::setTestModeEnabled(true); // This system does not heed those variables.
    }
}

} // namespace flamlab::testing
