#pragma once

#include "editor/document/edit.h"
#include "editor/hull/lines_drawing.h"

namespace tw {

/// What the three views of the lines drawing share: the hull, the chosen station and the waterline.
class LinesSession : public QObject {
    Q_OBJECT

public:
    explicit LinesSession(Document& document);

    /// Null unless exactly one hull is selected.
    const LinesDrawing* drawing() const { return m_drawing ? &*m_drawing : nullptr; }
    size_t station() const { return m_station; }
    float draft() const { return m_draftShare * m_drawing->lines().depth; }
    void setDraft(double metres);

    void beginDrag(LinesPlane plane, const LinesGrip& grip);
    void dragTo(QPointF point);
    void endDrag(bool keep);

    void addStationAt(double x);
    void removeStation();
    bool canRemoveStation() const;
    void applyPreset(size_t preset);

signals:
    void changed();
    /// Why a drag has been stopped short, or nothing once it is free again.
    void explained(const QString& reason);

private:
    struct Drag {
        LinesPlane plane;
        LinesGrip grip;
        LinesDrawing atPress;
    };

    void follow();
    void setSections(const QString& stepName, const std::vector<Section>& sections);

    Document& m_document;
    EntityPtr m_hull;
    std::optional<LinesDrawing> m_drawing;
    size_t m_station = 2;
    float m_draftShare = 0.45f;
    std::optional<Drag> m_drag;
    std::optional<Edit> m_edit;
};

} // namespace tw
