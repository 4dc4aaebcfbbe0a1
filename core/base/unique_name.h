#pragma once

#include <QSet>
#include <QString>

namespace flamlab {

/// The name, or NAME-2 and so on if it is among the `taken` in any case. The result joins them.
inline QString uniqueName(const QString& name, QSet<QString>& taken) {
    QString unique = name;
    for (int number = 2; taken.contains(unique.toCaseFolded()); ++number) {
        unique = name + '-' + QString::number(number);
    }
    taken.insert(unique.toCaseFolded());
    return unique;
}

} // namespace flamlab
