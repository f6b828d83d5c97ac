#include "editor/shape_preview/seed_gallery.h"

#include "core/render/camera.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"
#include "editor/shape_preview/preview_prop.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace tw {
namespace {

constexpr int columns = 4, count = 8, side = 44;

// Far triangles first, at twice the size; that is enough for something this small.
QImage pictureOf(const Prop& prop, int pixels)
{
    Camera camera = Camera{}.framing(prop.region.shape.bounds());
    camera.distance *= 0.72f;
    const Mesh& mesh = *prop.mesh;
    const Projector project(camera, 1);
    std::vector<Vec3> seen;
    seen.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        seen.push_back(project(vertex.position));
    std::vector<Triangle> triangles = mesh.triangles;
    const auto depth
        = [&](const Triangle& t) { return seen[t[0]].z + seen[t[1]].z + seen[t[2]].z; };
    std::erase_if(triangles, [&](const Triangle& t) {
        return cross(seen[t[1]] - seen[t[0]], seen[t[2]] - seen[t[0]]).z <= 0;
    });
    std::sort(triangles.begin(), triangles.end(),
              [&](const Triangle& a, const Triangle& b) { return depth(a) > depth(b); });

    QImage image(2 * pixels, 2 * pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setTransform(QTransform(pixels, 0, 0, -pixels, pixels, pixels));
    for (const Triangle& t : triangles) {
        const Vertex& vertex = mesh.vertices[t[0]];
        const Vec3 color
            = min(previewColor(vertex, prop)
                      * (0.55f + 0.9f * saturate(dot(vertex.normal, {-0.35f, 0.7f, 0.62f}))),
                  Vec3::all(1));
        painter.setBrush(QColor::fromRgbF(color.x, color.y, color.z));
        const QPointF corners[] = {{seen[t[0]].x, seen[t[0]].y},
                                   {seen[t[1]].x, seen[t[1]].y},
                                   {seen[t[2]].x, seen[t[2]].y}};
        painter.drawConvexPolygon(corners, 3);
    }
    return image.scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

SeedGallery::SeedGallery(Document& document, BakeCache& bakes)
    : m_document(document)
    , m_bakes(bakes)
{
    m_pool.setMaxThreadCount(1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 0, 2);
    grid->setSpacing(0);
    for (int i = 0; i < count; ++i) {
        auto* button = m_buttons.emplace_back(new QToolButton);
        button->setObjectName(QString("seed-%1").arg(i));
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setIconSize({side, side});
        button->setFixedSize(side + 4, side + 4);
        grid->addWidget(button, i / columns, 1 + i % columns);
        connect(button, &QToolButton::clicked, this, [this, i] {
            m_buttons[i]->setChecked(true);
            const std::string name = m_object->name;
            Edit edit(m_document, tr("Re-roll %1").arg(toQString(name)));
            edit.set(name, "seed", double(m_firstSeed + i));
            edit.commit();
        });
    }
    for (const int pages : {-1, 1}) {
        auto* button = new QToolButton;
        button->setArrowType(pages < 0 ? Qt::LeftArrow : Qt::RightArrow);
        button->setAutoRaise(true);
        button->setFixedSize(16, 2 * side);
        button->setAccessibleName(pages < 0 ? tr("Earlier seeds") : tr("Later seeds"));
        button->setToolTip(button->accessibleName());
        grid->addWidget(button, 0, pages < 0 ? 0 : columns + 1, 2, 1);
        connect(button, &QToolButton::clicked, this, [this, pages] { turnPage(pages); });
    }
}

void SeedGallery::setObject(EntityPtr object)
{
    const EntityPtr old = std::exchange(m_object, std::move(object));
    if (!m_object || m_object == old)
        return;
    const auto seed = int(m_object->get<double>("seed"));
    if (!old || old->name != m_object->name || old->get("seed") != m_object->get("seed"))
        m_firstSeed = seed / count * count;
    requestPictures();
}

void SeedGallery::turnPage(int pages)
{
    m_firstSeed = std::max(0, m_firstSeed + pages * count);
    requestPictures();
}

void SeedGallery::requestPictures()
{
    m_pool.clear();
    const int request = ++m_request, pixels = int(side * devicePixelRatioF());
    for (int i = 0; i < count; ++i) {
        Entity variant = *m_object;
        variant.values["seed"] = double(m_firstSeed + i);
        m_buttons[i]->setChecked(variant.get("seed") == m_object->get("seed"));
        m_buttons[i]->setAccessibleName(tr("Seed %1").arg(m_firstSeed + i));
        m_buttons[i]->setToolTip(m_buttons[i]->accessibleName());
        m_pool.start([=, this] {
            const Prop prop = lowerAlone(variant, m_bakes).prop;
            QMetaObject::invokeMethod(this, [=, this, picture = pictureOf(prop, pixels)] {
                if (request == m_request)
                    m_buttons[i]->setIcon(QPixmap::fromImage(picture));
            });
        });
    }
}

} // namespace tw
