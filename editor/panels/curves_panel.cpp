#include "editor/panels/curves_panel.h"

#include "editor/document/text.h"
#include "editor/panels/time_ruler.h"
#include "editor/tools/overlay_style.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tw {

CurvesPanel::CurvesPanel(Document& document, Player& player)
    : m_document(document)
    , m_axis(player)
    , m_editor(new CurveEditor(document, player, m_axis))
    , m_tracks(new QComboBox)
    , m_loop(new QCheckBox(tr("Loop")))
    , m_frame(new NumberField(0, 1e7, 1, true))
{
    m_tracks->setObjectName("curve-track");
    m_tracks->setAccessibleName(tr("Track"));
    m_tracks->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_loop->setObjectName("curve-loop");
    m_loop->setToolTip(tr("The keys repeat after the last, each time from where they ended."));
    m_frame->setObjectName("key frame");
    m_frame->setAccessibleName(tr("Frame"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 4, 3);
    bar->setSpacing(5);
    bar->addWidget(m_tracks, 3);
    bar->addWidget(m_loop);
    bar->addSpacing(8);
    bar->addWidget(new QLabel(tr("Frame")));
    bar->addWidget(m_frame, 1);
    for (size_t axis = 0; axis < 3; ++axis) {
        const QString name("xyz"[axis]);
        m_axes[axis] = new QCheckBox(name);
        m_axes[axis]->setChecked(true);
        m_axes[axis]->setToolTip(tr("Shows this curve."));
        m_values[axis] = new NumberField(-1e12, 1e12, 0.01, false);
        m_values[axis]->setObjectName("key " + name);
        m_values[axis]->setAccessibleName(name);
        m_values[axis]->setStripe(axisColors[axis]);
        bar->addWidget(m_axes[axis]);
        bar->addWidget(m_values[axis], 1);
        connect(m_axes[axis], &QCheckBox::toggled, this,
                [this, axis](bool shown) { m_editor->showAxis(axis, shown); });
        connect(m_values[axis], &NumberField::edited, this,
                [this, axis](double value) { m_editor->typeValue(axis, value); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    auto* ruler = new TimeRuler(player, m_axis);
    ruler->setObjectName("curve-ruler");
    layout->addWidget(ruler);
    layout->addWidget(m_editor, 1);

    connect(m_tracks, &QComboBox::activated, this,
            [this](int track) { m_editor->showTrack(size_t(track)); });
    connect(m_frame, &NumberField::edited, this, [this](double frame) {
        m_editor->typeFrame(int(std::clamp(std::round(frame), 0.0, 1e7)));
    });
    connect(m_loop, &QCheckBox::clicked, this, [this](bool loops) {
        applyEdit(m_document, tr("Loop the track"), [&](Scene scene) {
            scene.tracks[m_editor->track()].loops = loops;
            return scene;
        });
    });
    connect(m_editor, &CurveEditor::changed, this, &CurvesPanel::refresh);
    refresh();
}

void CurvesPanel::refresh()
{
    const Scene& scene = m_document.scene();
    QStringList keys;
    for (const Track& track : scene.tracks)
        keys << toQString(track.target) << toQString(track.property);
    if (m_tracks->property("keys") != keys) {
        m_tracks->setProperty("keys", keys);
        m_tracks->clear();
        for (const Track& track : scene.tracks)
            m_tracks->addItem(KeyEditor::titleOf(scene, track));
    }
    const Track* track = scene.tracks.empty() ? nullptr : &scene.tracks[m_editor->track()];
    const Key* key = m_editor->selectedKey();
    const bool isVector = !track || std::holds_alternative<Triple>(track->keys.front().value);
    m_tracks->setCurrentIndex(int(m_editor->track()));
    m_loop->setEnabled(track != nullptr);
    m_loop->setChecked(track && track->loops);
    m_frame->setEnabled(key != nullptr);
    m_frame->setValue(key ? scene.timing().frameAt(key->time) : std::nan(""));
    for (size_t axis = 0; axis < 3; ++axis) {
        m_axes[axis]->setVisible(isVector);
        m_values[axis]->setVisible(isVector || axis == 0);
        m_values[axis]->setEnabled(key != nullptr);
        m_values[axis]->setValue(key ? componentsOf(key->value)[axis] : std::nan(""));
    }
}

} // namespace tw
