#pragma once

/// Prints the JSON Schema of a scene file.
void printSchema();
