#include "app/speaker/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <algorithm>
#include <cstring>
#include <deque>
#include <memory>

namespace flipwise {

namespace {

/// An endless stream: the sum of the sounds that were added, and then silence.
class Mixer : public QIODevice
{
public:
    Mixer() { open(QIODevice::ReadOnly | QIODevice::Unbuffered); }

    void add(const Speaker::Samples &samples)
    {
        m_coming.resize(std::max(m_coming.size(), samples.size()));
        std::ranges::transform(samples, m_coming, m_coming.begin(), std::plus());
    }

    void clear() { m_coming.clear(); }
    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return Speaker::samplesPerSecond * sizeof(qint16); }

protected:
    qint64 readData(char *data, qint64 size) override
    {
        std::vector<qint16> levels(size / sizeof(qint16));
        for (qint16 &level : levels) {
            if (m_coming.empty())
                break;
            level = static_cast<qint16>(std::clamp(m_coming.front(), -1.0F, 1.0F) * INT16_MAX);
            m_coming.pop_front();
        }
        std::memcpy(data, levels.data(), levels.size() * sizeof(qint16));
        return std::ssize(levels) * qint64{sizeof(qint16)};
    }

    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::deque<float> m_coming;
};

class MultimediaSpeaker : public Speaker
{
public:
    explicit MultimediaSpeaker(QObject *parent) : Speaker(parent)
    {
        // The device may sleep while the player thinks, and another may be the default afterwards.
        m_rest.setInterval(std::chrono::seconds(5));
        m_rest.setSingleShot(true);
        m_rest.callOnTimeout([this] {
            m_sink = nullptr;
            m_mixer.clear();
        });
    }

    void play(const Samples &samples) override
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return;
        m_mixer.add(samples);
        m_rest.start();
        if (m_sink && m_sink->state() != QAudio::StoppedState)
            return;
        QAudioFormat format;
        format.setSampleRate(samplesPerSecond);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        constexpr qint64 delayInMicroseconds = 60'000;
        m_sink->setBufferSize(format.bytesForDuration(delayInMicroseconds));
        m_sink->start(&m_mixer);
    }

private:
    Mixer m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QTimer m_rest;
};

/// Qt Multimedia complains of a missing sound server, mostly under no category that could be turned off.
void dropWarningsOfThisThread()
{
    static thread_local bool isQuiet = false;
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (!isQuiet || type == QtFatalMsg)
                usual(type, context, text);
        });
    isQuiet = true;
}

} // namespace

Speaker *flipwiseMakeSpeaker(QObject *parent)
{
    dropWarningsOfThisThread();
    return new MultimediaSpeaker(parent);
}

} // namespace flipwise
