#pragma once

#include "app/cli/command.h"
#include "core/base/outputs.h"

namespace flamlab::cli {

/// The `--replace` option of every command that writes.
class ReplaceOption {
public:
    Parameter parameter() {
        return {"--replace", Text::tr("Also replaces files that Flamlab did not write, or that have changed since"),
                &m_given};
    }

    /// For a command that reads these files.
    [[nodiscard]] Outputs outputs(const QStringList& inputPaths = {}) const {
        return Outputs().protect(inputPaths).allowReplacingAny(m_given);
    }

private:
    bool m_given = false;
};

} // namespace flamlab::cli
