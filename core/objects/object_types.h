#pragma once

#include "core/scene/object_type.h"

// Each is defined in the file of its name, beside its settings and its property table.

namespace tw {

const ObjectType& waterType();
const ObjectType& wallType();
const ObjectType& boulderType();
const ObjectType& hullType();
const ObjectType& inflowType();
const ObjectType& openingType();
const ObjectType& forceType();
const ObjectType& inkType();
const ObjectType& stirType();
const ObjectType& attractorType();
const ObjectType& bodyType();
const ObjectType& jointType();
const ObjectType& terrainType();
const ObjectType& earthworkType();
const ObjectType& pondType();
const ObjectType& poolType();
const ObjectType& seaType();
const ObjectType& riverType();
const ObjectType& blastType();
const ObjectType& damType();
const ObjectType& hydrantType();
const ObjectType& towerType();
const ObjectType& probeType();
const ObjectType& cameraType();
const ObjectType& modelType();
const ObjectType& groupType();

} // namespace tw
