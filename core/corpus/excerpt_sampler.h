#pragma once

#include "core/augment/ranges.h"
#include "core/base/task.h"
#include "core/corpus/excerpts.h"
#include "core/corpus/feature_cache.h"

#include <QStringList>

namespace flamlab {

class VariantPool;

struct SamplerOptions {
    QStringList drums;
    Augmentation augmentation;
    /// Those of its strategies to use. Each transformed example takes one of them, with equal chances.
    std::vector<AugmentStrategy> strategies;
    /// The share of excerpts that are not transformed. 0 counts the original as one among the copies.
    double originalShare = 0.25;
    /// How often, on average, each transformed frame is learnt from.
    double reuse = 4;
    std::uint64_t seed = 0;

    /// Whether any clip will be transformed, for which it needs its sound.
    [[nodiscard]] bool transforms() const;
};

/// Draws evenly from the clips' frames, and from transformed copies that worker threads make just ahead of need.
class ExcerptSampler final : public ExcerptSource {
public:
    /// The clips, of which there is at least one, and the cache must outlive the sampler.
    ExcerptSampler(const std::vector<Clip>& clips, SamplerOptions options, FeatureCache& cache, const Task& task);
    ~ExcerptSampler() override;

    [[nodiscard]] bool differsByDrum() const override;
    Excerpts draw(const ExcerptRequest& request) override;
    std::vector<std::vector<const Clip*>> drawTransformed(const ExcerptRequest& request) override;

private:
    /// Null where the network's ranges are empty.
    VariantPool* poolFor(std::optional<int> drum);
    /// The request's pool, moved to its step, and the chance that an excerpt does not come from it.
    std::pair<const VariantPool*, double> advance(const ExcerptRequest& request);

    const std::vector<Clip>& m_clips;
    SamplerOptions m_options;
    FeatureCache& m_cache;
    Task m_task;
    std::vector<FrameCount> m_clipEnds;
    std::vector<std::pair<AugmentRanges, std::unique_ptr<VariantPool>>> m_pools;
};

} // namespace flamlab
