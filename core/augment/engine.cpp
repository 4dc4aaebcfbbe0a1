#include "core/augment/engine.h"

#include "core/augment/dsp/chain.h"
#include "core/augment/dsp/source_stream.h"
#include "core/base/error.h"

#include <cmath>

namespace flamlab {
namespace {

constexpr std::size_t blockLength = 512;
constexpr double crossfadeSeconds = 0.012;

void requireStretch(double stretch) {
    constexpr double slack = 1e-6;
    if (std::isnan(stretch) || stretch < minimumStretch - slack || stretch > maximumStretch + slack) {
        throw Error(::flamlab::Text::tr("The playing speed must lie between %1 and %2, but is %3.")
                        .arg(1 / maximumStretch)
                        .arg(1 / minimumStretch)
                        .arg(1 / stretch));
    }
}

} // namespace

struct AugmentEngine::State {
    int rateHz;
    int channels;
    SoundSource source;
    Pace pace;
    dsp::ChainControls controls{{}, {}};
    /// Where the first chain after a seek starts.
    SampleCount origin = 0;
    std::unique_ptr<dsp::SourceStream> stream;
    std::unique_ptr<dsp::Chain> chain;
    dsp::Crossfade crossfade;

    void renderBlock(std::span<float> block);
    void replaceChain();
};

void AugmentEngine::State::renderBlock(std::span<float> block) {
    chain->render(block);
    crossfade.apply(block);
}

void AugmentEngine::State::replaceChain() {
    const SampleCount position = std::llround(chain->sourcePosition());
    std::vector<float> ending(stream->samplesIn(crossfadeSeconds) * channels);
    renderBlock(ending);
    crossfade = {std::move(ending), channels};
    chain = std::make_unique<dsp::Chain>(*stream, position, controls, pace);
}

AugmentEngine::AugmentEngine(int rateHz, int channels, SoundSource source, Pace pace)
    : m_state(std::make_unique<State>(
          State{.rateHz = rateHz, .channels = channels, .source = std::move(source), .pace = pace})) {}

AugmentEngine::~AugmentEngine() = default;

void AugmentEngine::configure(const AugmentSettings& settings, const Monitoring& monitoring) {
    settings.validate();
    requireStretch(monitoring.stretch);
    requireStretch(1 / monitoring.tapeSpeed);
    m_state->controls = dsp::ChainControls(settings, monitoring);
}

void AugmentEngine::seek(SampleCount position) {
    m_state->chain.reset();
    m_state->crossfade = {};
    m_state->origin = position;
}

void AugmentEngine::render(std::span<float> interleaved) {
    State& state = *m_state;
    if (!state.chain) {
        state.stream =
            std::make_unique<dsp::SourceStream>(state.rateHz, state.channels, std::ref(state.source), state.origin);
        state.chain = std::make_unique<dsp::Chain>(*state.stream, state.origin, state.controls, state.pace);
    } else if (state.chain->canFollow(state.controls)) {
        state.chain->follow(state.controls);
    } else {
        state.replaceChain();
    }
    while (!interleaved.empty()) {
        const std::size_t count = std::min(interleaved.size(), blockLength * state.channels);
        state.renderBlock(interleaved.first(count));
        state.stream->advanceTo(std::llround(state.chain->sourcePosition()));
        interleaved = interleaved.subspan(count);
    }
}

double AugmentEngine::sourcePosition() const {
    return m_state->chain ? m_state->chain->sourcePosition() : static_cast<double>(m_state->origin);
}

} // namespace flamlab
