#pragma once

namespace flamlab {

class Desk;

/// The commands that save and revert. Leaving a recording saves it, and stays if that fails unless the user decides
/// otherwise.
void addSaving(Desk& desk);

} // namespace flamlab
