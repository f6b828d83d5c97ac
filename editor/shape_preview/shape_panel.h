#pragma once

#include "editor/document/document.h"
#include "editor/preview/player.h"

#include <QWidget>

class QLabel;

namespace tw {

class SeedGallery;
class ShapePreview;

/// The selected boulder or hull on its own, and for a boulder its neighbouring seeds.
class ShapePanel : public QWidget {
    Q_OBJECT

public:
    ShapePanel(Document& document, Player& player);

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    QSize sizeHint() const override { return {230, 320}; }

private:
    void follow();

    Document& m_document;
    Player& m_player;
    QLabel* m_nothing;
    ShapePreview* m_preview;
    SeedGallery* m_gallery;
};

} // namespace tw
