#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>

namespace tw {

/// What can be done to the selection, from wherever it is asked for. Each is one undo step.
class ObjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ObjectCommands)

public:
    explicit ObjectCommands(Document& document)
        : m_document(document)
    {
    }

    void selectAll();
    void remove();
    void duplicate();
    /// The selected objects and their tracks, as the text of a scene file. Empty if there are none.
    QString copy() const;
    /// Adds the objects of such a text.
    void paste(const QString& text);
    /// The selected objects, with all that is under them, as they stand in the tank.
    Scene selectedPart() const;
    /// Adds the objects of a scene, moved by `shift`. What they say of each other follows their new
    /// names.
    void addCopies(const Scene& part, const QString& stepName, Vec3 shift = {});

    void group();
    /// What is directly under the selected groups stays, and they go.
    void ungroup();
    /// Objects keep their places. They go under `parent`, which may be empty, and to before the
    /// one at `position` in the scene's list.
    void reparent(const Selection& names, const std::string& parent, size_t position = SIZE_MAX);
    /// Gives a part of a model to an object of this type, or with null back to the model.
    void usePartAs(const std::string& model, const std::string& part, const ObjectType* type,
                   bool isSolid = true);

    /// Gives each a seed that nothing else in the scene has.
    void reroll();
    /// Sets a flag on all of them, or clears it if all have it.
    void toggle(const std::string& flag, const QString& stepName);
    bool rename(const std::string& name, const std::string& newName);
    /// One place earlier (-1) or later (1), among those with the same parent.
    void shiftInList(int step);
    void addDomain();
    /// Of the selected domains. They keep the keys that only their old solver uses.
    void setSolver(const SolverType& solver);

private:
    /// As `applyEdit`, for a change that may be refused by an InputError.
    void attempt(const QString& stepName, const std::function<void(Edit&)>& change);

    Document& m_document;
};

/// Greater than every seed in the scene.
int freshSeed(const Scene& scene);

} // namespace tw
