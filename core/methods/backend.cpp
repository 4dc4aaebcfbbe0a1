#include "core/methods/backend.h"

#include "core/base/installation.h"

namespace flamlab {

const Backend& backend() {
    static const Backend* const loaded = [] {
        // OpenBLAS starts a thread for each core as it loads. They would compete with the shards and chunks.
        qputenv("OPENBLAS_NUM_THREADS", "1");
        return reinterpret_cast<const Backend* (*)()>(moduleFunction("torch", "flamlabBackend"))();
    }();
    return *loaded;
}

} // namespace flamlab
