#include "core/solvers/flip/viscosity.h"

#include "core/numerics/pcg.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/viscosity.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

constexpr double tolerance = 1e-3;
constexpr int mostIterations = 300;
// Water's boundary layer is far thinner than a cell and turbulent, so a no-slip wall also drags
// with a stress of this times density times speed squared.
constexpr float skinFriction = 0.005f;

// Turns what liquid there is on a face into its dynamic viscosity times seconds over cell².
struct Diffusion {
    HWY_INLINE Float8 on(int axis, int face) const
    {
        return grid.viscosity[0].empty()
                   ? Float8(viscosity * scale)
                   : ratioOrZero(load(&grid.viscosity[axis][face]), load(&grid.weight[axis][face]))
                         * scale;
    }

    const MacGrid& grid;
    float viscosity, scale;
};

void weighStresses(ViscosityScratch& s, const MacGrid& grid, const CutCells3D& cut,
                   Diffusion diffusion)
{
    const Int3 stride = grid.layout.stride;
    forBlocks(s.blocks, [&](const Block& block) {
        const int i = block.index;
        for (int a = 0; a < 3; ++a) {
            const Float8 wet = min(load(&grid.weight[a][i]) * (1 / particlesPerCell), 1);
            store(&s.mass[a][i], keepIf((load(&cut.open[a][i]) > 0) & (wet > 1e-3f), wet));
            store(&s.inverseDiagonal[a][i],
                  load(&s.mass[a][i])); // For now, 0 where it is not solved for.
        }
    });
    // A stress needs water on all its faces. One with a closed face has no shear: that is slip.
    forBlocks(s.blocks, [&](const Block& block) {
        const int i = block.index;
        for (int a = 0; a < 3; ++a) {
            const auto wetOrWall = [&](int face) {
                return select(load(&cut.open[a][face]) > 0, load(&s.mass[a][face]), 1);
            };
            const Float8 wet = min(load(&grid.mass[i]) * (1 / particlesPerCell),
                                   min(wetOrWall(i), wetOrWall(i + stride[a])));
            store(&s.stretchWeight[a][i],
                  wet * 2 * max(diffusion.on(a, i), diffusion.on(a, i + stride[a])));
            const int b = (a + 1) % 3, c = (a + 2) % 3;
            const Float8 edge = min(min(load(&s.mass[b][i]), load(&s.mass[b][i - stride[c]])),
                                    min(load(&s.mass[c][i]), load(&s.mass[c][i - stride[b]])));
            store(&s.shearWeight[a][i],
                  edge
                      * min(min(diffusion.on(b, i), diffusion.on(b, i - stride[c])),
                            min(diffusion.on(c, i), diffusion.on(c, i - stride[b]))));
        }
    });
}

void findStresses(ViscosityScratch& s, const FaceField& velocity, Int3 stride)
{
    forBlocks(s.blocks, [&](const Block& block) {
        const int i = block.index;
        const auto rise = [&](int component, int at, int along) {
            return load(&velocity[component][at]) - load(&velocity[component][at - stride[along]]);
        };
        HWY_UNROLL(3)
        for (int a = 0; a < 3; ++a) {
            const int b = (a + 1) % 3, c = (a + 2) % 3;
            store(&s.stretch[a][i], load(&s.stretchWeight[a][i]) * rise(a, i + stride[a], a));
            store(&s.shear[a][i], load(&s.shearWeight[a][i]) * (rise(b, i, c) + rise(c, i, b)));
        }
    });
}

// The six stresses about a face: those on its high sides plus `sign` times those on its low sides.
HWY_INLINE Float8 aroundFace(const FaceField& stretch, const FaceField& shear, Int3 stride, int a,
                             int i, float sign)
{
    const int b = (a + 1) % 3, c = (a + 2) % 3;
    const Float8 high
        = load(&stretch[a][i]) + load(&shear[c][i + stride[b]]) + load(&shear[b][i + stride[c]]);
    const Float8 low = load(&stretch[a][i - stride[a]]) + load(&shear[c][i]) + load(&shear[b][i]);
    return high + low * sign;
}

// Returns the residual's size under the preconditioner.
double startSolve(ViscosityScratch& s, const MacGrid& grid, const CutCells3D& cut,
                  Diffusion diffusion, float dt)
{
    const Int3 stride = grid.layout.stride;
    findStresses(s, grid.velocity, stride);
    return sumOverBlocks(s.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 rz = 0;
        for (int a = 0; a < 3; ++a) {
            const Float8 wet = load(&s.mass[a][i]);
            const Float8 density
                = grid.faceMass[0].empty()
                      ? 1
                      : ratioOrZero(load(&grid.faceMass[a][i]), load(&grid.weight[a][i]));
            const Float8 mass = wet * density;
            Float8 drag = 0, lag = 0;
            if (!cut.grip[a].empty()) {
                lag = load(&cut.gripVelocity[a][i]) - load(&grid.velocity[a][i]);
                const Float8 turbulent = abs(lag) * (0.5f * skinFriction * dt / cut.box.cell);
                drag = wet * load(&cut.grip[a][i]) * (turbulent * density + diffusion.on(a, i));
            }
            const Float8 diagonal
                = mass + drag + aroundFace(s.stretchWeight, s.shearWeight, stride, a, i, 1);
            const Float8 inverse
                = keepIf(load(&s.inverseDiagonal[a][i]) > 0, ratioOrZero(1, diagonal));
            const Float8 residual = aroundFace(s.stretch, s.shear, stride, a, i, -1) + drag * lag;
            store(&s.inertia[a][i], mass + drag);
            store(&s.inverseDiagonal[a][i], inverse);
            store(&s.residual[a][i], residual);
            store(&s.direction[a][i], 0);
            rz = rz + residual * residual * inverse;
        }
        return rz;
    });
}

} // namespace

// PCG with Jacobi's preconditioner, for the change in velocity.
void diffuse(MacGrid& grid, const CutCells3D& cut, ViscosityScratch& s,
             const std::vector<Face>& held, float viscosity, float dt)
{
    const Int3 stride = grid.layout.stride;
    const Diffusion diffusion{grid, viscosity, dt / (cut.box.cell * cut.box.cell)};
    weighStresses(s, grid, cut, diffusion);
    for (const Face face : held)
        s.inverseDiagonal[face.axis][face.node] = 0;
    double rz = startSolve(s, grid, cut, diffusion, dt);
    const auto multiply = [&](float beta) {
        forBlocks(s.blocks, [&](const Block& block) {
            const int i = block.index;
            for (int a = 0; a < 3; ++a)
                store(&s.direction[a][i], load(&s.residual[a][i]) * load(&s.inverseDiagonal[a][i])
                                              + load(&s.direction[a][i]) * beta);
        });
        findStresses(s, s.direction, stride);
        return sumOverBlocks(s.blocks, [&](const Block& block) {
            const int i = block.index;
            Float8 sum = 0;
            HWY_UNROLL(3)
            for (int a = 0; a < 3; ++a) {
                const Float8 direction = load(&s.direction[a][i]);
                const Float8 product = load(&s.inertia[a][i]) * direction
                                       - aroundFace(s.stretch, s.shear, stride, a, i, -1);
                store(&s.product[a][i], product);
                sum = sum + product * direction;
            }
            return sum;
        });
    };
    const auto descend = [&](float alpha) {
        return rz = sumOverBlocks(s.blocks, [&](const Block& block) {
                   const int i = block.index;
                   Float8 sum = 0;
                   for (int a = 0; a < 3; ++a) {
                       const Float8 change = load(&s.direction[a][i]) * alpha;
                       addTo(&grid.velocity[a][i], change);
                       addTo(&grid.kick[a][i], change);
                       const Float8 residual
                           = load(&s.residual[a][i]) - load(&s.product[a][i]) * alpha;
                       store(&s.residual[a][i], residual);
                       sum = sum + residual * residual * load(&s.inverseDiagonal[a][i]);
                   }
                   return sum;
               });
    };
    pcg({[&] { return rz; }, multiply, descend}, rz * tolerance * tolerance, mostIterations);
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(diffuse);

void applyViscosity(MacGrid& grid, const CutCells3D& cut, ViscosityScratch& scratch,
                    const std::vector<Face>& held, float viscosity, float dt)
{
    scratch.blocks.rebuild([&] {
        for (const Block& block : grid.active.list())
            scratch.blocks.add(block.at);
    });
    HWY_DYNAMIC_DISPATCH(diffuse)(grid, cut, scratch, held, viscosity, dt);
}

} // namespace tw::flip
#endif
