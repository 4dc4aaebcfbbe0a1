#pragma once

#include <QStringList>

namespace flamlab {

/// The codes of the languages that ship with Flamlab, such as "en" and "fr".
QStringList installedLanguages();

/// Translates Flamlab's and Qt's texts into the language with this code or, failing that, into the first of the
/// system's that is installed. Call it once, before any text is made. Until then plurals read "2 hit(s)".
void useLanguage(const QString& code = {});

} // namespace flamlab
