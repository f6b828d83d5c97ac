#include "editor/document/document.h"

#include "core/scene/edits.h"
#include "editor/document/edit.h"
#include "editor/io/import/imports.h"

#include <set>
#include <unordered_set>

namespace tw {

// The only kind of undo step there is: two scenes, which share all that did not change.
class Document::Step final : public QUndoCommand {
public:
    struct State {
        Scene scene;
        Selection selection;
    };

    Step(Document& document, const QString& name, State before, int mergeId)
        : QUndoCommand(name)
        , m_document(document)
        , m_before(std::move(before))
        , m_after{document.m_scene, document.m_selection}
        , m_mergeId(mergeId)
    {
    }

    void undo() override { m_document.show(m_before.scene, m_before.selection); }
    void redo() override { m_document.show(m_after.scene, m_after.selection); }
    int id() const override { return m_mergeId; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Step*>(next)->m_after;
        setObsolete(m_after.scene == m_before.scene);
        return true;
    }

private:
    Document& m_document;
    State m_before, m_after;
    int m_mergeId;
};

Document::Document(const Catalogue& catalogue, Scene scene)
    : m_catalogue(catalogue)
    , m_scene(std::move(scene))
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_importWatcher, signal, this, [this] { show(m_scene, m_selection); });
    connect(&m_reader, &FileReader::finished, this, [this] { show(m_scene, m_selection); });
}

const Hierarchy& Document::hierarchy() const
{
    return m_hierarchy ? *m_hierarchy : m_hierarchy.emplace(m_scene);
}

bool Document::take(const Scene& scene)
{
    const Imports before = m_scene.imports;
    Scene taken = scene;
    taken.imports.clear();
    const std::vector<std::string> files = filesOf(scene);
    for (const std::string& file : std::set(files.begin(), files.end())) {
        if (const auto import = m_reader.read(pathFrom(QFileInfo(m_path).dir(), file),
                                              file == scene.settings->text("sky")))
            taken.imports[file] = import;
        else if (before.contains(file))
            taken.imports[file] = before.at(file);
    }
    if (taken.imports != before || taken.objects != m_scene.objects
        || taken.tracks != m_scene.tracks)
        m_hierarchy.reset();
    m_scene = std::move(taken);
    // The folder too, for a file that is missing or is saved by renaming.
    for (const auto& entry : m_scene.imports)
        for (const QFileInfo file(QString::fromStdString(entry.first));
             const QString& path : {file.filePath(), file.path()})
            if (QFileInfo::exists(path) && !m_importWatcher.files().contains(path)
                && !m_importWatcher.directories().contains(path))
                m_importWatcher.addPath(path);
    return m_scene.imports != before;
}

Document::~Document()
{
    blockSignals(true);
    endEdit();
    m_history.disconnect();
}

void Document::reset(const Scene& scene, const QString& path)
{
    endEdit();
    setRecording(false);
    m_history.clear();
    m_path = path;
    m_reader.forgetCancelled();
    m_drifts.clear();
    take(scene);
    m_selection.clear();
    emit wasReset();
    emit sceneChanged();
    emit selectionChanged();
    emit fileStateChanged();
}

void Document::markSavedAs(const QString& path)
{
    m_path = path;
    m_history.setClean();
    emit fileStateChanged();
}

void Document::undo()
{
    if (m_edit)
        m_edit->cancel();
    else
        m_history.undo();
}

void Document::redo()
{
    if (m_edit)
        m_edit->cancel();
    else
        m_history.redo();
}

void Document::endEdit()
{
    if (m_edit)
        m_edit->interrupt();
}

bool Document::isSelected(const std::string& name) const
{
    return std::find(m_selection.begin(), m_selection.end(), name) != m_selection.end();
}

std::vector<EntityPtr> Document::selected() const
{
    const std::unordered_set<std::string_view> names(m_selection.begin(), m_selection.end());
    std::vector<EntityPtr> entities = m_scene.entities();
    std::erase_if(entities, [&](const EntityPtr& entity) { return !names.contains(entity->name); });
    return entities;
}

void Document::select(Selection names)
{
    show(m_scene, std::move(names));
}

void Document::setRecording(bool recording)
{
    if (std::exchange(m_recording, recording) != recording)
        emit recordingChanged(recording);
}

// Both are in place before either signal, so no listener sees a selection that names nothing.
void Document::show(const Scene& scene, Selection selection)
{
    std::unordered_set<std::string_view> unused;
    for (const EntityPtr& entity : scene.entities())
        unused.insert(entity->name);
    std::erase_if(selection, [&](const std::string& name) { return unused.erase(name) == 0; });

    const bool edited = !(scene == m_scene), newSelection = selection != m_selection;
    const bool newScene = take(scene) || edited;
    m_selection = std::move(selection);
    if (newScene)
        emit sceneChanged();
    if (newSelection)
        emit selectionChanged();
}

void Document::forgetRenames()
{
    if (Scene reopened = asReopened(m_scene); reopened.objects != m_scene.objects) {
        take(reopened);
        emit sceneChanged();
    }
}

void Document::push(const QString& name, const Scene& before, const Selection& selectionBefore,
                    int mergeId)
{
    m_history.push(new Step(*this, name, {before, selectionBefore}, mergeId));
}

} // namespace tw
