#include "core/particles/particle_set.h"

#include "core/base/parallel.h"

namespace tw {
namespace {

constexpr size_t padding = 8;

// Three columns at a time share the reading of the order, and still fit the cache.
void gatherColumns(std::array<Floats, 3>& to, Floats* const* from, size_t columns,
                   const int32_t* order, size_t begin, size_t end)
{
    if (columns == 3) {
        float *x = to[0].data(), *y = to[1].data(), *z = to[2].data();
        const float *oldX = from[0]->data(), *oldY = from[1]->data(), *oldZ = from[2]->data();
        for (size_t i = begin; i < end; ++i) {
            const int32_t old = order[i];
            x[i] = oldX[old];
            y[i] = oldY[old];
            z[i] = oldZ[old];
        }
        return;
    }
    for (size_t column = 0; column < columns; ++column)
        std::transform(order + begin, order + end, to[column].data() + begin,
                       [old = from[column]->data()](int32_t i) { return old[i]; });
}

} // namespace

ParticleSet::ParticleSet(int dimensions)
    : axes(dimensions)
{
    resize(0);
}

int ParticleSet::declare(const ParticleAttribute& attribute)
{
    const auto first = int(m_columns.size());
    m_attributes.push_back(attribute);
    m_columns.resize(m_columns.size() + size_t(attribute.components), Floats(padding));
    return first;
}

template <class Visit>
void ParticleSet::forDeclared(Visit visit) const
{
    size_t column = 0;
    for (const ParticleAttribute& attribute : m_attributes)
        for (int component = 0; component < attribute.components; ++component)
            visit(attribute, component, column++);
}

std::vector<Floats*> ParticleSet::allColumns()
{
    std::vector<Floats*> all;
    for (std::array<Floats, 3>* vector : {&velocity, &position})
        for (int axis = 0; axis < axes; ++axis)
            all.push_back(&(*vector)[axis]);
    for (Floats& column : m_columns)
        all.push_back(&column);
    if (hasLiquids())
        all.push_back(&liquid);
    return all;
}

void ParticleSet::resize(int newCount)
{
    count = newCount;
    const size_t size = size_t(count) + padding;
    // Pouring adds one at a time, which `resize` does several times more slowly.
    const auto fit = [](auto& column, size_t length) {
        column.size() + 1 == length ? column.push_back(0) : column.resize(length);
    };
    fit(id, size_t(count));
    fit(liquid, hasLiquids() ? size : 0);
    for (int axis = 0; axis < axes; ++axis) {
        fit(position[axis], size);
        fit(velocity[axis], size);
    }
    for (Floats& column : m_columns)
        fit(column, size);
}

void ParticleSet::add(Vec3 place, Vec3 pace, const Liquid& madeOf)
{
    const int i = count;
    if (!hasLiquids() && madeOf != Liquid{})
        liquids.push_back(count > 0 ? Liquid{} : madeOf);
    resize(i + 1);
    setPosition(i, place);
    setVelocity(i, pace);
    id[i] = created++;
    forDeclared([&](const ParticleAttribute& attribute, int component, size_t column) {
        m_columns[column][i] = attribute.initial ? attribute.initial(madeOf, component) : 0;
    });
    if (!hasLiquids())
        return;
    const auto known = size_t(std::find(liquids.begin(), liquids.end(), madeOf) - liquids.begin());
    if (known == liquids.size())
        liquids.push_back(madeOf);
    liquid[i] = float(known);
}

void ParticleSet::remove(std::vector<int32_t> gone)
{
    std::sort(gone.begin(), gone.end(), std::greater<>());
    gone.erase(std::unique(gone.begin(), gone.end()), gone.end());
    const std::vector<Floats*> columns = allColumns();
    int last = count;
    for (const int32_t i : gone) {
        id[i] = id[--last];
        for (Floats* column : columns)
            (*column)[i] = (*column)[last];
    }
    resize(last);
}

void ParticleSet::reorder(const std::vector<int32_t>& order)
{
    constexpr size_t chunk = 2048;
    const size_t kept = order.size();
    const std::vector<Floats*> columns = allColumns();
    m_spareIds.resize(kept);
    for (size_t first = 0; first < columns.size(); first += 3) {
        const size_t together = std::min<size_t>(columns.size() - first, 3);
        for (Floats& spare : moved)
            spare.resize(kept + padding);
        parallelFor(int((kept + chunk - 1) / chunk), [&](int task) {
            const size_t begin = size_t(task) * chunk, end = std::min(begin + chunk, kept);
            gatherColumns(moved, &columns[first], together, order.data(), begin, end);
            if (first == 0)
                std::transform(&order[begin], order.data() + end, &m_spareIds[begin],
                               [old = id.data()](int32_t i) { return old[i]; });
        });
        for (size_t k = 0; k < together; ++k)
            columns[first + k]->swap(moved[k]);
    }
    id.swap(m_spareIds);
    count = int(kept);
}

void ParticleSet::list(StateList& state)
{
    const auto listColumn
        = [&](const std::string& name, Floats& column, float ifLacking) -> StateList::Part& {
        return state.custom(
            "particles." + name,
            [this, &column] { return std::span<float>(column.data(), size_t(count)); },
            [this, &column, ifLacking](size_t stored) {
                std::fill_n(column.data(), stored == 0 ? count : 0, ifLacking);
            });
    };
    // Liquids are labels, and a colour must not change the hash. What they do shows in the rest.
    state.array("particles.liquids", liquids).unhashed();
    state.value("particles.created", created);
    state.custom(
        "particles.id", [this] { return std::span<uint32_t>(id.data(), id.size()); },
        [this](size_t stored) { resize(int(stored)); });
    for (int axis = 0; axis < axes; ++axis) {
        listColumn("position." + std::to_string(axis), position[axis], NAN);
        listColumn("velocity." + std::to_string(axis), velocity[axis], 0);
    }
    forDeclared([&](const ParticleAttribute& attribute, int component, size_t column) {
        listColumn(attribute.name + ('.' + std::to_string(component)), m_columns[column],
                   attribute.initial ? attribute.initial({}, component) : 0)
            .within(attribute.low, attribute.high);
    });
    state
        .custom(
            "particles.liquid",
            [this] { return std::span<float>(liquid.data(), hasLiquids() ? size_t(count) : 0); },
            [this](size_t) { std::fill(liquid.begin(), liquid.end(), 0.0f); })
        .within(0)
        .unhashed();
    state.require([this] {
        return std::all_of(liquid.data(), liquid.data() + (hasLiquids() ? count : 0),
                           [&](float place) { return place < float(liquids.size()); });
    });
}

LayerPtr ParticleSet::writeLayer(const GridBox& box, Vec3 corner, float topSpeed) const
{
    const Vec3 shift
        = (Vec3::all(1) - box.gridAxes()) * 0.5f - corner; // A slice's are in its middle.
    const auto layer = PointLayer::make(PointLayer::particles, box, count, topSpeed, [&](int i) {
        return std::tuple(positionOf(i) + shift, velocityOf(i), id[i]);
    });
    layer->spacing = box.cell / 2;
    if (hasLiquids()) {
        const std::span<float> tints = layer->add<float>({{"tint"}});
        for (int i = 0; i < count; ++i)
            tints[size_t(i)] = float(liquidOf(i).tint);
    }
    forDeclared([&](const ParticleAttribute& attribute, int component, size_t column) {
        if (!attribute.isShown)
            return;
        const std::string name
            = attribute.name + (attribute.components > 1 ? '.' + std::to_string(component) : "");
        std::copy_n(m_columns[column].data(), count, layer->add<float>({{name}}).data());
    });
    return layer;
}

} // namespace tw
