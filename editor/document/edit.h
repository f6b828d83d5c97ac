#pragma once

#include "editor/document/document.h"

#include <QPointer>

#include <set>

namespace tw {

/// One undo step in the making. Changes gather here, `preview` shows them, and `commit` keeps them;
/// otherwise they are dropped. Starting another edit ends this one, after which it does nothing, so
/// a gesture need not care what happens to the document under it.
class Edit {
public:
    /// `name` is for the Undo menu. Neighbouring steps with the same `mergeId` become one.
    Edit(Document& document, QString name, int mergeId = -1);
    ~Edit() { cancel(); }
    Edit(const Edit&) = delete;
    Edit& operator=(const Edit&) = delete;

    bool isOpen() const { return m_document && m_document->m_edit == this; }
    const Scene& original() const { return m_original; }
    const Scene& scene() const { return m_scene; }

    // These three heed the playhead: they key what is animated, and stamp what is recorded.
    void set(const std::string& name, const std::string& key, const Value& value);
    /// Returns the name that it got.
    std::string add(Entity object);
    void remove(const Selection& names);
    /// The time to stamp things with, or 0 when not recording.
    double stamp() const;

    void replace(Scene scene) { m_scene = std::move(scene); }
    void select(Selection names) { m_selection = std::move(names); }

    /// Returns false, and goes back to the last preview, if the scene would be invalid.
    bool preview();
    bool commit();
    void cancel();

    /// From now on an interruption commits it, instead of cancelling it.
    void markComplete() { m_complete = true; }
    void interrupt();

private:
    void close();

    QPointer<Document> m_document;
    QString m_name;
    int m_mergeId;
    Scene m_original, m_scene;
    Selection m_originalSelection;
    std::optional<Selection> m_selection;
    std::set<std::string> m_added;
    bool m_complete = false;
};

/// One whole edit: `change` makes the new scene from the old.
bool applyEdit(Document& document, const QString& name,
               const std::function<Scene(const Scene&)>& change);

/// "Rock" for one thing, and "3 objects" for several.
QString nameOfSelection(const Selection& names);

} // namespace tw
