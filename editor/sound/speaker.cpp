#include "editor/sound/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace tw {
namespace {

constexpr int bufferMicroseconds = 80000, quietMilliseconds = 400;

} // namespace

class Speaker::Output : public QIODevice {
public:
    explicit Output(Speaker& speaker)
        : m_speaker(speaker)
    {
        open(ReadOnly | Unbuffered);
        connect(&m_watch, &QTimer::timeout, this, &Output::restIfQuiet);
    }

    void wake()
    {
        if (!m_devices) { // Not sooner, so that a silent scene never loads the sound system.
            m_devices = std::make_unique<QMediaDevices>();
            connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, this, [this] {
                if (m_speaker.m_awake)
                    followDevice();
            });
        }
        m_wasQuiet = false;
        m_watch.start(quietMilliseconds);
        followDevice();
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return 1 << 20; }

protected:
    qint64 readData(char* data, qint64 bytes) override
    {
        m_samples.resize(size_t(bytes) / sizeof(audio::Sample));
        m_speaker.m_stream.pull(m_samples.data(), int(m_samples.size()));
        m_wasQuiet &= m_speaker.m_stream.isSilent();
        const size_t filled = m_samples.size() * sizeof(audio::Sample);
        std::copy_n(reinterpret_cast<const char*>(m_samples.data()), filled, data);
        return qint64(filled);
    }
    qint64 writeData(const char* /*data*/, qint64 /*bytes*/) override { return -1; }

private:
    void followDevice()
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (m_sink && device == m_device && m_sink->state() != QAudio::StoppedState)
            return;
        m_sink.reset();
        m_device = device;
        if (device.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(audio::sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_sink->start(this);
    }

    // Only after a whole period of silence, so that the device has played all that it was given.
    void restIfQuiet()
    {
        if (m_sink && !std::exchange(m_wasQuiet, true)) {
            followDevice();
            return;
        }
        m_watch.stop();
        const bool hadDevice = std::exchange(m_sink, nullptr) != nullptr;
        m_speaker.m_awake = false;
        if (hadDevice) // A frame may have come just now.
            m_speaker.wake();
    }

    Speaker& m_speaker;
    QTimer m_watch{this};
    bool m_wasQuiet = false;
    std::vector<audio::Sample> m_samples;
    std::unique_ptr<QMediaDevices> m_devices;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
};

Speaker::Speaker()
    : m_output(new Output(*this))
{
    m_output->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread.setObjectName("sound");
    m_thread.start(QThread::TimeCriticalPriority);
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(const Frame& frame, double seconds)
{
    if (m_muted)
        return;
    m_stream.play(frame, seconds);
    wake();
}

void Speaker::touch(const Frame& frame)
{
    if (m_muted)
        return;
    m_stream.touch(frame);
    wake();
}

void Speaker::setVolume(float volume)
{
    m_muted = volume <= 0;
    m_stream.setVolume(volume);
}

void Speaker::wake()
{
    if (!m_stream.isSilent() && !m_awake.exchange(true))
        QMetaObject::invokeMethod(
            m_output, [this] { m_output->wake(); }, Qt::QueuedConnection);
}

} // namespace tw
