#include "app/window/workspace.h"

#include <array>

namespace flamlab {

WorkspaceFactory& workspaceFactory(WorkspaceId id) noexcept {
    static std::array<WorkspaceFactory, static_cast<std::size_t>(WorkspaceId::Results) + 1> factories{};
    return factories[static_cast<std::size_t>(id)];
}

} // namespace flamlab
