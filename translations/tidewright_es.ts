<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<extra-note>Model-translated from English. No native speaker has reviewed it.</extra-note>
</TS>
