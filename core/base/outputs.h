#pragma once

#include <QMultiHash>
#include <QStringList>
#include <functional>
#include <optional>

namespace flamlab {

// Most formats have no room to say who wrote them. So each output has a receipt in the hidden subfolder .flamlab, with
// a digest that no longer fits once a person has changed the file.

enum class Content { Labels, Predictions, Other };

/// What Flamlab wrote into a file.
struct Origin {
    Content content = Content::Other;
    /// For predictions and stems, the recording that they come from.
    QString recording;
};

struct Receipt {
    Origin origin;
    /// The file still holds what Flamlab wrote.
    bool isUnchanged = false;
    /// It is of version 1, whose writer closed the gaps in a recording and so timed later hits early.
    bool closedGaps = false;
};

/// Empty if the file is missing, or has no receipt. Throws Error for a damaged or newer one.
std::optional<Receipt> receiptOf(const QString& path);
QString receiptFolder(const QString& folder);

/// Writes the outputs of one command or export. It replaces only a file that Flamlab wrote and that nobody has changed
/// since, and not labels by predictions, unless the user has agreed. It never replaces an input. Failures throw Error.
class Outputs {
public:
    /// Empty and missing paths are ignored.
    Outputs& protect(const QStringList& inputPaths);
    /// The user has agreed to replace any file, with `--replace`.
    Outputs& allowReplacingAny(bool allowed);
    /// The user has agreed to replace this one, in a dialog.
    Outputs& allowReplacing(const QString& path);

    [[nodiscard]] bool isAgreed(const QString& path) const { return m_anyAgreed || m_agreedPaths.contains(path); }
    /// Refuses a path that `write` would refuse, so that a command can do so before its work.
    void require(const QString& path, Content content = Content::Other) const;

    /// The receipt comes first, so that no interruption leaves predictions that pass for labels.
    void write(const QString& path, const QByteArray& bytes, const Origin& origin = {}) const;
    /// For sound and other large files, which `produce` writes to `path` atomically.
    void write(const QString& path, const std::function<void()>& produce, const Origin& origin = {}) const;

private:
    /// By size and time of change, which all names of one file share.
    QMultiHash<std::pair<qint64, qint64>, QString> m_inputs;
    QStringList m_agreedPaths;
    bool m_anyAgreed = false;
};

} // namespace flamlab
