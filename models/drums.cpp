#include "models/drums.h"

#include <QStringList>

namespace flamlab {

int drumLook(const QString& drum) {
    static const QStringList builtIn{"KD", "SD", "HH", "TT", "CY", "OT"};
    const qsizetype index = builtIn.indexOf(drum);
    return index >= 0 ? index : builtIn.size() + qChecksum(drum.toUtf8()) % (drumLookCount - builtIn.size());
}

} // namespace flamlab
