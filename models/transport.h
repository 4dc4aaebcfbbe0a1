#pragma once

#include "core/augment/settings.h"
#include "models/recording.h"

#include <QObject>
#include <optional>

namespace flamlab {

class AudioOutput;
class TimeAxis;

/// How a speed other than 1 sounds.
enum class SlowMode { KeepPitch, Tape };

/// Plays a recording with a click for each label. It lives on the GUI thread and never waits for the sound device.
/// Without a device the playhead still runs, in silence.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr double minimumSpeed = 0.1;
    static constexpr double maximumSpeed = 2;

    /// The axis's selection is what loops.
    Transport(TimeAxis& axis, std::unique_ptr<AudioOutput> output, QObject* parent = nullptr);
    ~Transport() override;

    /// Stops and rewinds.
    void setRecording(RecordingPtr recording);

    /// Auditions do not count as playing.
    [[nodiscard]] bool isPlaying() const;
    void play();
    void pause();
    void togglePlay();
    /// The playhead: while playing, the time that is leaving the loudspeaker at this very moment.
    [[nodiscard]] double positionSeconds() const;
    void seek(double seconds);

    /// Looping repeats the selection, or without one the whole recording.
    [[nodiscard]] bool isLooping() const;
    void setLooping(bool looping);
    /// Whether playing stays inside the selection.
    [[nodiscard]] bool playsSelectionOnly() const;
    void setPlaysSelectionOnly(bool only);

    [[nodiscard]] double speed() const;
    void setSpeed(double speed);
    [[nodiscard]] SlowMode slowMode() const;
    void setSlowMode(SlowMode mode);

    /// These pause, play something once, and leave the playhead where it is. A hit comes with some pre-roll.
    void audition(double hitSeconds);
    void audition(TimeSpan span);
    /// As it is: without clicks, speed or augmentation.
    void audition(const AudioBuffer& audio);
    /// Where an audition of the recording has got to, while one sounds.
    [[nodiscard]] std::optional<double> auditionSeconds() const;

    /// The labels to click at, in time order. It may be called while playing.
    void setClicks(const Onsets& onsets);
    [[nodiscard]] bool clicksEnabled() const;
    void setClicksEnabled(bool enabled);
    /// From -1, only the recording, to 1, only the clicks. Both are at full level at 0.
    [[nodiscard]] double balance() const;
    void setBalance(double balance);
    [[nodiscard]] bool isMuted(const QString& drum) const;
    void setMuted(const QString& drum, bool muted);
    [[nodiscard]] bool isSoloed(const QString& drum) const;
    void setSoloed(const QString& drum, bool soloed);

    /// Plays the recording through the augmentation engine and then `gain`; changes are heard at once, without a click.
    /// To switch to the original, set neutral settings. Clear it when it is no longer in use, which lets more sound be
    /// buffered.
    void setAugmentation(const AugmentSettings& settings, Solo solo = Solo::Everything, double gain = 1);
    void clearAugmentation();

    /// Empty for the system's default. While the chosen device is absent, the default plays.
    void setDevice(const QString& id);
    /// Answered by devicesListed.
    void listDevices();

signals:
    void playingChanged(bool playing);
    /// After a seek, and about 60 times a second while anything sounds.
    void positionChanged(double seconds);
    void auditionFinished();
    /// Looping, speed, clicks, balance, mute or solo.
    void settingsChanged();
    void devicesListed(const QStringList& ids, const QStringList& names);
    /// Why nothing can be heard.
    void failed(const QString& message);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flamlab
