#include "editor/panels/key_editor.h"

#include "core/base/input_error.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "editor/document/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

const QColor keyColor(0xf0, 0xc0, 0x4c);
constexpr const char* keysType = "application/x-tidewright-keys";
const QKeyCombination repeatKey = Qt::CTRL | Qt::Key_D;

KeyClip copiedKeys()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    try {
        KeyClip clip = data && data->hasFormat(keysType)
                           ? readTracks(data->data(keysType).toStdString())
                           : KeyClip{};
        std::erase_if(clip, [](const Track& track) { return track.keys.empty(); });
        return clip;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

// Each ease has its own mark, as in other animation tools.
void KeyEditor::drawKey(QPainter& painter, QPointF at, Ease ease)
{
    constexpr double r = 5.5;
    if (ease == Ease::Spline || ease == Ease::Sine)
        painter.drawEllipse(at, ease == Ease::Spline ? 4.0 : r - 0.5,
                            ease == Ease::Spline ? 4.0 : r - 0.5);
    else if (ease == Ease::Step)
        painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
    else if (ease == Ease::Linear)
        painter.drawPolygon(
            QPolygonF{at + QPointF(-4, -r), at + QPointF(r, 0), at + QPointF(-4, r)});
    else
        painter.drawPolygon(QPolygonF{at + QPointF(0, -r), at + QPointF(r, 0), at + QPointF(0, r),
                                      at + QPointF(-r, 0)});
}

KeyEditor::KeyEditor(Document& document, Player& player, TimeAxis& axis)
    : m_document(document)
    , m_player(player)
    , m_axis(axis)
{
    setObjectName("keys");
    setAccessibleName(tr("Keys"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::sceneChanged, this, [this] { follow(); });
    connect(&player, &Player::statusChanged, this, qOverload<>(&QWidget::update));
    connect(&axis, &TimeAxis::changed, this, qOverload<>(&QWidget::update));
    KeyEditor::follow();
}

void KeyEditor::follow()
{
    std::vector<size_t> counts;
    for (const Track& track : m_document.scene().tracks)
        counts.push_back(track.keys.size());
    if (std::exchange(m_keyCounts, counts) != counts)
        m_selected.clear();
    setMinimumHeight(int(counts.size()) * rowHeight);
    update();
}

QPointF KeyEditor::positionOf(size_t track, size_t key) const
{
    return {m_axis.xOf(m_document.scene().tracks[track].keys[key].time),
            (double(track) + 0.5) * rowHeight};
}

std::optional<KeyEditor::KeyRef> KeyEditor::keyAt(QPointF point) const
{
    const size_t track = trackAt(point);
    std::optional<KeyRef> nearest;
    double least = 11;
    for (size_t key = 0; track < m_keyCounts.size() && key < m_keyCounts[track]; ++key)
        for (const QPointF mark : marksOf({track, key}))
            if (const double distance = QLineF(mark, point).length(); distance < least) {
                least = distance;
                nearest = {track, key};
            }
    return nearest;
}

QString KeyEditor::titleOf(const Scene& scene, const Track& track)
{
    const EntityPtr target = scene.find(track.target);
    return (target == scene.tank ? tr("Tank") : toQString(track.target)) + " · "
           + translated(target->kind->find(track.property)->label);
}

void KeyEditor::paintTrack(QPainter& painter, size_t row) const
{
    const Scene& scene = m_document.scene();
    const Track& track = scene.tracks[row];

    const QRectF band(0, double(row) * rowHeight, width(), rowHeight);
    painter.setClipping(false);
    if (row % 2 == 0)
        painter.fillRect(band, palette().alternateBase());
    const QString name = titleOf(scene, track);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(band.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(name, Qt::ElideMiddle, int(TimeAxis::left) - 20));

    painter.setClipRect(band.adjusted(TimeAxis::left - 8, 0, 0, 0));
    for (size_t key = 0; key + 1 < track.keys.size(); ++key)
        if (track.keys[key].value != track.keys[key + 1].value)
            painter.fillRect(QRectF(positionOf(row, key) - QPointF(0, 1.5),
                                    positionOf(row, key + 1) + QPointF(0, 1.5)),
                             keyColor.darker(170));
    for (size_t key = 0; key < track.keys.size(); ++key) {
        painter.setPen(QPen(QColor(0, 0, 0, 160), 1));
        painter.setBrush(m_selected.contains({row, key}) ? palette().link().color() : keyColor);
        drawKey(painter, positionOf(row, key), track.keys[key].ease);
    }
}

void KeyEditor::paintKeys(QPainter& painter, const QRect& area) const
{
    for (size_t row = size_t(area.top() / rowHeight);
         row < m_keyCounts.size() && int(row) * rowHeight <= area.bottom(); ++row)
        paintTrack(painter, row);
}

void KeyEditor::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    paintKeys(painter, event->rect());
    painter.setClipping(false);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_keyCounts.empty())
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Nothing is animated. Turn on Record and tip the tank, or click a ◇ in "
                            "the inspector."));
    m_axis.paintPlayhead(painter, height());
    painter.setBrush(Qt::NoBrush);
    if (m_band)
        painter.drawRect(*m_band);
}

// Shows the key's value in the inspector, where it can be changed.
void KeyEditor::goTo(KeyRef key)
{
    const Track track = m_document.scene().tracks[key.first];
    m_player.setPlaying(false);
    m_player.seek(m_player.timing().frameAt(track.keys[key.second].time));
    m_document.setTime(track.keys[key.second].time); // It may lie between frames.
    m_document.select({track.target});
}

void KeyEditor::mousePressEvent(QMouseEvent* event)
{
    m_document.endEdit();
    m_press = event->position();
    const std::optional<KeyRef> key = keyAt(m_press);
    if (!event->modifiers().testFlag(Qt::ShiftModifier) && !(key && m_selected.contains(*key)))
        m_selected.clear();
    if (key)
        m_selected.insert(*key);
    if (event->button() == Qt::LeftButton && key)
        m_drag.emplace(m_document, tr("Move keys"));
    else if (event->button() == Qt::LeftButton)
        m_band = QRectF(m_press, m_press);
    update();
}

void KeyEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (m_band) {
        m_band = QRectF(m_press, event->position()).normalized();
        update();
    } else if (m_drag && m_drag->isOpen()) {
        m_drag->replace(dragged(m_drag->original(), event->position()));
        m_drag->preview();
    }
}

Scene KeyEditor::dragged(Scene scene, QPointF to) const
{
    const double moved = std::abs(to.x() - m_press.x()) < 3
                             ? 0
                             : m_axis.timeAt(to.x()) - m_axis.timeAt(m_press.x());
    return withSelectionShifted(std::move(scene), m_player.timing().frameAt(moved));
}

void KeyEditor::mouseReleaseEvent(QMouseEvent* event)
{
    for (size_t track = 0; m_band && track < m_keyCounts.size(); ++track)
        for (size_t key = 0; key < m_keyCounts[track]; ++key)
            for (const QPointF mark : marksOf({track, key}))
                if (m_band->adjusted(-1, -6, 1, 6).contains(mark))
                    m_selected.emplace(track, key);
    if (m_drag && m_drag->commit())
        if (const std::optional<KeyRef> key = keyAt(event->position()))
            goTo(*key);
    m_drag.reset();
    m_band.reset();
    update();
}

// Keys stop a frame short of their neighbours, and at time 0, so their order never changes.
Scene KeyEditor::withSelectionShifted(Scene scene, int frames) const
{
    const SceneSettings timing = scene.timing();
    for (const auto& [track, key] : m_selected) {
        const std::vector<Key>& keys = scene.tracks[track].keys;
        const int own = timing.frameAt(keys[key].time);
        if (!m_selected.contains({track, key - 1}))
            frames = std::max(
                frames, std::min(0, (key > 0 ? timing.frameAt(keys[key - 1].time) + 1 : 0) - own));
        if (key + 1 < keys.size() && !m_selected.contains({track, key + 1}))
            frames = std::min(frames, std::max(0, timing.frameAt(keys[key + 1].time) - 1 - own));
    }
    for (const auto& [track, key] : m_selected)
        if (double& time = scene.tracks[track].keys[key].time; frames != 0)
            time = tidy(time + timing.timeOf(frames));
    return scene;
}

void KeyEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    const size_t row = trackAt(event->position());
    if (row >= m_keyCounts.size() || keyAt(event->position())
        || event->position().x() < TimeAxis::left - 8)
        return;
    const double time = tidy(m_player.timing().timeOf(m_axis.frameAt(event->position().x())));
    applyEdit(m_document, tr("Add key"), [&](const Scene& scene) {
        const Track& track = scene.tracks[row];
        return withKey(scene, track.target, track.property, time, track.valueAt(time));
    });
    const Track& track = m_document.scene().tracks[row];
    if (const Key* key = track.keyAt(time)) {
        m_selected = {{row, size_t(key - track.keys.data())}};
        goTo(*m_selected.begin());
    }
}

KeyClip KeyEditor::selection() const
{
    KeyClip clip;
    std::optional<size_t> last;
    for (const auto& [row, key] : m_selected) {
        const Track& track = m_document.scene().tracks[row];
        if (std::exchange(last, row) != row)
            clip.push_back({track.target, track.property, {}});
        clip.back().keys.push_back(track.keys[key]);
    }
    return clip;
}

void KeyEditor::place(const QString& step, const KeyClip& added, const KeyClip& removed)
{
    applyEdit(m_document, step,
              [&](const Scene& scene) { return withClip(withoutClip(scene, removed), added); });
    m_selected.clear();
    const std::vector<Track>& tracks = m_document.scene().tracks;
    for (size_t row = 0; row < tracks.size(); ++row)
        for (const Track& track : added)
            for (size_t key = 0; key < tracks[row].keys.size(); ++key)
                if (track.target == tracks[row].target && track.property == tracks[row].property
                    && track.keyAt(tracks[row].keys[key].time))
                    m_selected.emplace(row, key);
    update();
}

void KeyEditor::copySelection()
{
    if (m_selected.empty())
        return;
    auto* copied = new QMimeData;
    copied->setData(keysType, QByteArray::fromStdString(writeTracks(selection())));
    QGuiApplication::clipboard()->setMimeData(copied);
}

// The keys of one object go to the one that is selected, so a motion can be handed on.
void KeyEditor::paste()
{
    KeyClip clip = copiedKeys();
    const Selection& names = m_document.selection();
    if (names.size() == 1 && std::all_of(clip.begin(), clip.end(), [&](const Track& track) {
            return track.target == clip.front().target;
        }))
        for (Track& track : clip)
            track.target = *names.begin();
    if (!clip.empty())
        place(tr("Paste keys"), retimed(clip, m_player.time(), 1, m_player.timing()));
}

// A cycle that ends as it began goes straight on. Any other gets one more of its mean steps to
// return in.
void KeyEditor::repeatSelection()
{
    const KeyClip clip = selection();
    if (clip.empty())
        return;
    const auto [first, last] = spanOf(clip);
    double gap = 0;
    for (const Track& track : clip)
        if (track.keys.front().value != track.keys.back().value)
            gap = std::max(gap, (last - first) / double(track.keys.size() - 1));
    place(tr("Repeat keys"), retimed(clip, last + gap, 1, m_player.timing()));
}

void KeyEditor::stretchSelection()
{
    const KeyClip clip = selection();
    bool isGiven = false;
    const int percent = QInputDialog::getInt(this, tr("Stretch keys"), tr("New length, in percent"),
                                             100, 1, 10000, 10, &isGiven);
    if (isGiven && !clip.empty())
        place(tr("Stretch keys"),
              retimed(clip, spanOf(clip).first, percent / 100.0, m_player.timing()), clip);
}

void KeyEditor::deleteSelection()
{
    place(tr("Delete keys"), {}, selection());
}

void KeyEditor::easeSelection(Ease ease)
{
    applyEdit(m_document, tr("Ease keys"), [&](Scene scene) {
        for (const auto& [track, key] : m_selected) {
            std::vector<Key>& keys = scene.tracks[track].keys;
            keys[key].ease = ease;
            keys[key].out.reset();
            keys[std::min(key + 1, keys.size() - 1)].in.reset();
        }
        return scene;
    });
}

void KeyEditor::loopSelection(bool loops)
{
    applyEdit(m_document, tr("Loop the track"), [&](Scene scene) {
        for (const KeyRef& key : m_selected)
            scene.tracks[key.first].loops = loops;
        return scene;
    });
}

void KeyEditor::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_selected.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSection(tr("Ease to the next key"));
    const auto [track, key] = *m_selected.begin();
    for (size_t ease = 0; ease < easeNames().size(); ++ease) {
        QAction* action = menu->addAction(translated(easeNames()[ease].c_str()), this,
                                          [this, ease] { easeSelection(Ease(ease)); });
        action->setCheckable(true);
        action->setChecked(m_document.scene().tracks[track].keys[key].ease == Ease(ease));
    }
    menu->addSeparator();
    menu->addAction(tr("Copy keys"), QKeySequence::Copy, this, &KeyEditor::copySelection);
    menu->addAction(tr("Repeat keys"), repeatKey, this, &KeyEditor::repeatSelection);
    QAction* loop
        = menu->addAction(tr("Loop the track"), this, [this](bool loops) { loopSelection(loops); });
    loop->setCheckable(true);
    loop->setChecked(m_document.scene().tracks[track].loops);
    menu->addAction(tr("Stretch keys") + "…", this, &KeyEditor::stretchSelection);
    menu->addAction(tr("Delete keys"), this, &KeyEditor::deleteSelection);
    menu->popup(event->globalPos());
}

void KeyEditor::selectNeighbour(int tracks, int keys)
{
    const auto step = [](size_t from, int by, size_t count) {
        return size_t(std::clamp(int(from) + by, 0, int(count) - 1));
    };
    const KeyRef from = m_selected.empty() ? KeyRef() : *m_selected.begin();
    const size_t track = step(from.first, tracks, m_keyCounts.size());
    m_selected = {{track, step(from.second, m_selected.empty() ? 0 : keys, m_keyCounts[track])}};
    goTo(*m_selected.begin());
}

// Here the commands of the Edit menu are about keys, not objects.
bool KeyEditor::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    event->setAccepted(key->matches(QKeySequence::Delete) || key->matches(QKeySequence::SelectAll)
                       || key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut)
                       || key->keyCombination() == repeatKey
                       || (key->matches(QKeySequence::Paste) && !copiedKeys().empty()));
    return true;
}

void KeyEditor::keyPressEvent(QKeyEvent* event)
{
    const int across = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (event->key() == Qt::Key_Escape) {
        m_drag.reset();
    } else if (event->keyCombination() == repeatKey) { // To X11 that is Delete too.
        repeatSelection();
    } else if (event->matches(QKeySequence::Delete)) {
        deleteSelection();
    } else if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event->matches(QKeySequence::Cut)) {
        copySelection();
        deleteSelection();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();

    } else if (event->matches(QKeySequence::SelectAll)) {
        for (size_t track = 0; track < m_keyCounts.size(); ++track)
            for (size_t key = 0; key < m_keyCounts[track]; ++key)
                if (!marksOf({track, key}).empty())
                    m_selected.emplace(track, key);
    } else if (across != 0 && event->modifiers().testFlag(Qt::ControlModifier)) {
        applyEdit(m_document, tr("Move keys"),
                  [&](const Scene& scene) { return withSelectionShifted(scene, across); });
    } else if ((across != 0 || down != 0) && !m_keyCounts.empty()) {
        selectNeighbour(down, across);
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void KeyEditor::wheelEvent(QWheelEvent* event)
{
    if (event->position().x() > TimeAxis::left)
        m_axis.takeWheel(*event);
    else
        event->ignore(); // Over the names it scrolls the tracks.
}

} // namespace tw
