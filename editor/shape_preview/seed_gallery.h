#pragma once

#include "editor/document/document.h"

#include <QThreadPool>
#include <QWidget>

class QToolButton;

namespace tw {

/// Small pictures of an object with the seeds next to its own. A click takes that seed.
class SeedGallery : public QWidget {
    Q_OBJECT

public:
    SeedGallery(Document& document, BakeCache& bakes);
    ~SeedGallery() override { m_pool.clear(); }

    /// Null for none.
    void setObject(EntityPtr object);

private:
    void turnPage(int pages);
    void requestPictures();

    Document& m_document;
    BakeCache& m_bakes;
    EntityPtr m_object;
    int m_firstSeed = 0;
    std::vector<QToolButton*> m_buttons;
    int m_request = 0; ///< Pictures from earlier requests are dropped.
    QThreadPool m_pool;
};

} // namespace tw
