#include "editor/document/object_commands.h"

#include "core/base/input_error.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"

namespace tw {

int freshSeed(const Scene& scene)
{
    int seed = 0;
    for (const EntityPtr& object : scene.objects)
        if (object->is(Trait::Seeded))
            seed = std::max(seed, int(object->get<double>("seed")) % 1000000000);
    return seed + 1;
}

void ObjectCommands::selectAll()
{
    Selection all;
    for (const EntityPtr& object : m_document.scene().objects)
        all.push_back(object->name);
    m_document.select(all);
}

void ObjectCommands::remove()
{
    m_document.endEdit();
    Edit edit(m_document, tr("Delete %1").arg(nameOfSelection(m_document.selection())));
    edit.remove(m_document.selection());
    edit.commit();
}

Scene ObjectCommands::selectedPart() const
{
    Scene part = m_document.scene();
    const std::set<std::string> names(m_document.selection().begin(), m_document.selection().end());
    std::erase_if(part.objects,
                  [&](const EntityPtr& object) { return !names.contains(object->name); });
    std::erase_if(part.tracks, [&](const Track& track) {
        return !names.contains(track.target) || track.target == part.tank->name;
    });
    return part;
}

void ObjectCommands::addCopies(const Scene& part, const QString& stepName, bool besideOriginals)
{
    Edit edit(m_document, stepName);
    // Far enough to be seen, and toward the middle so as to stay in the tank.
    const GridBox box = gridOf(*edit.scene().domains.front());
    Triple shift{};
    if (besideOriginals && !part.objects.empty()) {
        const Vec3 toMiddle
            = box.bounds().middle() - toVec3(part.objects.front()->get<Triple>("position"));
        shift = toTriple(Vec3{std::copysign(2.0f, toMiddle.x), 0, std::copysign(2.0f, toMiddle.z)}
                         * box.cell);
    }
    const auto shifted = [&](const Value& value) {
        const auto& p = std::get<Triple>(value);
        return Triple{tidy(p[0] + shift[0]), p[1], tidy(p[2] + shift[2])};
    };

    Selection added;
    for (const EntityPtr& object : part.objects) {
        Entity copy = *object;
        if (besideOriginals)
            copy.values["position"] = shifted(copy.get("position"));
        added.push_back(edit.add(copy));
        for (Track track : part.tracks) {
            if (std::exchange(track.target, added.back()) != object->name)
                continue;
            for (Key& key : track.keys)
                key.value = besideOriginals && track.property == "position" ? shifted(key.value)
                                                                            : key.value;
            Scene scene = edit.scene();
            scene.tracks.push_back(track);
            edit.replace(scene);
        }
    }
    if (!added.empty())
        edit.select(added);
    edit.commit();
}

void ObjectCommands::duplicate()
{
    m_document.endEdit();
    addCopies(selectedPart(), tr("Duplicate %1").arg(nameOfSelection(m_document.selection())),
              true);
}

QString ObjectCommands::copy() const
{
    const Scene part = selectedPart();
    return part.objects.empty() ? QString() : toQString(writeScene(part));
}

void ObjectCommands::paste(const QString& text)
{
    try {
        addCopies(readScene(text.toStdString(), m_document.catalogue()), tr("Paste"), false);
    } catch (const InputError&) {
        emit m_document.refused(tr("The clipboard holds no Tidewright objects."));
    }
}

void ObjectCommands::reroll()
{
    m_document.endEdit();
    Edit edit(m_document, tr("Re-roll %1").arg(nameOfSelection(m_document.selection())));
    int seed = freshSeed(edit.scene());
    for (const EntityPtr& entity : m_document.selected())
        if (entity->is(Trait::Seeded))
            edit.set(entity->name, "seed", double(seed++));
    edit.commit();
}

void ObjectCommands::toggle(const std::string& flag, const QString& stepName)
{
    Edit edit(m_document, stepName);
    std::vector<EntityPtr> objects = m_document.selected();
    std::erase_if(objects, [&](const EntityPtr& entity) { return !entity->kind->find(flag); });
    const bool all = std::all_of(objects.begin(), objects.end(),
                                 [&](const EntityPtr& object) { return object->get<bool>(flag); });
    for (const EntityPtr& object : objects)
        edit.set(object->name, flag, !all);
    edit.commit();
}

bool ObjectCommands::rename(const std::string& name, const std::string& newName)
{
    Edit edit(m_document, tr("Rename %1").arg(toQString(name)));
    if (!edit.scene().find(name))
        return false;
    edit.replace(renamed(edit.scene(), name, newName));
    Selection selection = m_document.selection();
    std::replace(selection.begin(), selection.end(), name, newName);
    edit.select(selection);
    return edit.commit();
}

void ObjectCommands::reorder(const Selection& names, size_t position)
{
    applyEdit(m_document, tr("Reorder %1").arg(nameOfSelection(names)), [&](Scene scene) {
        const auto moves = [&](const EntityPtr& object) {
            return std::find(names.begin(), names.end(), object->name) != names.end();
        };
        const auto split
            = scene.objects.begin() + ptrdiff_t(std::min(position, scene.objects.size()));
        std::stable_partition(scene.objects.begin(), split, std::not_fn(moves));
        std::stable_partition(split, scene.objects.end(), moves);
        return scene;
    });
}

void ObjectCommands::shiftInList(int step)
{
    const std::vector<EntityPtr>& objects = m_document.scene().objects;
    const auto selected
        = [&](const EntityPtr& object) { return m_document.isSelected(object->name); };
    const auto first = std::find_if(objects.begin(), objects.end(), selected) - objects.begin();
    const auto end = objects.rend() - std::find_if(objects.rbegin(), objects.rend(), selected);
    reorder(m_document.selection(), size_t(step < 0 ? std::max<ptrdiff_t>(first - 1, 0) : end + 1));
}

void ObjectCommands::setSolver(const SolverType& solver)
{
    applyEdit(
        m_document, tr("Change the solver of %1").arg(nameOfSelection(m_document.selection())),
        [&](Scene scene) {
            for (EntityPtr& domain : scene.domains)
                if (m_document.isSelected(domain->name))
                    domain
                        = std::make_shared<Entity>(Entity{&solver, domain->name, domain->values});
            return scene;
        });
}

void ObjectCommands::addDomain()
{
    Edit edit(m_document, tr("Add domain"));
    Scene scene = edit.scene();
    auto domain = std::make_shared<Entity>(*scene.domains.back());
    const Bounds last = gridOf(*domain).bounds();
    domain->name = freeName(scene, domain->name);
    domain->values["origin"] = toTriple(last.low + Vec3{1.2f * last.size().x, 0, 0});
    scene.domains.push_back(domain);
    edit.replace(scene);
    edit.select({domain->name});
    edit.commit();
}

} // namespace tw
