#include "app/sound/sounds.h"

#include "app/session/session.h"

#include <QFile>
#include <QLibrary>

#include <cmath>
#include <numbers>

namespace flipwise {

namespace {

/// A struck note, as of a marimba. Times are in seconds.
struct StruckNote
{
    /// Above middle C.
    int semitones = 0;
    double start = 0;
    /// In this time it fades to about a third.
    double decay = 0.07;
    double loudness = 0.16;
};

Speaker::Samples synthesise(std::initializer_list<StruckNote> notes)
{
    constexpr double middleC = 261.63;
    // A sudden start would click, and so would an end before it has faded away.
    constexpr double attack = 0.004;
    constexpr double decaysUntilSilent = 8;

    Speaker::Samples samples;
    for (const StruckNote &note : notes) {
        const auto first = static_cast<std::size_t>(note.start * Speaker::samplesPerSecond);
        const auto count =
            static_cast<std::size_t>(note.decay * decaysUntilSilent * Speaker::samplesPerSecond);
        samples.resize(std::max(samples.size(), first + count));
        const double radiansPerSecond = 2 * std::numbers::pi * middleC * std::exp2(note.semitones / 12.0);
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / Speaker::samplesPerSecond;
            const double fade = std::exp(-time / note.decay);
            // The overtone two octaves up dies first.
            const double wave =
                std::sin(radiansPerSecond * time) + 0.2 * fade * fade * std::sin(4 * radiansPerSecond * time);
            samples[first + index] +=
                static_cast<float>(note.loudness * std::min(time / attack, 1.0) * fade * wave);
        }
    }
    return samples;
}

/// The moves of a game walk up and down a scale in which any notes go together.
int semitonesOfMove(std::size_t number)
{
    constexpr std::array walk{7, 9, 12, 14, 16, 14, 12, 9};
    return walk.at(number % walk.size());
}

Speaker::Samples flipSound(std::size_t number)
{
    return synthesise({{.semitones = semitonesOfMove(number)}});
}

Speaker::Samples takeBackSound(std::size_t number)
{
    constexpr int octave = 12;
    return synthesise({{.semitones = semitonesOfMove(number) - octave, .decay = 0.05, .loudness = 0.2}});
}

const Speaker::Samples &winSound()
{
    static const Speaker::Samples chord = synthesise(
        {{0, 0, 0.25, 0.11}, {7, 0.06, 0.25, 0.11}, {16, 0.12, 0.25, 0.11}, {24, 0.18, 0.25, 0.09}});
    return chord;
}

QString speakerPlugin()
{
    return QCoreApplication::applicationDirPath() + QStringLiteral("/speaker.plugin");
}

} // namespace

Sounds::Sounds(const Session &session) : m_session(session)
{
    connect(&session, &Session::changed, this, &Sounds::follow);
    connect(this, &Sounds::sounded, this, &Sounds::play);
}

Sounds::~Sounds()
{
    m_thread.quit();
    m_thread.wait();
}

void Sounds::follow(const Change &change)
{
    if (change.kind != Change::Kind::Moved || !m_session.settings().hasSound())
        return;
    const Game &game = m_session.game();
    const std::size_t standing = game.moves().size();
    if (game.isWon())
        emit sounded(winSound());
    else if (change.cause == Change::Cause::Play || change.cause == Change::Cause::Redo)
        emit sounded(flipSound(standing - 1));
    else
        emit sounded(takeBackSound(standing));
}

void Sounds::play(const Speaker::Samples &samples)
{
    if (!m_loader) {
        if (!QFile::exists(speakerPlugin()))
            return;
        m_loader = new QObject;
        m_loader->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_loader, &QObject::deleteLater);
        connect(&m_thread, &QThread::started, m_loader, [this] {
            if (const QFunctionPointer make = QLibrary::resolve(speakerPlugin(), "flipwiseMakeSpeaker"))
                m_speaker = reinterpret_cast<decltype(&flipwiseMakeSpeaker)>(make)(m_loader);
        });
        m_thread.start();
    }
    QMetaObject::invokeMethod(m_loader, [this, samples] {
        if (m_speaker)
            m_speaker->play(samples);
    });
}

} // namespace flipwise
