#include "tests/support/released.h"

#include <QFileInfo>
#include <filesystem>

namespace flamlab::testing {

QString releasedFile(const QString& relativePath) {
    return QStringLiteral(FLAMLAB_RELEASED_DIR "/") + relativePath;
}

QString copyReleased(const QString& relativePath, const QString& toPath) {
    const std::filesystem::path target = QFileInfo(toPath).filesystemAbsoluteFilePath();
    std::filesystem::create_directories(target.parent_path());
    std::filesystem::copy(QFileInfo(releasedFile(relativePath)).filesystemFilePath(), target,
                          std::filesystem::copy_options::recursive);
    return toPath;
}

} // namespace flamlab::testing
