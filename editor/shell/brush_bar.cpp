#include "editor/shell/brush_bar.h"

#include "editor/document/text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/number_field.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QSlider>

namespace tw {
namespace {

template <class Widget>
Widget* named(Widget* widget, const char* id, const QString& name)
{
    widget->setObjectName(id);
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    widget->setFocusPolicy(Qt::TabFocus);
    return widget;
}

QAction* addLabel(QToolBar& bar, const QString& text)
{
    auto* label = new QLabel(text);
    label->setContentsMargins(10, 0, 5, 0);
    return bar.addWidget(label);
}

} // namespace

BrushBar::BrushBar(Brush& brush, const std::vector<const ObjectType*>& types, QToolBar& bar)
    : QObject(&bar)
    , m_brush(brush)
    , m_type(named(new QComboBox, "paintType", tr("What to paint")))
    , m_metres(new QLabel)
{
    QComboBox* type = m_type;
    for (const ObjectType* each : types) {
        const Property* mode = each->is(Trait::Earthwork) ? each->find("mode") : nullptr;
        for (const std::string& work : mode ? mode->choices : std::vector<std::string>{""}) {
            type->addItem(icon(toQString(each->name)),
                          mode ? tr("Ground: %1").arg(translated(work.c_str()))
                               : translated(each->label),
                          toQString(each->name));
            type->setItemData(type->count() - 1, toQString(work), Qt::UserRole + 1);
        }
    }
    type->setCurrentIndex(type->findData(toQString(brush.settings().type)));
    connect(type, &QComboBox::currentIndexChanged, this, [&brush, type] {
        brush.set(&Brush::Settings::work,
                  type->currentData(Qt::UserRole + 1).toString().toStdString());
        brush.set(&Brush::Settings::type, type->currentData().toString().toStdString());
    });
    m_radius << bar.addSeparator();
    m_paint << addLabel(bar, tr("Paint")) << bar.addWidget(type);
    addModes(bar);

    auto* radius
        = named(new NumberField(Brush::leastRadius, Brush::mostRadius, 0.05, false), "brushRadius",
                tr("Radius, in cells or in eightieths of the domain if those are larger"));
    radius->setFixedWidth(60);
    connect(radius, &NumberField::edited, this, [&brush](double value) {
        brush.set(&Brush::Settings::radius,
                  std::clamp(value, Brush::leastRadius, Brush::mostRadius));
    });
    m_radius << addLabel(bar, tr("Radius")) << bar.addWidget(radius) << bar.addWidget(m_metres);
    m_metres->setIndent(5);

    auto* canvas = named(new QComboBox, "paintCanvas", tr("What to paint on"));
    canvas->addItems({tr("Surfaces"), tr("Level plane"), tr("Front plane"), tr("Side plane")});
    connect(canvas, &QComboBox::currentIndexChanged, this,
            [&brush](int index) { brush.set(&Brush::Settings::canvas, Brush::Canvas(index)); });
    m_paint << addLabel(bar, tr("On")) << bar.addWidget(canvas);

    auto* plane = named(new QSlider(Qt::Horizontal), "paintPlane", tr("Where the plane is"));
    plane->setRange(0, 100);
    plane->setValue(int(100 * brush.settings().planeAt));
    plane->setFixedWidth(120);
    connect(plane, &QSlider::valueChanged, this,
            [&brush](int value) { brush.set(&Brush::Settings::planeAt, value / 100.0); });
    m_plane << addLabel(bar, tr("At")) << bar.addWidget(plane);

    const auto follow = [this, radius] {
        radius->setValue(std::round(100 * m_brush.settings().radius) / 100);
        show(m_shown);
    };
    connect(&brush, &Brush::changed, this, follow);
    follow();
}

void BrushBar::addModes(QToolBar& bar)
{
    auto* modes = new QActionGroup(this);
    const std::pair<const char*, QString> names[] = {{"freehand", tr("Brush")},
                                                     {"line", tr("Line")},
                                                     {"rectangle", tr("Rectangle")},
                                                     {"eraser", tr("Eraser")}};
    for (int mode = 0; mode < 4; ++mode) {
        QAction* action
            = bar.addAction(icon(names[mode].first), names[mode].second, this, [this, mode] {
                  m_brush.set(&Brush::Settings::mode, Brush::Mode(mode));
              });
        action->setObjectName(names[mode].first);
        action->setCheckable(true);
        action->setChecked(mode == 0);
        m_paint << modes->addAction(action);
    }
}

void BrushBar::fitScene(bool hasGround, float unit)
{
    const auto worksGround
        = [this](int row) { return !m_type->itemData(row, Qt::UserRole + 1).toString().isEmpty(); };
    for (int row = 0; row < m_type->count(); ++row)
        qobject_cast<QListView*>(m_type->view())->setRowHidden(row, worksGround(row) && !hasGround);
    if (worksGround(m_type->currentIndex()) && !hasGround)
        m_type->setCurrentIndex(m_type->findData(toQString(Brush::Settings{}.type)));
    m_unit = unit;
    show(m_shown);
}

void BrushBar::show(Shown shown)
{
    m_shown = shown;
    m_metres->setText("= " + QLocale().toString(m_unit * m_brush.settings().radius, 'g', 3) + " m");
    for (QAction* action : m_radius)
        action->setVisible(shown != Shown::Nothing);
    for (QAction* action : m_paint)
        action->setVisible(shown == Shown::Everything);
    for (QAction* action : m_plane)
        action->setVisible(shown == Shown::Everything
                           && m_brush.settings().canvas != Brush::Canvas::Surface);
}

} // namespace tw
