#pragma once

#include "widgets/theme/theme.h"

#include <QString>

namespace flamlab {

/// What the settings dialog sets.
struct Preferences {
    ThemeMode themeMode = ThemeMode::Dark;
    /// Such as "fr"; empty for the system's.
    QString language;
    /// Empty for the system's default.
    QString soundDeviceId;

    static Preferences load();
    void save() const;
};

void addRecentPath(const QString& path);

} // namespace flamlab
