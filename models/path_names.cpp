#include "models/path_names.h"

#include <algorithm>

namespace flamlab {

QString distinctEnding(const QString& path, const QStringList& others) {
    for (qsizetype parts = 1;; ++parts) {
        const QString ending = path.section(u'/', -parts, -1, QString::SectionSkipEmpty);
        const auto endsAlike = [&](const QString& other) { return other != path && other.endsWith(u'/' + ending); };
        if (parts >= path.count(u'/') || std::ranges::none_of(others, endsAlike)) {
            return ending;
        }
    }
}

} // namespace flamlab
