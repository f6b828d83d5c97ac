<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tidewright.Tidewright</id>
  <name>Tidewright</name>
  <summary>Build real-time water scenes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Grow boulders, loft a hull, paint inflows and walls, and watch the water answer live on an
      ordinary processor. Four solvers cover tanks, ink, thick liquids and ponds. Scenes export to a
      C library, a web page or baked assets, with the same water everywhere.
    </p>
  </description>
  <launchable type="desktop-id">tidewright.desktop</launchable>
  <provides>
    <binary>tidewright</binary>
    <mediatype>application/x-tidewright-scene</mediatype>
    <mediatype>application/x-tidewright-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
