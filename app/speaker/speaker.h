#pragma once

#include <QObject>

#include <vector>

namespace flipwise {

/// The default audio device. It is a plugin, so that no start of the game waits for Qt Multimedia to load.
class Speaker : public QObject
{
public:
    using QObject::QObject;

    static constexpr int samplesPerSecond = 48'000;
    /// One channel, from -1 to 1.
    using Samples = std::vector<float>;

    /// At once, and mixed with what still sounds. Without a device it does nothing.
    virtual void play(const Samples &samples) = 0;
};

/// All that the plugin exports. The speaker must be used only on this thread, which needs an event loop, and
/// whose warnings are dropped from now on.
extern "C" Q_DECL_EXPORT Speaker *flipwiseMakeSpeaker(QObject *parent);

} // namespace flipwise
