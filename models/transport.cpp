#include "models/transport.h"

#include "core/audio/mono.h"
#include "core/labels/drums.h"
#include "models/playback/player.h"
#include "models/time_axis.h"

#include <QSet>
#include <QTimer>

namespace flamlab {

using namespace playback;

namespace {

constexpr double preRollSeconds = 0.15;
constexpr double postRollSeconds = 0.35;
constexpr double shortestLoopSeconds = 0.01;
constexpr int tickIntervalMs = 16;

enum class Activity { Stopped, Playing, AuditioningRecording, AuditioningBuffer };

struct Label {
    double seconds;
    qsizetype drumIndex;
};

void setMembership(QSet<QString>& set, const QString& item, bool member) {
    if (member) {
        set.insert(item);
    } else {
        set.remove(item);
    }
}

} // namespace

struct Transport::State {
    State(Transport& owner, TimeAxis& timeAxis, std::unique_ptr<AudioOutput> output)
        : self(owner), axis(timeAxis), player(std::move(output), [&owner](const QString& message) {
              QMetaObject::invokeMethod(&owner, [&owner, message] { emit owner.failed(message); });
          }) {}

    /// What playing covers, given the selection and the switches.
    [[nodiscard]] TimeSpan range() const {
        const std::optional<TimeSpan> selection = axis.selection();
        const bool confined = (looping || selectionOnly) && selection && selection->seconds() >= shortestLoopSeconds;
        return confined ? *selection : TimeSpan{0, recording->seconds()};
    }

    [[nodiscard]] Programme programmeOf(TimeSpan span, double fromSeconds, bool loops) const {
        const int rateHz = recording->info().rateHz;
        const auto frame = [rateHz](double seconds) { return std::llround(seconds * rateHz); };
        Route route{frame(span.endSeconds)};
        if (loops && frame(span.startSeconds) < route.end) {
            route.loopStart = frame(span.startSeconds);
        }
        return {[sound = recording](SampleCount position, std::span<float> out) { sound->read(position, out); }, rateHz,
                recording->channels(), frame(fromSeconds), route};
    }

    void playFrom(double seconds) {
        const TimeSpan span = range();
        const bool inside = seconds >= span.startSeconds && seconds < span.endSeconds - shortestLoopSeconds / 2;
        change(Activity::Playing, programmeOf(span, inside ? seconds : span.startSeconds, looping));
    }

    void rangeChanged() {
        if (activity != Activity::Playing) {
            return;
        }
        if (const double now = self.positionSeconds(); range().contains(now)) {
            player.reroute(programmeOf(range(), now, looping).route);
        } else {
            playFrom(now);
        }
    }

    void change(Activity next, std::optional<Programme> programme) {
        restingSeconds = self.positionSeconds();
        player.cue(std::move(programme));
        const Activity previous = std::exchange(activity, next);
        if (next == Activity::Stopped) {
            ticker.stop();
        } else if (!ticker.isActive()) {
            ticker.start(tickIntervalMs);
        }
        if ((previous == Activity::Playing) != (next == Activity::Playing)) {
            emit self.playingChanged(next == Activity::Playing);
        }
        emit self.positionChanged(self.positionSeconds());
    }

    void tick() {
        if (!player.status().finished) {
            emit self.positionChanged(self.positionSeconds());
            return;
        }
        const bool auditioned = activity != Activity::Playing;
        change(Activity::Stopped, {});
        if (auditioned) {
            emit self.auditionFinished();
        }
    }

    void chooseClicks() {
        std::vector<int> looks;
        for (const QString& drum : drums) {
            const bool heard = soloed.isEmpty() ? !muted.contains(drum) : soloed.contains(drum);
            looks.push_back(heard ? drumLook(drum) : -1);
        }
        auto chosen = std::make_shared<std::vector<Click>>();
        for (const Label& label : labels) {
            if (looks[label.drumIndex] >= 0) {
                chosen->push_back({label.seconds, looks[label.drumIndex]});
            }
        }
        clicks = std::move(chosen);
    }

    void sendMix() {
        Mix sent = mix;
        if (slowMode == SlowMode::Tape) {
            sent.monitoring.tapeSpeed = speed;
        } else {
            sent.monitoring.stretch = 1 / speed;
        }
        if (clicksEnabled) {
            sent.clicks = clicks;
            sent.soundGain = std::pow(std::min(1.0, 1 - balance), 2);
            sent.clickGain = std::pow(std::min(1.0, 1 + balance), 2);
        }
        player.setMix(std::move(sent));
    }

    template <typename Value>
    void set(Value& setting, Value value) {
        if (std::exchange(setting, value) != value) {
            sendMix();
            emit self.settingsChanged();
        }
    }

    void setDrumSwitch(QSet<QString>& set, const QString& drum, bool on) {
        setMembership(set, drum, on);
        chooseClicks();
        sendMix();
        emit self.settingsChanged();
    }

    Transport& self;
    TimeAxis& axis;
    RecordingPtr recording;
    Activity activity = Activity::Stopped;
    /// The playhead while it is not moving.
    double restingSeconds = 0;

    bool looping = false;
    bool selectionOnly = false;
    double speed = 1;
    SlowMode slowMode = SlowMode::KeepPitch;
    bool clicksEnabled = true;
    double balance = 0;
    QSet<QString> muted;
    QSet<QString> soloed;
    QStringList drums;
    std::vector<Label> labels;
    std::shared_ptr<const std::vector<Click>> clicks;
    /// Holds the augmentation only.
    Mix mix;

    QTimer ticker;
    Player player;
};

Transport::Transport(TimeAxis& axis, std::unique_ptr<AudioOutput> output, QObject* parent)
    : QObject(parent), m_state(std::make_unique<State>(*this, axis, std::move(output))) {
    m_state->ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_state->ticker, &QTimer::timeout, this, [this] { m_state->tick(); });
    connect(&axis, &TimeAxis::selectionChanged, this, [this] {
        if (m_state->looping || m_state->selectionOnly) {
            m_state->rangeChanged();
        }
    });
}

Transport::~Transport() = default;

void Transport::setRecording(RecordingPtr recording) {
    pause();
    m_state->recording = std::move(recording);
    seek(0);
    // The next recording may lack the lane on which a solo would be switched off.
    for (const QString& drum : QStringList(m_state->soloed.begin(), m_state->soloed.end())) {
        setSoloed(drum, false);
    }
}

bool Transport::isPlaying() const {
    return m_state->activity == Activity::Playing;
}

void Transport::play() {
    if (m_state->recording && !isPlaying()) {
        m_state->playFrom(m_state->restingSeconds);
    }
}

void Transport::pause() {
    if (m_state->activity != Activity::Stopped) {
        m_state->change(Activity::Stopped, {});
    }
}

void Transport::togglePlay() {
    isPlaying() ? pause() : play();
}

double Transport::positionSeconds() const {
    return isPlaying() ? m_state->player.status().seconds : m_state->restingSeconds;
}

void Transport::seek(double seconds) {
    m_state->restingSeconds = std::clamp(seconds, 0.0, m_state->recording ? m_state->recording->seconds() : 0);
    if (isPlaying()) {
        m_state->playFrom(m_state->restingSeconds);
    } else {
        emit positionChanged(m_state->restingSeconds);
    }
}

bool Transport::isLooping() const {
    return m_state->looping;
}

void Transport::setLooping(bool looping) {
    m_state->set(m_state->looping, looping);
    m_state->rangeChanged();
}

bool Transport::playsSelectionOnly() const {
    return m_state->selectionOnly;
}

void Transport::setPlaysSelectionOnly(bool only) {
    m_state->set(m_state->selectionOnly, only);
    m_state->rangeChanged();
}

double Transport::speed() const {
    return m_state->speed;
}

void Transport::setSpeed(double speed) {
    m_state->set(m_state->speed, std::clamp(speed, minimumSpeed, maximumSpeed));
}

SlowMode Transport::slowMode() const {
    return m_state->slowMode;
}

void Transport::setSlowMode(SlowMode mode) {
    m_state->set(m_state->slowMode, mode);
}

void Transport::audition(double hitSeconds) {
    // At a low speed the wait for the hit would drag, so less of the recording is played around it.
    const double share = std::sqrt(std::min(1.0, speed()));
    audition(TimeSpan{hitSeconds - share * preRollSeconds, hitSeconds + share * postRollSeconds});
}

void Transport::audition(TimeSpan span) {
    if (m_state->recording) {
        m_state->change(Activity::AuditioningRecording,
                        m_state->programmeOf(span, std::max(0.0, span.startSeconds), false));
    }
}

void Transport::audition(const AudioBuffer& audio) {
    const auto sound = std::make_shared<const AudioBuffer>(audio.channels > outputChannels ? toMono(audio) : audio);
    const auto source = [sound](SampleCount position, std::span<float> out) { sourceOf (*sound)(position, out); };
    m_state->change(Activity::AuditioningBuffer,
                    Programme{source, sound->rateHz, sound->channels, 0, Route{sound->length()}, true});
}

std::optional<double> Transport::auditionSeconds() const {
    if (m_state->activity != Activity::AuditioningRecording) {
        return {};
    }
    return m_state->player.status().seconds;
}

void Transport::setClicks(const Onsets& onsets) {
    m_state->drums.clear();
    m_state->labels.clear();
    for (const Onset& onset : onsets) {
        qsizetype index = m_state->drums.indexOf(onset.drum);
        if (index < 0) {
            index = m_state->drums.size();
            m_state->drums.append(onset.drum);
        }
        m_state->labels.push_back({onset.seconds, index});
    }
    m_state->chooseClicks();
    m_state->sendMix();
}

bool Transport::clicksEnabled() const {
    return m_state->clicksEnabled;
}

void Transport::setClicksEnabled(bool enabled) {
    m_state->set(m_state->clicksEnabled, enabled);
}

double Transport::balance() const {
    return m_state->balance;
}

void Transport::setBalance(double balance) {
    m_state->set(m_state->balance, std::clamp(balance, -1.0, 1.0));
}

bool Transport::isMuted(const QString& drum) const {
    return m_state->muted.contains(drum);
}

void Transport::setMuted(const QString& drum, bool muted) {
    m_state->setDrumSwitch(m_state->muted, drum, muted);
}

bool Transport::isSoloed(const QString& drum) const {
    return m_state->soloed.contains(drum);
}

void Transport::setSoloed(const QString& drum, bool soloed) {
    m_state->setDrumSwitch(m_state->soloed, drum, soloed);
}

void Transport::setAugmentation(const AugmentSettings& settings, Solo solo, double gain) {
    settings.validate();
    m_state->mix = {settings, {.solo = solo, .gain = gain}, true};
    m_state->sendMix();
}

void Transport::clearAugmentation() {
    m_state->mix = {};
    m_state->sendMix();
}

void Transport::setDevice(const QString& id) {
    m_state->player.setDevice(id);
}

void Transport::listDevices() {
    m_state->player.listDevices([this](const std::vector<OutputDevice>& devices) {
        QStringList ids;
        QStringList names;
        for (const OutputDevice& device : devices) {
            ids.append(device.id);
            names.append(device.name);
        }
        QMetaObject::invokeMethod(this, [this, ids, names] { emit devicesListed(ids, names); });
    });
}

} // namespace flamlab
