#include "editor/hull/lines_session.h"

#include "editor/document/text.h"
#include "editor/hull/hull_presets.h"
#include "editor/tools/tool.h"

namespace tw {

LinesSession::LinesSession(Document& document)
    : m_document(document)
{
    connect(&document, &Document::sceneChanged, this, &LinesSession::follow);
    connect(&document, &Document::selectionChanged, this, &LinesSession::follow);
}

void LinesSession::follow()
{
    const Selection& names = m_document.selection();
    EntityPtr hull = names.size() == 1 ? m_document.scene().find(names.front()) : nullptr;
    if (hull && !hull->is(Trait::Hull))
        hull = nullptr;
    if (std::exchange(m_hull, hull) == hull)
        return;
    m_drawing.reset();
    if (hull)
        m_station = std::min(m_station, m_drawing.emplace(*hull).sections().size() - 1);
    emit changed();
}

void LinesSession::setDraft(double metres)
{
    m_draftShare = std::clamp(float(metres) / m_drawing->lines().depth, 0.0f, 1.0f);
    emit changed();
}

void LinesSession::beginDrag(LinesPlane plane, const LinesGrip& grip)
{
    m_drag = Drag{plane, grip, *m_drawing};
    if (grip.kind == LinesGrip::Kind::Point || grip.kind == LinesGrip::Kind::Station)
        m_station = grip.section;
    if (grip.kind != LinesGrip::Kind::Waterline)
        m_edit.emplace(m_document, tr("Shape %1").arg(toQString(m_hull->name)));
    emit changed();
}

void LinesSession::dragTo(QPointF point)
{
    if (!m_drag || !m_hull)
        return;
    if (!m_edit)
        return setDraft(point.y());
    bool held = false;
    if (m_drag->grip.kind == LinesGrip::Kind::Rake)
        m_edit->set(m_hull->name, "rake", m_drag->atPress.rakeThrough(point));
    else
        m_edit->set(m_hull->name, "sections",
                    m_drag->atPress.dragged(m_drag->plane, m_drag->grip, point, held));
    m_edit->preview();
    emit explained(held ? tr("It stops at its neighbour, or the skin would cross itself.")
                        : QString());
}

void LinesSession::endDrag(bool keep)
{
    if (keep && m_edit)
        m_edit->commit();
    m_edit.reset();
    m_drag.reset();
    emit explained({});
}

void LinesSession::setSections(const QString& stepName, const std::vector<Section>& sections)
{
    const std::string name = m_hull->name;
    Edit edit(m_document, stepName);
    edit.set(name, "sections", sections);
    edit.commit();
}

void LinesSession::addStationAt(double x)
{
    const std::vector<Section>&before = m_drawing->sections(), after = m_drawing->withStationAt(x);
    if (after.size() == before.size())
        return emit explained(tr("There is no room for another station there."));
    m_station
        = size_t(std::mismatch(before.begin(), before.end(), after.begin()).first - before.begin());
    setSections(tr("Add station"), after);
}

bool LinesSession::canRemoveStation() const
{
    return m_drawing && m_station > 0 && m_station + 1 < m_drawing->sections().size();
}

void LinesSession::removeStation()
{
    if (!canRemoveStation())
        return emit explained(tr("The stations at the stern and the bow have to stay."));
    std::vector<Section> sections = m_drawing->sections();
    sections.erase(sections.begin() + ptrdiff_t(m_station));
    setSections(tr("Remove station"), sections);
}

// The boat keeps its length, and its keel stays where it is.
void LinesSession::applyPreset(size_t preset)
{
    const HullPreset chosen = hullPresets()[preset];
    const EntityPtr hull = m_hull;
    Edit edit(m_document, tr("Make %1 a %2").arg(toQString(hull->name), chosen.name));
    for (const std::string& key : hullShapeKeys())
        edit.set(hull->name, key,
                 chosen.values.contains(key) ? chosen.values.at(key)
                                             : hull->kind->find(key)->fallback);
    const auto vector
        = [&](const char* key) { return toVec3(std::get<Triple>(m_document.valueOf(*hull, key))); };
    const Vec3 size = chosen.proportions * vector("size").x;
    edit.set(hull->name, "size", toTriple(size));
    const Vec3 rise = Mat3::fromAngles(vector("rotation")).y * ((size.y - vector("size").y) / 2);
    edit.set(hull->name, "position", toTriple(roundEachTo(vector("position") + rise, 1e-4f)));
    edit.commit();
}

} // namespace tw
