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
    /// Gives each a seed that nothing else in the scene has.
    void reroll();
    /// Sets a flag on all of them, or clears it if all have it.
    void toggle(const std::string& flag, const QString& stepName);
    bool rename(const std::string& name, const std::string& newName);
    /// Moves objects to before the one at `position` in the scene's list.
    void reorder(const Selection& names, size_t position);
    /// One place earlier (-1) or later (1).
    void shiftInList(int step);
    void addDomain();
    /// Of the selected domains. They keep the keys that only their old solver uses.
    void setSolver(const SolverType& solver);

private:
    Scene selectedPart() const;
    void addCopies(const Scene& part, const QString& stepName, bool besideOriginals);

    Document& m_document;
};

/// Greater than every seed in the scene.
int freshSeed(const Scene& scene);

} // namespace tw
