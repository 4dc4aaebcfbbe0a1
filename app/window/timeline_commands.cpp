#include "app/window/timeline_commands.h"

#include "models/session.h"
#include "models/settings.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/timeline/session_timeline.h"

namespace flamlab {
namespace {

constexpr double zoomStep = 1.6;
constexpr double contrastStep = 0.1;
constexpr double gainStepDb = 6;
/// An arrow key moves the playhead by this share of the view.
constexpr double stepShare = 0.02;
constexpr double pageShare = 0.9;

McmsView mcmsViewAt(unsigned index) {
    return static_cast<McmsView>(index % (static_cast<unsigned>(McmsView::Colour) + 1));
}

} // namespace

TimelineCommands::TimelineCommands(Session& session, Actions& actions, QWidget& window)
    : m_session(session), m_actions(actions), m_window(window), m_follows(settings::followsPlayhead.get()) {
    m_waveform.setGainDb(settings::waveformGainDb.get());
    m_mcms.setView(mcmsViewAt(settings::mcmsView.get()));
    m_mcms.setContrast(settings::mcmsContrast.find().value_or(m_mcms.contrast()));

    addPlayCommands();
    addPlayheadCommands();
    addSoundCommands();
    addViewCommands();
    addMcmsCommands();
    connect(&session, &Session::recordingChanged, this, &TimelineCommands::refresh);
    connect(&session.transport(), &Transport::settingsChanged, this, &TimelineCommands::refresh);
    connect(&session.transport(), &Transport::playingChanged, this, &TimelineCommands::refresh);
    refresh();
}

void TimelineCommands::adopt(const QWidget& workspace) {
    for (Timeline* timeline : workspace.findChildren<Timeline*>()) {
        timeline->setFollowsPlayhead(m_follows);
    }
    for (WaveformTrack* track : workspace.findChildren<WaveformTrack*>()) {
        track->setGainDb(m_waveform.gainDb());
        connect(&m_waveform, &WaveformTrack::gainChanged, track, &WaveformTrack::setGainDb);
        connect(track, &WaveformTrack::gainChanged, &m_waveform, &WaveformTrack::setGainDb);
    }
    for (McmsTrack* track : workspace.findChildren<McmsTrack*>()) {
        const auto match = [](const McmsTrack& from, McmsTrack& to) {
            to.setView(from.view());
            to.setContrast(from.contrast());
        };
        match(m_mcms, *track);
        connect(track, &McmsTrack::helpWanted, m_actions.find("help.mcms"), &QAction::trigger, Qt::QueuedConnection);
        connect(&m_mcms, &McmsTrack::settingsChanged, track, [this, track, match] { match(m_mcms, *track); });
        connect(track, &McmsTrack::settingsChanged, this, [this, track, match] { match(*track, m_mcms); });
    }
}

void TimelineCommands::saveSettings() const {
    settings::followsPlayhead.set(m_follows);
    settings::waveformGainDb.set(m_waveform.gainDb());
    settings::mcmsView.set(static_cast<unsigned>(m_mcms.view()));
    settings::mcmsContrast.set(m_mcms.contrast());
}

QAction* TimelineCommands::add(const ActionSpec& spec, const std::function<void()>& onTrigger) {
    return m_commands.emplace_back(m_actions.add(spec, nullptr, onTrigger));
}

void TimelineCommands::addSwitch(const ActionSpec& spec, const std::function<bool()>& isOn,
                                 const std::function<void(bool)>& setOn) {
    QAction* action = add(spec, [isOn, setOn] { setOn(!isOn()); });
    action->setCheckable(true);
    action->setAutoRepeat(false);
    m_switches.emplace_back(action, isOn);
}

void TimelineCommands::addPlayCommands() {
    Transport& transport = m_session.transport();
    add({"play.toggle", tr("Play or pause"), "Space", Menu::Play, Icon::Play}, [&] {
        transport.togglePlay();
    })->setAutoRepeat(false);
    addSwitch(
        {"play.loop", tr("Loop"), "L", Menu::Play, Icon::Loop}, [&] { return transport.isLooping(); },
        [&](bool on) { transport.setLooping(on); });
    addSwitch(
        {"play.selectionOnly", tr("Play the selection only"), "S", Menu::Play, Icon::Selection},
        [&] { return transport.playsSelectionOnly(); }, [&](bool on) { transport.setPlaysSelectionOnly(on); });

    const QString group = tr("Speed");
    add({"play.slower", tr("Slower"), "Ctrl+PgDown", Menu::Play, {}, group}, [this] { stepSpeed(-1); });
    add({"play.faster", tr("Faster"), "Ctrl+PgUp", Menu::Play, {}, group}, [this] { stepSpeed(1); });
    add({"play.normalSpeed", tr("Normal speed"), "Ctrl+Home", Menu::Play, {}, group}, [&] { transport.setSpeed(1); });
    addSwitch(
        {"play.tape", tr("Let the pitch follow the speed, like tape"), {}, Menu::Play, Icon::Tape, group},
        [&] { return transport.slowMode() == SlowMode::Tape; },
        [&](bool on) { transport.setSlowMode(on ? SlowMode::Tape : SlowMode::KeepPitch); });
}

void TimelineCommands::addPlayheadCommands() {
    const QString group = tr("Playhead");
    add({"play.start", tr("Go to the start"), "Home", Menu::Play, Icon::ToStart, group}, [this] { goTo(0); });
    add({"play.end", tr("Go to the end"), "End", Menu::Play, Icon::ToEnd, group},
        [this] { goTo(m_session.timeAxis().durationSeconds()); });
    add({"play.back", tr("Step back"), "Left", Menu::Play, {}, group}, [this] { step(-1, false); });
    add({"play.forward", tr("Step forward"), "Right", Menu::Play, {}, group}, [this] { step(1, false); });
    add({"play.selectBack", tr("Select back"), "Shift+Left", Menu::Play, {}, group}, [this] { step(-1, true); });
    add({"play.selectForward", tr("Select forward"), "Shift+Right", Menu::Play, {}, group}, [this] { step(1, true); });
}

void TimelineCommands::addSoundCommands() {
    Transport& transport = m_session.transport();
    const QString group = tr("Clicks");
    addSwitch(
        {"play.clicks", tr("Click at each label"), "K", Menu::Play, Icon::Click, group},
        [&] { return transport.clicksEnabled(); }, [&](bool on) { transport.setClicksEnabled(on); });
    const auto withCurrentDrum = [this](const std::function<void(const QString&)>& change) {
        return [this, change] {
            for (const LanesTrack* lanes : m_window.findChildren<LanesTrack*>()) {
                if (static_cast<QWidget*>(lanes->parent())->isVisible() && lanes->currentLane() >= 0) {
                    return change(lanes->drums()[lanes->currentLane()]);
                }
            }
            m_session.report(Severity::Information, tr("Choose a lane first."));
        };
    };
    add({"play.mute", tr("Mute the current lane's clicks"), "Shift+M", Menu::Play, {}, group},
        withCurrentDrum([&](const QString& drum) { transport.setMuted(drum, !transport.isMuted(drum)); }));
    add({"play.solo", tr("Solo the current lane's clicks"), "Shift+S", Menu::Play, {}, group},
        withCurrentDrum([&](const QString& drum) { transport.setSoloed(drum, !transport.isSoloed(drum)); }));
}

void TimelineCommands::addViewCommands() {
    TimeAxis& axis = m_session.timeAxis();
    add({"view.zoomIn", tr("Zoom in"), "Up + = Ctrl+1", Menu::View, Icon::ZoomIn}, [this] { zoom(zoomStep); });
    add({"view.zoomOut", tr("Zoom out"), "Down - Ctrl+3", Menu::View, Icon::ZoomOut}, [this] { zoom(1 / zoomStep); });
    add({"view.fitAll", tr("Show the whole recording"), "F", Menu::View, Icon::Fit}, [&] { axis.showAll(); });
    add({"view.fitSelection", tr("Zoom to the selection"), "Ctrl+E", Menu::View}, [&] {
        if (axis.selection()) {
            axis.fit(*axis.selection());
        }
    });
    add({"view.taller", tr("Enlarge the waveform"), "Ctrl+Shift+Up", Menu::View},
        [this] { m_waveform.setGainDb(m_waveform.gainDb() + gainStepDb); });
    add({"view.shorter", tr("Shrink the waveform"), "Ctrl+Shift+Down", Menu::View},
        [this] { m_waveform.setGainDb(m_waveform.gainDb() - gainStepDb); });
    add({"view.pageBack", tr("Previous page"), "PgUp", Menu::View},
        [&] { axis.scrollBy(-pageShare * axis.view().seconds()); });
    add({"view.pageForward", tr("Next page"), "PgDown", Menu::View},
        [&] { axis.scrollBy(pageShare * axis.view().seconds()); });
    addSwitch(
        {"view.follow", tr("Follow the playhead"), {}, Menu::View, Icon::Follow}, [this] { return m_follows; },
        [this](bool on) {
            m_follows = on;
            for (Timeline* timeline : m_window.findChildren<Timeline*>()) {
                timeline->setFollowsPlayhead(on);
            }
        });
}

void TimelineCommands::addMcmsCommands() {
    const QString group = tr("MCMS");
    add({"view.mcmsWindow", tr("Next MCMS window"), "W", Menu::View, Icon::Layers, group},
        [this] { m_mcms.setView(mcmsViewAt(static_cast<int>(m_mcms.view()) + 1)); });
    add({"view.moreContrast", tr("More contrast"), {}, Menu::View, Icon::Contrast, group},
        [this] { m_mcms.setContrast(m_mcms.contrast() + contrastStep); });
    add({"view.lessContrast", tr("Less contrast"), {}, Menu::View, {}, group},
        [this] { m_mcms.setContrast(m_mcms.contrast() - contrastStep); });
}

void TimelineCommands::goTo(double seconds) {
    m_session.transport().seek(seconds);
    m_session.timeAxis().reveal(m_session.transport().positionSeconds());
}

void TimelineCommands::step(int direction, bool selecting) {
    TimeAxis& axis = m_session.timeAxis();
    const Transport& transport = m_session.transport();
    const double from = transport.positionSeconds();
    // While playing, a smaller step back would be caught up with at once.
    const double least = transport.isPlaying() ? transport.speed() : 0;
    const double to = from + direction * std::max(least, stepShare * axis.view().seconds());
    if (selecting) {
        const TimeSpan span = axis.selection().value_or(TimeSpan{from, from});
        const bool atStart = from - span.startSeconds < span.endSeconds - from;
        axis.select(TimeSpan{atStart ? span.endSeconds : span.startSeconds, to});
    }
    goTo(to);
}

void TimelineCommands::stepSpeed(int direction) {
    const auto index = std::ranges::lower_bound(playbackSpeeds, m_session.transport().speed()) - playbackSpeeds.begin();
    m_session.transport().setSpeed(playbackSpeeds[std::clamp<int>(index + direction, 0, playbackSpeeds.size() - 1)]);
}

void TimelineCommands::zoom(double factor) {
    TimeAxis& axis = m_session.timeAxis();
    const double playhead = m_session.transport().positionSeconds();
    axis.zoom(factor, axis.view().contains(playhead) ? playhead : axis.view().startSeconds + axis.view().seconds() / 2);
}

void TimelineCommands::refresh() {
    for (QAction* command : m_commands) {
        command->setEnabled(m_session.recording() != nullptr);
    }
    for (const auto& [action, isOn] : m_switches) {
        action->setChecked(isOn());
    }
    m_actions.find("play.toggle")->setIcon(icon(m_session.transport().isPlaying() ? Icon::Pause : Icon::Play));
}

} // namespace flamlab
