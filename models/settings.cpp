#include "models/settings.h"

#include <QSettings>

namespace flamlab::settings::store {

QVariant read(const QString& key, QMetaType type) {
    QVariant stored = QSettings().value(key);
    return stored.convert(type) ? stored : QVariant();
}

void write(const QString& key, const QVariant& value) {
    QSettings().setValue(key, value);
}

void remove(const QString& key) {
    QSettings().remove(key);
}

} // namespace flamlab::settings::store
