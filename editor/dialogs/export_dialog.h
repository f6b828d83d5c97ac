#pragma once

#include "editor/io/export/formats.h"

#include <QDialog>
#include <QThreadPool>

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QListWidget;

namespace tw {

/// Asks for a format, the time to export and the format's options, and says how large it will be.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The cache must outlive this.
    ExportDialog(BakeCache& bakes, QWidget* parent);
    ~ExportDialog() override;

    /// Keeps the earlier answers, as far as they suit this scene.
    void offer(const Scene& scene, FrameRange range, bool repeatsOnSave);

    const Format& format() const;
    Entity options() const { return m_options.at(&format()); }
    FrameRange frames() const;
    bool repeatsOnSave() const;

private:
    void showFormat();
    QWidget* makeField(const Property& property);
    void estimate();

    BakeCache& m_bakes;
    Scene m_scene;
    std::map<const Format*, Entity> m_options;
    QListWidget* m_formats;
    QLabel *m_description, *m_size;
    QFormLayout* m_form;
    QDoubleSpinBox *m_from, *m_until;
    QCheckBox* m_repeat;
    QPushButton* m_export;
    int m_estimates = 0; ///< Only the newest is shown.
    QThreadPool m_estimator;
};

} // namespace tw
