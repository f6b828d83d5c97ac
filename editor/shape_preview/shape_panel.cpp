#include "editor/shape_preview/shape_panel.h"

#include "editor/shape_preview/preview_prop.h"
#include "editor/shape_preview/seed_gallery.h"
#include "editor/shape_preview/shape_preview.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tw {

ShapePanel::ShapePanel(Document& document, Player& player)
    : m_document(document)
    , m_player(player)
    , m_nothing(new QLabel(tr("Select a boulder or a hull to see it on its own.")))
    , m_preview(new ShapePreview)
    , m_gallery(new SeedGallery(document, player.bakes()))
{
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->setWordWrap(true);
    m_nothing->setMargin(12);
    m_nothing->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    layout->addWidget(m_nothing, 1);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_gallery, 0, Qt::AlignHCenter);
    m_preview->hide();
    m_gallery->hide();
    // Showing something must not push the viewport about under a drag.
    setMinimumSize(m_gallery->sizeHint() + QSize(4, m_preview->minimumHeight() + 4));
    connect(&document, &Document::selectionChanged, this, &ShapePanel::follow);
    connect(&document, &Document::editEnded, this, &ShapePanel::follow);
    connect(&player, &Player::evaluatorChanged, this, &ShapePanel::follow);
}

void ShapePanel::follow()
{
    if (!isVisible() || !m_player.evaluator())
        return;
    // From the baked scene, which may be a moment behind the document.
    const Selection& names = m_document.selection();
    const EntityPtr object
        = names.size() == 1 ? m_player.evaluator()->scene().find(names.front()) : nullptr;
    const bool isRock = object && object->is(Trait::Boulder),
               grown = isRock || (object && object->is(Trait::Hull));
    m_nothing->setVisible(!grown);
    m_preview->setVisible(grown);
    m_gallery->setVisible(isRock);
    if (grown)
        m_preview->setProp(lowerAlone(*object, m_player.bakes()).prop);
    if (!m_document
             .isEditing()) // Eight bakes for each step of a drag would hold up the drag's own.
        m_gallery->setObject(isRock ? object : nullptr);
}

} // namespace tw
