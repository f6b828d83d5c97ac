#pragma once

#include "core/scene/evaluator.h"
#include "editor/io/render/render_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace tw {

/// Asks what to render. It keeps its answers from one showing to the next.
class RenderDialog : public QDialog {
    Q_OBJECT

public:
    explicit RenderDialog(QWidget* parent);

    /// Call before each showing. A still starts at the playhead, and the rest at `range`.
    void offer(const Evaluator& evaluator, int playhead, FrameRange range);

    /// `viewport` gives the diagnostic, and the view if no camera was chosen.
    RenderOptions options(const View& viewport) const;
    FrameRange frames() const;

private:
    RenderOptions::Output output() const;
    void showWhatApplies();

    QFormLayout* m_form;
    QComboBox *m_output, *m_camera;
    QSpinBox *m_width, *m_height, *m_frame, *m_first, *m_last;
    QCheckBox *m_transparent, *m_linear, *m_draft;
    QLabel* m_length;
    QDoubleSpinBox *m_fps, *m_speed;
    double m_rate = 0;
    std::pair<int, int>
        m_offered; ///< While the loop stays as it was, so does a range that was typed.
};

} // namespace tw
