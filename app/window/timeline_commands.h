#pragma once

#include "app/window/actions.h"
#include "widgets/timeline/sound_tracks.h"

#include <array>

namespace flamlab {

class Session;

inline constexpr std::array playbackSpeeds{0.1, 0.25, 0.35, 0.5, 0.75, 1.0, 1.5, 2.0};

/// The commands for playing and for the view, which every workspace shares.
class TimelineCommands : public QObject {
    Q_OBJECT

public:
    TimelineCommands(Session& session, Actions& actions, QWidget& window);

    /// Gives a new workspace's timelines the view settings that were last chosen.
    void adopt(const QWidget& workspace);
    void saveSettings() const;

private:
    QAction* add(const ActionSpec& spec, const std::function<void()>& onTrigger);
    void addSwitch(const ActionSpec& spec, const std::function<bool()>& isOn, const std::function<void(bool)>& setOn);
    void addPlayCommands();
    void addPlayheadCommands();
    void addSoundCommands();
    void addViewCommands();
    void addMcmsCommands();
    void goTo(double seconds);
    void step(int direction, bool selecting);
    void stepSpeed(int direction);
    void zoom(double factor);
    void refresh();

    Session& m_session;
    Actions& m_actions;
    QWidget& m_window;
    bool m_follows;
    /// Never shown: these hold the settings that all tracks of their kind share.
    WaveformTrack m_waveform;
    McmsTrack m_mcms;
    std::vector<QAction*> m_commands;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_switches;
};

} // namespace flamlab
