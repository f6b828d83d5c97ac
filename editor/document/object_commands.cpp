#include "editor/document/object_commands.h"

#include "core/base/input_error.h"
#include "core/scene/edits.h"
#include "core/scene/parenting.h"
#include "core/scene/scene_file.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"

namespace tw {
namespace {

// The objects that are named, those under them, and the tracks of all those.
Scene familiesOf(const Hierarchy& hierarchy, const Selection& names)
{
    Scene part = hierarchy.scene();
    std::set<std::string> kept;
    for (const size_t object : hierarchy.outermostOf(names))
        for (const size_t member : hierarchy.familyOf(object))
            kept.insert(part.objects[member]->name);
    std::erase_if(part.objects,
                  [&](const EntityPtr& object) { return !kept.contains(object->name); });
    std::erase_if(part.tracks, [&](const Track& track) { return !kept.contains(track.target); });
    return part;
}

Scene reordered(Scene scene, const Selection& names, size_t position)
{
    const std::set<std::string> moved(names.begin(), names.end());
    const auto moves = [&](const EntityPtr& object) { return moved.contains(object->name); };
    const auto split = scene.objects.begin() + ptrdiff_t(std::min(position, scene.objects.size()));
    std::stable_partition(scene.objects.begin(), split, std::not_fn(moves));
    std::stable_partition(split, scene.objects.end(), moves);
    return scene;
}

} // namespace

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
    const Scene& scene = m_document.scene();
    Selection names;
    for (const size_t object : m_document.hierarchy().outermostOf(m_document.selection()))
        if (!isPart(*scene.objects[object]))
            names.push_back(scene.objects[object]->name);
    Scene part = familiesOf(Hierarchy(withParent(scene, names, {}, {m_document.time()})), names);
    part.imports = scene.imports;
    return part;
}

void ObjectCommands::addCopies(const Scene& part, const QString& stepName, Vec3 shift)
{
    Edit edit(m_document, stepName);
    const Hierarchy hierarchy(part);
    const size_t first = edit.scene().objects.size();
    std::map<std::string, std::string> names;
    std::vector<Track> tracks;
    Selection outermost;
    for (size_t i = 0; i < part.objects.size(); ++i) {
        const bool isOutermost = hierarchy.parentOf(i) == Hierarchy::none;
        const auto shifted = [&](const std::string& key, const Value& value) -> Value {
            if (!isOutermost || shift == Vec3{} || (key != "position" && key != "look_at"))
                return value;
            const Triple &from = std::get<Triple>(value), by = toTriple(shift);
            return Triple{tidy(from[0] + by[0]), tidy(from[1] + by[1]), tidy(from[2] + by[2])};
        };
        Entity copy = *part.objects[i];
        for (const char* key : {"position", "look_at"})
            if (copy.kind->find(key) && shifted(key, copy.get(key)) != copy.get(key))
                copy.values[key] = shifted(key, copy.get(key));
        const std::string& name = names[part.objects[i]->name] = edit.add(copy);
        if (isOutermost)
            outermost.push_back(name);
        for (const size_t own : hierarchy.tracksOf(i)) {
            Track& track = tracks.emplace_back(part.tracks[own]);
            track.target = name;
            for (Key& key : track.keys)
                key.value = shifted(track.property, key.value);
        }
    }
    Scene scene = edit.scene();
    scene.tracks.insert(scene.tracks.end(), tracks.begin(), tracks.end());
    for (size_t i = first; i < scene.objects.size(); ++i)
        scene.objects[i] = withReferences(scene.objects[i], names);
    edit.replace(scene);
    if (!outermost.empty())
        edit.select(outermost);
    edit.commit();
}

void ObjectCommands::duplicate()
{
    m_document.endEdit();
    const Hierarchy& hierarchy = m_document.hierarchy();
    const Scene part = familiesOf(hierarchy, m_document.selection());
    if (part.objects.empty())
        return;
    // Far enough to be seen, and toward the middle so as to stay in the tank.
    const GridBox box = gridOf(*m_document.scene().domains.front());
    const size_t first = hierarchy.outermostOf(m_document.selection()).front();
    const Vec3 toMiddle
        = box.bounds().middle() - hierarchy.frameOf(first, {m_document.time()}).position;
    const Vec3 shift
        = Vec3{std::copysign(2.0f, toMiddle.x), 0, std::copysign(2.0f, toMiddle.z)} * box.cell;
    addCopies(part, tr("Duplicate %1").arg(nameOfSelection(m_document.selection())),
              hierarchy.parentFrameOf(first, {m_document.time()}).rotation.transposeTimes(shift));
}

void ObjectCommands::attempt(const QString& stepName, const std::function<void(Edit&)>& change)
{
    Edit edit(m_document, stepName);
    try {
        change(edit);
        edit.commit();
    } catch (const InputError& error) {
        emit m_document.refused(QString::fromUtf8(error.what()));
    }
}

// It takes the place of the first of them, and their parent if they have one in common.
void ObjectCommands::group()
{
    attempt(tr("Group %1").arg(nameOfSelection(m_document.selection())), [this](Edit& edit) {
        const Hierarchy& hierarchy = m_document.hierarchy();
        const std::vector<size_t> members = hierarchy.outermostOf(m_document.selection());
        if (members.empty())
            return;
        const std::string& parent = edit.scene().objects[members.front()]->text("parent");
        bool sharesParent = true;
        Bounds places;
        for (const size_t member : members) {
            places = places.joined(hierarchy.frameOf(member, m_document.instant()).position);
            sharesParent &= edit.scene().objects[member]->text("parent") == parent;
        }
        const ObjectType* type = m_document.catalogue().objectType("group");
        Scene scene = withObject(edit.scene(), {type,
                                                translated(type->label).toStdString(),
                                                {{"position", toTriple(places.middle())}}});
        const std::string name = scene.objects.back()->name;
        scene = withParent(scene, {name}, sharesParent ? parent : std::string(),
                           m_document.instant());
        edit.replace(
            reordered(withParent(scene, m_document.selection(), name, m_document.instant()), {name},
                      members.front()));
        edit.select({name});
    });
}

void ObjectCommands::ungroup()
{
    attempt(tr("Ungroup %1").arg(nameOfSelection(m_document.selection())), [this](Edit& edit) {
        const Hierarchy& hierarchy = m_document.hierarchy();
        Selection freed;
        for (const size_t index : hierarchy.outermostOf(m_document.selection())) {
            const Entity& group = *edit.original().objects[index];
            if (!group.is(Trait::Group))
                continue;
            Selection members;
            for (const size_t child : hierarchy.childrenOf(index))
                members.push_back(edit.original().objects[child]->name);
            edit.replace(without(
                withParent(edit.scene(), members, group.text("parent"), m_document.instant()),
                {group.name}));
            freed.insert(freed.end(), members.begin(), members.end());
            edit.select(freed);
        }
    });
}

void ObjectCommands::reparent(const Selection& names, const std::string& parent, size_t position)
{
    attempt(tr("Rearrange %1").arg(nameOfSelection(names)), [&](Edit& edit) {
        edit.replace(reordered(withParent(edit.scene(), names, parent, m_document.instant()), names,
                               position));
    });
}

void ObjectCommands::usePartAs(const std::string& model, const std::string& part,
                               const ObjectType* type, bool isSolid)
{
    attempt(tr("Change the use of %1").arg(toQString(part)), [&](Edit& edit) {
        Entity object{
            type, part, {{"parent", model}, {"part", part}, {"shape", std::string("mesh")}}};
        Scene scene = edit.scene();
        for (const EntityPtr& old : edit.original().objects)
            if (isPart(*old) && old->text("parent") == model && old->text("part") == part) {
                // What rode on it goes to the model, and does not go with it.
                Selection riders;
                for (const size_t child :
                     m_document.hierarchy().childrenOf(m_document.hierarchy().indexOf(old->name)))
                    riders.push_back(edit.original().objects[child]->name);
                scene = without(withParent(scene, riders, model, {m_document.time()}), {old->name});
                object.name = old->name;
            }
        if (type) {
            if (!isSolid)
                object.values["solid"] = false;
            if (type->is(Trait::Inflow) || type->is(Trait::Force))
                object.values["axes"] = std::string("own");
            scene = withObject(std::move(scene), std::move(object));
        }
        edit.select({type ? scene.objects.back()->name : model});
        edit.replace(std::move(scene));
    });
}

QString ObjectCommands::copy() const
{
    const Scene part = selectedPart();
    return part.objects.empty() ? QString() : toQString(writeScene(part));
}

void ObjectCommands::paste(const QString& text)
{
    try {
        addCopies(readScene(text.toStdString(), m_document.catalogue()), tr("Paste"));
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

void ObjectCommands::shiftInList(int step)
{
    m_document.endEdit();
    const Hierarchy& hierarchy = m_document.hierarchy();
    const std::vector<size_t> moved = hierarchy.outermostOf(m_document.selection());
    if (moved.empty())
        return;
    const size_t edge = step < 0 ? moved.front() : moved.back(),
                 count = m_document.scene().objects.size();
    size_t other = edge + size_t(step);
    while (other < count && hierarchy.parentOf(other) != hierarchy.parentOf(edge))
        other += size_t(step);
    if (other < count)
        applyEdit(m_document, tr("Rearrange %1").arg(nameOfSelection(m_document.selection())),
                  [&](const Scene& scene) {
                      return reordered(scene, m_document.selection(), step < 0 ? other : other + 1);
                  });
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
