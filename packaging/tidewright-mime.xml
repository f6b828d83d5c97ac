<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tidewright-scene">
    <comment>Tidewright scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="tidewright"/>
    <glob pattern="*.tide"/>
  </mime-type>
  <mime-type type="application/x-tidewright-pack">
    <comment>Tidewright pack</comment>
    <icon name="tidewright"/>
    <glob pattern="*.tidepack"/>
    <magic><match type="string" offset="0" value="TIDEPACK"/></magic>
  </mime-type>
</mime-info>
