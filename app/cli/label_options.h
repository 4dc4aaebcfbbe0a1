#pragma once

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/labels/label_files.h"

#include <ranges>

namespace flamlab::cli {

/// The `--class-map FILE` option of every command that reads labels.
class ClassMapOption {
public:
    Parameter parameter() {
        return {"--class-map FILE", Text::tr("Sorts labels into classes, on top of the default map"), &m_path};
    }

    /// Empty without the option.
    [[nodiscard]] const QString& path() const { return m_path; }
    /// The default map without the option. Throws Error.
    [[nodiscard]] ClassMap classMap() const { return readClassMap(m_path); }

private:
    QString m_path;
};

/// What `--format` takes, as a list for its help.
inline QString labelFormatIds() {
    return (labelFormats() | std::views::transform(&LabelFormat::id) | std::ranges::to<QStringList>()).join(", ");
}

/// `--rate HZ`, for label files that count samples.
inline Parameter rateParameter(std::optional<double>& rateHz) {
    return {"--rate HZ", Text::tr("The sample rate, for times given in samples"), &rateHz};
}

inline Parameter quantiseParameter(bool& quantise) {
    return {"--quantise", Text::tr("Move the hits to their places in the beat grid"), &quantise};
}

} // namespace flamlab::cli
