#include "core/runtime/event_checks.h"

#include "core/runtime/catalogue.h"
#include "core/scene/validation.h"

namespace tw {

void checkMove(const TankMove& move)
{
    at("the slide", [&] { tankKind().find("position")->check(move.slide); });
    at("the turn", [&] { tankKind().find("rotation")->check(move.turn); });
    if (!(std::abs(move.start) < 1e9))
        throw InputError("a move of the tank has no sensible start");
}

void checkStir(const Stir& stir)
{
    if (!(length(stir.from) < 1e6f && length(stir.to) < 1e6f && stir.radius > 0
          && stir.radius < 1e6f && length(stir.dye) < 1e6f && smallest(stir.dye) >= 0))
        throw InputError(
            "a stir needs a radius above 0, dye that is not negative, and numbers below a million");
}

void checkBlast(const Blast& blast, float craterDepth)
{
    const ObjectType& type = *catalogue().objectType("blast");
    for (const auto& entry : {std::pair<const char*, Value>("position", toTriple(blast.position)),
                              {"radius", tidy(blast.radius)},
                              {"strength", tidy(blast.strength)},
                              {"crater_depth", tidy(craterDepth)}})
        at(std::string("the blast's ") + entry.first,
           [&] { type.find(entry.first)->check(entry.second); });
    if (blast.splashSpeed != 0)
        throw InputError("a blast is not a splash");
}

} // namespace tw
