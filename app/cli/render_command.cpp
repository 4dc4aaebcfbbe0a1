#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "app/cli/replace_option.h"
#include "core/base/error.h"
#include "core/corpus/render/render.h"

namespace flamlab::cli {
namespace {

class RenderCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override { return Text::tr("Make labelled audio from MIDI and one-shots"); }

    std::vector<Parameter> parameters() override {
        return {
            {"--midi PATH", Text::tr("MIDI files, or folders of them"), &m_job.midiPaths, true},
            {"--hits FOLDER", Text::tr("One-shots, as KIT/DRUM/FILE or GROUP/INSTRUMENT/FILE"), &m_job.hitFolders},
            {"--out DIR", Text::tr("Where the recordings and their labels go"), &m_job.outFolder, true},
            {"--excerpts N", Text::tr("Render this many varied excerpts, instead of each file as written"),
             &m_job.excerpts},
            {"--seconds S", Text::tr("The length of an excerpt (default: 12)"), &m_job.excerptSeconds},
            {"--backing PATH", Text::tr("Recordings without drums, to mix into excerpts"), &m_job.backingPaths},
            {"--kits PATTERN", Text::tr("Use only the drum kits with these names"), &m_job.onlyKits},
            {"--except-kits PATTERN", Text::tr("Leave out the drum kits with these names"), &m_job.exceptKits},
            {"--synthesiser", Text::tr("Add the built-in drum synthesiser as a kit"), &m_job.synthesiser},
            {"--whole-part",
             Text::tr("Also write velocities, articulations, beats and stems, for the recipe drum-part"),
             &m_job.wholePart},
            {"--seed N", Text::tr("Another number gives other kits and excerpts"), &m_job.seed},
            m_classMap.parameter(),
            m_replace.parameter(),
        };
    }

    int run() override {
        m_job.classMap = m_classMap.classMap();
        m_job.outputs = m_replace.outputs();
        ProgressBar bar(Text::tr("Rendering"));
        const RenderResult result = renderCorpus(m_job, bar.task());
        for (const QString& problem : result.problems) {
            printError(problem);
        }
        printResult(
            Text::tr("Rendered %n recording(s), %1 minutes in all.", nullptr, static_cast<int>(result.recordings))
                .arg(result.seconds / 60, 0, 'f', 1));
        return result.problems.isEmpty() ? 0 : 1;
    }

private:
    RenderJob m_job;
    ClassMapOption m_classMap;
    ReplaceOption m_replace;
};

const Registration<RenderCommand> renderRegistration("render");

} // namespace
} // namespace flamlab::cli
