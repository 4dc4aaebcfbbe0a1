#include "app/cli/training_options.h"

namespace flamlab::cli {
namespace {

class TrainCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Train a network on labelled recordings"); }

    std::vector<Parameter> parameters() override { return m_options.parameters(); }

    int run() override {
        const TrainingRequest request = m_options.request();
        const RunResult result = [&] {
            ProgressBar bar(Text::tr("Training"));
            return train(request, consoleObserver(bar), bar.task());
        }();
        printResult(RunFolder(request.outFolder).modelPath());
        printResult(Text::tr("%1 steps in %2 s on %3, at %4 frames a second. On the validation tracks:")
                        .arg(result.steps)
                        .arg(result.seconds, 0, 'f', 1)
                        .arg(result.device)
                        .arg(static_cast<double>(result.frames) / result.stepSeconds, 0, 'f', 0));
        const Scores scores = pooledScores(result.validation);
        for (const QString& drum : result.drums) {
            const Counts counts = scores.of(drum);
            printResult(drum + '\t' +
                        Text::tr("precision %1\trecall %2\tF %3")
                            .arg(counts.precision(), 0, 'f', 3)
                            .arg(counts.recall(), 0, 'f', 3)
                            .arg(counts.f(), 0, 'f', 3));
        }
        return 0;
    }

private:
    TrainingOptions m_options;
};

const Registration<TrainCommand> trainRegistration("train");

} // namespace
} // namespace flamlab::cli
