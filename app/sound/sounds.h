#pragma once

#include "app/speaker/speaker.h"

#include <QThread>

namespace flipwise {

class Session;
struct Change;

/// What a game sounds like: a soft note for a flip, a lower one for taking it back, and a chord for a win.
class Sounds : public QObject
{
    Q_OBJECT

public:
    explicit Sounds(const Session &session);
    ~Sounds() override;
    Q_DISABLE_COPY_MOVE(Sounds)

signals:
    /// Also where there is no speaker to hear it from.
    void sounded(const flipwise::Speaker::Samples &samples);

private:
    void follow(const Change &change);
    void play(const Speaker::Samples &samples);

    const Session &m_session;
    /// Loading the plugin and opening the device would hold up the window.
    QThread m_thread;
    /// These two belong to that thread.
    QObject *m_loader = nullptr;
    Speaker *m_speaker = nullptr;
};

} // namespace flipwise
