#include "core/bodies/contacts.h"

namespace tw {
namespace {

constexpr size_t mostContacts = 8;
constexpr int deepestSubdivision = 9;

struct Sample {
    Vec3 arm;
    float gap;
    Vec3 force{};
};

class Search {
public:
    Search(const Obstacle& obstacle, float thickness, float margin)
        : m_obstacle(obstacle)
        , m_thickness(thickness)
        , m_margin(margin)
    {
    }

    Sample at(Vec3 arm) const { return {arm, m_obstacle.distance(arm) - m_thickness}; }
    void offer(const Sample& sample)
    {
        if (sample.gap < m_margin)
            found.push_back(sample);
    }

    void along(const Sample& a, const Sample& b, int depth = 0)
    {
        const float span = length(b.arm - a.arm);
        if ((a.gap + b.gap - span) / 2 > m_margin || span < m_thickness / 2
            || depth == deepestSubdivision)
            return;
        const Sample middle = at(mix(a.arm, b.arm, 0.5f));
        if (!mayHideContact(std::min({a.gap, b.gap, middle.gap}),
                            std::abs(middle.gap - (a.gap + b.gap) / 2)))
            return;
        offer(middle);
        along(a, middle, depth + 1);
        along(middle, b, depth + 1);
    }

    void across(const std::array<Sample, 3>& corners, int depth = 0)
    {
        float longest = 0, least = HUGE_VALF, bend = 0;
        for (size_t k = 0; k < 3; ++k) {
            longest = std::max(longest, length(corners[k].arm - corners[(k + 1) % 3].arm));
            least = std::min(least, corners[k].gap);
        }
        if (least - 0.58f * longest > m_margin || longest < m_thickness
            || depth == deepestSubdivision)
            return;
        std::array<Sample, 3> middles;
        for (size_t k = 0; k < 3; ++k) {
            const Sample &a = corners[k], &b = corners[(k + 1) % 3];
            middles[k] = at(mix(a.arm, b.arm, 0.5f));
            least = std::min(least, middles[k].gap);
            bend = std::max(bend, std::abs(middles[k].gap - (a.gap + b.gap) / 2));
        }
        if (!mayHideContact(least, bend))
            return;
        for (size_t k = 0; k < 3; ++k) {
            offer(middles[k]);
            across({corners[k], middles[k], middles[(k + 2) % 3]}, depth + 1);
        }
        across(middles, depth + 1);
    }

    std::vector<Sample> found;

private:
    // Among samples that are so near, and so far from linear. What is not about to touch, or is
    // deep inside, need not be placed exactly.
    bool mayHideContact(float least, float bend) const
    {
        return least - 3 * bend < m_margin && bend > 0.1f * m_thickness + 0.1f * std::abs(least);
    }

    const Obstacle& m_obstacle;
    float m_thickness, m_margin;
};

// Adds the deepest of the candidates to those chosen, and then those that are furthest from any.
// One that is next to a chosen point and deeper takes its place, and its load.
void choose(std::vector<Sample>& chosen, std::vector<Sample>& candidates, float thickness,
            float size)
{
    const float near = 0.1f * size;
    std::vector<float> spacings(candidates.size(), HUGE_VALF);
    for (size_t k = 0; k < candidates.size(); ++k) {
        Sample* nearest = nullptr;
        for (Sample& sample : chosen)
            if (const float spacing = length(sample.arm - candidates[k].arm);
                spacing < spacings[k]) {
                spacings[k] = spacing;
                nearest = &sample;
            }
        if (nearest && spacings[k] < near && candidates[k].gap < nearest->gap - 0.03f * thickness)
            *nearest = {candidates[k].arm, candidates[k].gap, nearest->force};
    }
    const size_t most = std::max(mostContacts, chosen.size() + 2);
    for (bool first = true; chosen.size() < most; first = false) {
        size_t best = candidates.size();
        float bestScore = -HUGE_VALF;
        for (size_t k = 0; k < candidates.size(); ++k)
            if (const float score = (first ? 0 : spacings[k]) - 10 * candidates[k].gap;
                spacings[k] >= near && score > bestScore) {
                bestScore = score;
                best = k;
            }
        if (best == candidates.size())
            return;
        chosen.push_back(candidates[best]);
        for (size_t k = 0; k < candidates.size(); ++k)
            spacings[k] = std::min(spacings[k], length(candidates[k].arm - chosen.back().arm));
    }
}

// From the mesh's frame to the tank's axes.
Mat3 placeMesh(const RigidBody& rigid, const Obstacle& obstacle)
{
    const Mat3& turn = rigid.state.rotation;
    if (!rigid.model.skin.isRound)
        return turn;
    const Vec3 away = obstacle.normal({}), across = turn.y * dot(away, turn.y) - away;
    return length(across) < 0.05f
               ? turn
               : Mat3{normalized(across), turn.y, cross(normalized(across), turn.y)};
}

} // namespace

std::vector<Contact> findContacts(const RigidBody& rigid, const Obstacle& obstacle, float margin)
{
    const ContactMesh& mesh = rigid.model.skin;
    if (obstacle.distance({}) > 1.2f * rigid.model.radius + margin)
        return {};
    const Mat3 turn = placeMesh(rigid, obstacle);
    Search search(obstacle, mesh.radius, margin);
    std::vector<Sample> points;
    points.reserve(mesh.points.size());
    for (const Vec3 point : mesh.points)
        search.offer(points.emplace_back(search.at(turn * point)));
    if (obstacle.test == Obstacle::Test::Edges)
        for (const auto& edge : mesh.edges)
            search.along(points[edge[0]], points[edge[1]]);
    if (obstacle.test == Obstacle::Test::Faces)
        for (const Triangle& t : mesh.triangles)
            search.across({points[t[0]], points[t[1]], points[t[2]]});

    std::vector<Sample> chosen;
    for (const BodyState::Touch& touch : rigid.state.touches)
        if (touch.other == obstacle.id)
            if (const Sample kept = search.at(turn * touch.point); kept.gap < margin)
                chosen.push_back({kept.arm, kept.gap, touch.force});
    choose(chosen, search.found, mesh.radius,
           std::max(smallest(rigid.model.size), 0.3f * rigid.model.radius));

    std::vector<Contact> contacts;
    Contact deepest{
        .obstacle = 0, .point = {}, .arm = {}, .normal = {}, .gap = HUGE_VALF, .force = {}};
    for (const Sample& sample : chosen) {
        const Vec3 normal = obstacle.normal(sample.arm);
        if (normal == Vec3{})
            continue;
        contacts.push_back({obstacle.id, turn.transposeTimes(sample.arm),
                            sample.arm - normal * mesh.radius, normal, sample.gap, sample.force});
        deepest = sample.gap < deepest.gap ? contacts.back() : deepest;
    }
    // What starts inside a solid is let out one way, instead of being pulled both.
    std::erase_if(contacts, [&](const Contact& contact) {
        return contact.gap < -mesh.radius && dot(contact.normal, deepest.normal) < -0.5f;
    });
    return contacts;
}

} // namespace tw
