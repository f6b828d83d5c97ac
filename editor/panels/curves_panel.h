#pragma once

#include "editor/panels/curve_editor.h"
#include "editor/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>

namespace tw {

/// The graph of one track, under fields for the selected key.
class CurvesPanel : public QWidget {
    Q_OBJECT

public:
    CurvesPanel(Document& document, Player& player);

private:
    void refresh();

    Document& m_document;
    TimeAxis m_axis;
    CurveEditor* m_editor;
    QComboBox* m_tracks;
    QCheckBox* m_loop;
    NumberField* m_frame;
    std::array<QCheckBox*, 3> m_axes{};
    std::array<NumberField*, 3> m_values{};
};

} // namespace tw
