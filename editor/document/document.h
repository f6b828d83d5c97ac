#pragma once

#include "core/scene/catalogue.h"
#include "core/scene/hierarchy.h"
#include "editor/document/file_reader.h"

#include <QFileSystemWatcher>
#include <QUndoStack>

namespace tw {

class Edit;

/// Names of domains and objects, or that of the scene or the tank.
using Selection = std::vector<std::string>;

/// The scene that one window edits, with its history and its selection. It is changed through an
/// Edit, and is always valid. The paths in it are absolute, so they hold wherever it is saved.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const Catalogue& catalogue, Scene scene);
    ~Document() override;

    const Catalogue& catalogue() const { return m_catalogue; }
    /// As it is shown, which includes an edit in progress.
    const Scene& scene() const { return m_scene; }

    const Hierarchy& hierarchy() const;
    /// The scene gets its files as this has read them, and keeps their old contents until then.
    FileReader& reader() { return m_reader; }

    /// Starts over with no history. An empty path means untitled.
    void reset(const Scene& scene, const QString& path);
    const QString& path() const { return m_path; }
    void markSavedAs(const QString& path);
    void markModified() { m_history.resetClean(); }
    bool isModified() const { return !m_history.isClean(); }

    const QUndoStack& history() const { return m_history; }
    /// In mid-edit these only end that edit.
    void undo();
    void redo();
    /// Cancels the edit in progress, or commits it if it is complete enough to stand.
    void endEdit();
    /// Gives the objects the identities that they will have once it is opened again.
    void forgetRenames();
    bool isEditing() const { return m_edit != nullptr; }

    const Selection& selection() const { return m_selection; }
    bool isSelected(const std::string& name) const;
    std::vector<EntityPtr> selected() const;
    void select(Selection names);

    /// The playhead, in seconds: where animated properties are read and keyed.
    double time() const { return m_time; }
    void setTime(double seconds) { m_time = seconds; }
    /// The same, with the bodies where they are seen.
    Instant instant() const { return {m_time, Limit::After, &m_drifts}; }
    void setDrifts(Drifts drifts) { m_drifts = std::move(drifts); }
    Value valueOf(const Entity& entity, std::string_view key) const
    {
        return m_scene.valueAt(entity, key, m_time);
    }

    /// While recording, edits are stamped with the playhead's time.
    bool isRecording() const { return m_recording; }
    void setRecording(bool recording);

signals:
    void sceneChanged();
    void selectionChanged();
    /// Another scene has taken this one's place.
    void wasReset();
    /// The path, or whether there are unsaved changes.
    void fileStateChanged();
    void recordingChanged(bool recording);
    void editEnded();
    /// An edit would have made the scene invalid.
    void refused(const QString& reason);

private:
    friend class Edit;
    class Step;

    void show(const Scene& scene, Selection selection);
    /// Takes the scene with its files read, and says whether any of those has changed.
    bool take(const Scene& scene);
    void push(const QString& name, const Scene& before, const Selection& selectionBefore,
              int mergeId);

    const Catalogue& m_catalogue;
    Scene m_scene;
    mutable std::optional<Hierarchy> m_hierarchy;
    Drifts m_drifts;
    FileReader m_reader;
    Selection m_selection;
    QString m_path;
    QUndoStack m_history;
    QFileSystemWatcher m_importWatcher;
    Edit* m_edit = nullptr;
    double m_time = 0;
    bool m_recording = false;
};

} // namespace tw
