#pragma once

#include "editor/models/property_model.h"
#include "editor/preview/player.h"

#include <QComboBox>
#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace tw {

/// A form for the selection's properties, made from their tables.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    InspectorPanel(Document& document, Player& player);

signals:
    /// The user wants to edit a hull's sections.
    void linesWanted();

private:
    void rebuild();
    /// Its rows go into the grid from `line` on. Returns the line after them.
    int addSection(QGridLayout& grid, const char* title, const std::vector<int>& rows, int line);
    void addRow(QGridLayout& grid, int row, int line);
    void refresh(int firstRow, int lastRow);

    Document& m_document;
    PropertyModel m_model;
    QLabel *m_icon, *m_title;
    QComboBox* m_solver;
    QScrollArea* m_scroller;
    /// For each row, what makes its widgets show the model again.
    std::vector<std::vector<std::function<void()>>> m_refreshers;
    std::vector<bool> m_isFolded; ///< For each row.
};

} // namespace tw
