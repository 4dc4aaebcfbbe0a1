#pragma once

#include "models/recording.h"

#include <QObject>
#include <optional>

namespace flamlab {

class AudioOutput;
class Document;
class DocumentStore;
class Hearing;
class Jobs;
class Networks;
class TimeAxis;
class Transport;

enum class Severity { Information, Warning, Failure };

/// What the workspaces share. Its parts last as long as it does, through any change of recording, so connections to
/// them last too. Everything here is for the GUI thread.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(std::unique_ptr<AudioOutput> output, QObject* parent = nullptr);
    ~Session() override;

    [[nodiscard]] Jobs& jobs() const;
    [[nodiscard]] TimeAxis& timeAxis() const;
    /// It clicks at the document's onsets.
    [[nodiscard]] Transport& transport() const;
    [[nodiscard]] Networks& networks() const;
    [[nodiscard]] Hearing& hearing() const;
    [[nodiscard]] Document& document() const;
    [[nodiscard]] DocumentStore& documentStore() const;
    /// Null while none is open. It may still be loading.
    [[nodiscard]] RecordingPtr recording() const;

    /// The session's one object of a QObject type, made from `Session&` on first use: for state that several
    /// workspaces share, such as a recipe. Whichever of them is built first finds it here.
    template <typename Part>
    Part& shared() {
        auto* part = findChild<Part*>(QString(), Qt::FindDirectChildrenOnly);
        if (part == nullptr) {
            part = new Part(*this);
            part->setParent(this);
        }
        return *part;
    }

    /// Opens in the background, with the given labels or else those beside it. If that fails, the open one stays.
    void openRecording(const QString& audioPath, const QString& labelPath = {});
    /// Opens the recording unless it is open, then shows the time close up with the playhead on it, and may play it.
    void showAt(const QString& audioPath, double seconds, bool audition = false);
    /// The synthesised song, with its exact labels.
    void openDemo();

    /// `mayLeave` is asked before another recording replaces the open one, and before the window closes.
    void addLeaveGuard(QObject* owner, std::function<bool()> mayLeave);
    [[nodiscard]] bool mayLeaveRecording();

    /// Plain text for the user. Information passes through the status bar; the rest stays in the banner.
    void report(Severity severity, const QString& message);
    /// Runs `action`. Returns false if it threw an Error, which is then reported.
    bool attempt(const std::function<void()>& action);

signals:
    /// Another recording is open. Its length and rate are known; its sound may still be loading.
    void recordingChanged();
    /// More of it can be drawn.
    void recordingGrew();
    void recordingLoaded();
    void reported(flamlab::Severity severity, const QString& message);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flamlab
