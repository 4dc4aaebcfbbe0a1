#pragma once

#include <QString>

namespace flamlab::testing {

/// Sends settings, autosaves and caches to this folder, for this program and those that it starts.
void useScratchSettings(const QString& folder);

} // namespace flamlab::testing
