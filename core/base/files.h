#pragma once

#include <QByteArray>
#include <QString>
#include <functional>

class QIODevice;
class QJsonObject;

namespace flamlab {

// Every function here throws Error, naming the file and the cause.

inline constexpr qint64 mebibyte = qint64{1} << 20;

/// A whole file. One larger than the limit is refused unread.
QByteArray readFile(const QString& path, qint64 limitBytes);

/// Replaces a file atomically: after any failure or exception the old one is intact.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

void makeFolder(const QString& path);

/// Refuses an output that is the input under any name.
void requireDifferentFiles(const QString& inputPath, const QString& outputPath);

/// Names one of Flamlab's JSON formats, and the newest version that this program reads and writes.
struct FormatTag {
    const char* name;
    int version;
};

/// Adds the tag as the keys "format" and "version".
QJsonObject tagged(QJsonObject object, FormatTag tag);
/// Refuses another format, or a newer version. `path` is for the message.
void requireFormat(const QJsonObject& object, FormatTag tag, const QString& path);

QJsonObject parseJsonObject(const QByteArray& bytes, const QString& path);
QJsonObject readJsonFile(const QString& path, FormatTag tag, qint64 limitBytes = 64 * mebibyte);
void writeJsonFile(const QString& path, const QJsonObject& object, FormatTag tag);

} // namespace flamlab
