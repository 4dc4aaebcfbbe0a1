#include "core/learn/backend.h"

#include "core/base/installation.h"

namespace flamlab {

QFunctionPointer torchFunction(const char* name) {
    // OpenBLAS starts a thread for each core as it loads. They would compete with the shards and chunks.
    [[maybe_unused]] static const bool singleThreaded = qputenv("OPENBLAS_NUM_THREADS", "1");
    return moduleFunction("torch", name);
}

const Backend& backend() {
    static const Backend* const loaded = reinterpret_cast<const Backend* (*)()>(torchFunction("flamlabBackend"))();
    return *loaded;
}

} // namespace flamlab
