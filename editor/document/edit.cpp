#include "editor/document/edit.h"

#include "core/scene/edits.h"
#include "core/scene/recording.h"
#include "core/scene/validation.h"
#include "editor/document/text.h"

namespace tw {

Edit::Edit(Document& document, QString name, int mergeId)
    : m_document(&document)
    , m_name(std::move(name))
    , m_mergeId(mergeId)
{
    document.endEdit();
    document.m_edit = this;
    m_original = m_scene = document.scene();
    m_originalSelection = document.selection();
}

double Edit::stamp() const
{
    return isOpen() && m_document->isRecording() ? m_document->time() : 0;
}

void Edit::set(const std::string& name, const std::string& key, const Value& value)
{
    const EntityPtr entity = m_scene.find(name);
    if (!isOpen() || !entity)
        return;
    if (stamp() > 0 && entity->kind->find(key)->animates && !m_added.contains(name))
        m_scene = withRecordedValue(std::move(m_scene), name, key, value, stamp());
    else
        m_scene = withValueAt(std::move(m_scene), name, key, value, m_document->time());
}

std::string Edit::add(Entity object)
{
    if (stamp() > 0)
        object.values["start"] = stamp();
    m_scene = withObject(std::move(m_scene), std::move(object));
    return *m_added.insert(m_scene.objects.back()->name).first;
}

void Edit::remove(const Selection& names)
{
    Selection gone;
    for (const std::string& name : names) {
        const EntityPtr entity = stamp() > 0 ? m_scene.find(name) : nullptr;
        if (entity && entity->is(Trait::Object) && entity->get<double>("start") < stamp())
            m_scene = withValue(std::move(m_scene), name, "stop",
                                std::min(stamp(), entity->get<double>("stop")));
        else
            gone.push_back(name);
    }
    m_scene = without(std::move(m_scene), gone);
}

bool Edit::preview()
{
    if (!isOpen())
        return false;
    try {
        validate(m_scene, m_document->scene());
    } catch (const InputError& error) {
        m_scene = m_document->scene();
        emit m_document->refused(QString::fromUtf8(error.what()));
        return false;
    }
    m_document->show(m_scene, m_selection.value_or(m_document->selection()));
    return true;
}

bool Edit::commit()
{
    const bool valid = preview();
    if (!isOpen())
        return false;
    if (!(m_scene == m_original))
        m_document->push(m_name, m_original, m_originalSelection, m_mergeId);
    close();
    return valid;
}

void Edit::cancel()
{
    if (!isOpen())
        return;
    m_document->show(m_original, m_selection ? m_originalSelection : m_document->selection());
    close();
}

void Edit::interrupt()
{
    if (m_complete)
        commit();
    else
        cancel();
}

void Edit::close()
{
    m_document->m_edit = nullptr;
    emit m_document->editEnded();
}

bool applyEdit(Document& document, const QString& name,
               const std::function<Scene(const Scene&)>& change)
{
    Edit edit(document, name);
    edit.replace(change(edit.original()));
    return edit.commit();
}

QString nameOfSelection(const Selection& names)
{
    return names.size() == 1 ? toQString(names.front())
                             : QCoreApplication::translate("Edit", "%1 objects").arg(names.size());
}

} // namespace tw
