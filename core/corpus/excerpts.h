#pragma once

#include "core/corpus/clip.h"

#include <optional>

namespace flamlab {

struct ExcerptRequest {
    /// Counted from 0. Requests come in the order of their steps, and a step's excerpts are always the same.
    qint64 step = 0;
    int count = 0;
    FrameCount frames = 0;
    /// The index of the drum whose own network will learn from them; none for a network that all drums share.
    std::optional<int> drum;
};

struct Excerpts {
    /// count × frames × bands × windows.
    std::vector<float> features;
    /// count × frames × drums: 1 in the frame nearest to each hit.
    std::vector<float> hits;
};

/// Random excerpts of training clips.
class ExcerptSource {
public:
    virtual ~ExcerptSource() = default;

    /// Whether the drums differ in their transformations. If not, their networks can share one request.
    [[nodiscard]] virtual bool differsByDrum() const = 0;
    /// May wait for a transformation, and throw Cancelled.
    virtual Excerpts draw(const ExcerptRequest& request) = 0;
    /// For a method that cuts its own excerpts: for each, enough transformed clips to fill it end to end, or none
    /// for an original. They last until the next request. May wait and throw like `draw`.
    virtual std::vector<std::vector<const Clip*>> drawTransformed(const ExcerptRequest& request) = 0;
};

} // namespace flamlab
